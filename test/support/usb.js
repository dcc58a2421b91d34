import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { PowerCut } from '../../sim/board';
import { install } from '../../tools/board/install';
import { commandLine, withBoard } from '../../tools/computer/host';
import { withBuilds } from './command';
import { programFor } from './handheld';

/**
 * Offers the handheld's console on a loopback port. `meddle` sees what is sent, and may change it or pull the cable.
 * A power cut pulls it too.
 */
export async function serve(handheld, meddle = (text) => text) {
  const { board } = handheld;
  const sockets = new Set();
  const pull = () => sockets.forEach((socket) => socket.destroy());
  const survive = (work) => {
    try {
      work();
    } catch (error) {
      if (!(error instanceof PowerCut)) throw error;
      pull();
      handheld.powerCycle();
    }
  };
  const server = createServer({ noDelay: true }, (socket) => {
    sockets.add(socket);
    board.onOutput = (text) => socket.write(text, 'latin1');
    socket.on('error', () => {}).on('close', () => sockets.delete(socket));
    socket.on('data', (bytes) => survive(() => board.type(meddle(bytes.toString('latin1'), pull) ?? '')));
  });
  const timer = setInterval(() => sockets.size && survive(() => handheld.run(3)), 1);
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  onTestFinished(() => {
    clearInterval(timer);
    pull();
    server.close();
  });
  return `tcp://127.0.0.1:${server.address().port}`;
}

/** Flashes the handheld for its own config, and returns what was said. */
export async function flash(handheld, { meddle, program = programFor(handheld.config.board) } = {}) {
  const log = [];
  await withBoard(await serve(handheld, meddle), (link, { version }) =>
    install(link, version, handheld.config, program, { ...commandLine, log: (line) => log.push(line), progress() {} }),
  );
  return log.join('\n');
}

/** An empty folder with a space in its name, which is also the user's data folder for this test. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'brickfall test '));
  vi.stubEnv('BRICKFALL_DATA', withBuilds(join(folder, 'data')));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}
