import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { PowerCut } from '../../sim/board';
import { FakeBoard } from '../../sim/espruino/fake-board';
import { install } from '../../tools/board/install';
import { knownWiring } from '../../tools/board/wiring-record';
import { resolveConfig } from '../../tools/config/resolve';
import { commandLine, withBoard } from '../../tools/computer/host';
import { withBuilds } from './command';
import { programFor } from './handheld';

/**
 * Offers the handheld's console on a loopback port. `meddle` sees what is sent, and may change it or pull the cable.
 * A power cut pulls it too, and so does a restart of any board whose USB port is its own.
 */
export async function serve(handheld, meddle = (text) => text) {
  const { board } = handheld;
  // The fake's time costs nothing, so its waits can be short.
  const stepMs = board instanceof FakeBoard ? 20 : 3;
  const sockets = new Set();
  const pull = () => sockets.forEach((socket) => socket.destroy());
  const survive = (work) => {
    const { resets } = board;
    try {
      work();
      if (board.resets > resets && handheld.config.board !== 'esp32') sockets.forEach((socket) => socket.end());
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
  const timer = setInterval(() => sockets.size && survive(() => handheld.run(stepMs)), 1);
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  onTestFinished(() => {
    clearInterval(timer);
    pull();
    server.close();
  });
  return `tcp://127.0.0.1:${server.address().port}`;
}

/** Flashes the handheld for its own config, or the one that is 'known', and returns what was said. */
export async function flash(
  handheld,
  { meddle, program = programFor(handheld.config.board), offer = commandLine.offer, config = handheld.config } = {},
) {
  const log = [];
  const host = { ...commandLine, log: (line) => log.push(line), progress() {}, offer };
  await withBoard(
    await serve(handheld, meddle),
    async (connection) => {
      const wiring = config === 'known' ? resolveConfig(await knownWiring(connection), connection) : config;
      await install(connection, wiring, { code: program, marks: [] });
    },
    host,
  );
  return log.join('\n');
}

/** Whether what is being sent is a piece of the program: a line from its midst on the Pico, and elsewhere a full packet. */
export const isWritingProgram = (text) => text.includes(`,${0x08060008 + 5760})`) || text.startsWith('\x10\x01\x90\0');

/** As an update of Espruino does. */
export function wipe({ board }) {
  board.storage.eraseAll();
  board.flash.spare.fill(255);
  board.powerCycle();
}

/** An empty folder with a space in its name, which is also the user's data folder for this test. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'brickfall test '));
  vi.stubEnv('BRICKFALL_DATA', withBuilds(join(folder, 'data')));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}
