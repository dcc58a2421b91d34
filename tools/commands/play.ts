import { accessSync, constants, existsSync, readFileSync, rmSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { SAVE_FILES } from '../../firmware/drivers/files.baked';
import { configWith } from '../../hardware/config';
import type { LayoutName } from '../../hardware/layouts';
import type { Files } from '../../sim/board';
import { checkReplaySize, formatReplay, parseReplay, type Replay } from '../../sim/replay';
import { randomSeed, Session } from '../../sim/session';
import { runInTerminal } from '../../sim/terminal/run';
import { buildFirmware } from '../build/firmware';
import { readConfigFile, resolveConfig } from '../config/load';
import { readLimited, writeWhole } from '../files';
import { dataPath } from '../paths';

interface PlayOptions {
  seed?: number;
  record?: string;
  replay?: string;
  layout?: LayoutName;
  config?: string;
}

const hasTerminal = (): boolean => process.stdin.isTTY && process.stdout.isTTY;
const savePath = (name: string): string => dataPath('simulator', name);

function readSaves(): Files {
  const names = SAVE_FILES.filter((name) => existsSync(savePath(name)));
  return Object.fromEntries(names.map((name) => [name, readFileSync(savePath(name), 'latin1')]));
}

function writeSaves(saves: Files): void {
  for (const [name, text] of Object.entries(saves)) writeWhole(savePath(name), Buffer.from(text, 'latin1'));
  for (const name of SAVE_FILES) if (!saves[name]) rmSync(savePath(name), { force: true });
}

function readReplay(path: string): Replay {
  const bytes = readLimited(path, checkReplaySize);
  try {
    return parseReplay(bytes);
  } catch (error) {
    throw new Error(`${path}: ${(error as Error).message}`, { cause: error });
  }
}

/** Finds out before the game, not after it, that the recording could not be kept. */
function checkWritable(path: string): void {
  try {
    accessSync(dirname(path), constants.W_OK);
    if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) throw new Error('it is a folder');
  } catch (error) {
    throw new Error(`cannot record to ${path}: ${(error as Error).message}`, { cause: error });
  }
}

function failOnFirmwareError({ handheld }: Session): void {
  if (handheld.board.errors.length) throw new Error(`the firmware threw ${String(handheld.board.errors[0])}`);
}

async function showReplay(path: string): Promise<void> {
  const replay = readReplay(path);
  const config = configWith({ layout: replay.layout });
  const session = Session.replaying(replay, config, await buildFirmware(config));
  if (hasTerminal()) {
    await runInTerminal(session, { endMs: replay.durationMs, onLeave: () => {} });
  } else {
    session.runTo(replay.durationMs);
    const { score, lines, level } = session.handheld.status()!;
    console.log(`${session.handheld.picture()}\nScore ${score}  Lines ${lines}  Level ${level}`);
  }
  failOnFirmwareError(session);
}

export async function play(options: PlayOptions): Promise<void> {
  if (options.replay !== undefined) return showReplay(options.replay);
  const config = resolveConfig(readConfigFile(options.config), options);
  if (options.record !== undefined) checkWritable(options.record);
  if (!hasTerminal())
    throw new Error('playing needs a terminal. Without one, use --replay FILE, or "web" for a browser.');

  const session = new Session(config, await buildFirmware(config), options.seed ?? randomSeed(), readSaves());
  session.onSave = writeSaves;
  await runInTerminal(session, {
    onLeave() {
      if (options.record !== undefined) writeWhole(options.record, formatReplay(session.recording()));
      session.finishSaving();
    },
  });
  failOnFirmwareError(session);
}
