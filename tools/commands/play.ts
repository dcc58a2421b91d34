import { accessSync, constants, readFileSync, statSync, writeSync } from 'node:fs';
import { dirname } from 'node:path';
import { configWith } from '../../hardware/config';
import type { LayoutName } from '../../hardware/layouts';
import { checkReplaySize, formatReplay, parseReplay, type Replay } from '../stored/replay/file';
import { configFor, Playback } from '../../sim/playback';
import { SaveKeeper } from '../../sim/save-keeper';
import { randomSeed, LiveHandheld, type Running } from '../../sim/live-handheld';
import { runInTerminal } from '../../sim/terminal/run';
import { printable } from '../stored/text';
import { firmwareFor } from '../build/cache';
import { readConfigFile } from '../config/load';
import { resolveConfig } from '../config/resolve';
import { readParsed, writeKeepingCopy } from '../files';
import { releasedProgramPath } from '../paths';
import { simulatorStore } from '../saves/simulator-store';

interface PlayOptions {
  seed?: number;
  record?: string;
  replay?: string;
  layout?: LayoutName;
  config?: string;
}

const hasTerminal = (): boolean => process.stdin.isTTY && process.stdout.isTTY;
/** On a signal, nothing that waits is written. */
const sayAtOnce = (line: string): void => void writeSync(process.stdout.fd, `${printable(line)}\n`);

/** Finds out before the game, not after it, that the recording could not be kept. */
function checkWritable(path: string): void {
  try {
    accessSync(dirname(path), constants.W_OK);
    if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) throw new Error('it is a folder');
  } catch (error) {
    throw new Error(`cannot record to ${path}: ${(error as Error).message}`, { cause: error });
  }
}

function failOnFirmwareError({ handheld }: Running): void {
  if (handheld.board.errors.length) throw new Error(`the firmware threw ${String(handheld.board.errors[0])}`);
}

async function showReplay(path: string): Promise<void> {
  const replay = readParsed(path, checkReplaySize, parseReplay);
  const config = configFor(replay, configWith());
  const program =
    replay.version === 1 ? readFileSync(releasedProgramPath(replay.layout), 'utf8') : await firmwareFor(config);
  const playback = new Playback(replay, config, program);
  if (hasTerminal()) {
    await runInTerminal(playback, { warning: () => playback.mismatch, onLeave: () => {} });
  } else {
    playback.runTo(playback.durationMs);
    const { score = 0, lines = 0, level = 0 } = playback.handheld.status() ?? {};
    console.log(`${playback.handheld.picture()}\nScore ${score}  Lines ${lines}  Level ${level}`);
  }
  failOnFirmwareError(playback);
  if (playback.mismatch) throw new Error(`${path}: ${playback.mismatch}`);
}

function record(recording: Replay | undefined, path: string): void {
  if (recording) writeKeepingCopy(path, formatReplay(recording), sayAtOnce);
  else sayAtOnce(`No game was played, so ${path} was not written.`);
}

export async function play(options: PlayOptions): Promise<void> {
  if (options.replay !== undefined) return showReplay(options.replay);
  const config = resolveConfig(readConfigFile(options.config), options);
  if (options.record !== undefined) checkWritable(options.record);
  if (!hasTerminal())
    throw new Error('playing needs a terminal. Without one, use --replay FILE, or "web" for a browser.');

  const program = await firmwareFor(config);
  const keeper = new SaveKeeper(simulatorStore());
  const session = new LiveHandheld(config, program, options.seed ?? randomSeed(), keeper.load());
  session.onSave = (saves) => keeper.keep(saves);
  await runInTerminal(session, {
    warning: () => keeper.warning,
    onLeave() {
      const { recording } = session;
      session.pauseAndSave();
      if (options.record !== undefined) record(recording, options.record);
      if (keeper.warning) sayAtOnce(keeper.warning);
    },
  });
  failOnFirmwareError(session);
}
