// Puts a built program on a connected board, and makes sure that it runs.
import { SingleBar } from 'cli-progress';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { stripVTControlCharacters } from 'node:util';
import { CLOCK_FILE, ERROR_FILE, FILE_OVERHEAD_BYTES, SAVE_FILE_BYTES } from '../../firmware/drivers/files.baked';
import { BOARDS } from '../../hardware/boards';
import type { Config } from '../../hardware/config';
import { BOOT_FILE } from '../../sim/board';
import type { Status } from '../../sim/handheld';
import { formForBoard } from '../build/for-board';
import { unusedPath, writeWhole } from '../files';
import { dataPath } from '../paths';
import { measureClock } from './clock';
import { checkBlocks, checkVersion, checkWatches } from './fitness';
import type { Link } from './link';
import { RADIOS_NOTE, radiosOn, switchOff } from './radios';
import { SaveBackup } from './save-backup';
import { BoardStorage } from './storage';

/** Another program in one of these would run in place of the game, or beside it. */
const RIVAL_FILES = ['.bootPowerOn', '.boot0', '.boot1', '.boot2', '.boot3', '.bootrst', '.varimg'];
const SAVE_FILE_ROOM = SAVE_FILE_BYTES + FILE_OVERHEAD_BYTES;
/** An error in the title's first timers shows within this. */
const PROBATION_MS = 800;

type Log = (line: string) => void;

async function readStoredError(storage: BoardStorage): Promise<string | undefined> {
  const text = (await storage.read(ERROR_FILE))?.toString('latin1');
  return text && stripVTControlCharacters(text).replaceAll('\xff', '').trim();
}

/** Refuses, while the board is still as it was, a program that cannot fit. Returns the room that will be left. */
async function checkRoom(storage: BoardStorage, programBytes: number): Promise<number> {
  const { freeBytes, trashBytes } = await storage.stats();
  let room = freeBytes + trashBytes;
  for (const name of [BOOT_FILE, ...RIVAL_FILES]) room += await storage.size(name);
  const needed = programBytes + 2 * FILE_OVERHEAD_BYTES;
  if (room >= needed) return room - needed;
  throw new Error(
    `Storage is full: the game needs ${needed} bytes and there is room for ${room}. ` +
      'In the Espruino IDE, look at require("Storage").list() and erase the files that you do not need.',
  );
}

async function moveRivalsAside(storage: BoardStorage, folder: string, log: Log): Promise<void> {
  const isOurs = await storage.holdsText(BOOT_FILE, 'brickfall');
  for (const name of isOurs ? RIVAL_FILES : [...RIVAL_FILES, BOOT_FILE]) {
    const rival = await storage.read(name);
    if (!rival) continue;
    const path = unusedPath(join(folder, name));
    writeWhole(path, rival);
    await storage.erase(name);
    log(`Moved ${name}, which would get in the game's way, to ${path}`);
  }
}

async function makeRoom(storage: BoardStorage, programBytes: number, log: Log): Promise<void> {
  await storage.erase(BOOT_FILE);
  // With a copy of the saves on the computer, this is the safest moment for a compaction.
  const { freeBytes, trashBytes } = await storage.stats();
  if (trashBytes > 0 && freeBytes < programBytes + 8 * SAVE_FILE_ROOM) {
    log('Compacting Storage');
    await storage.compact();
  }
}

async function writeProgram(storage: BoardStorage, program: Buffer): Promise<void> {
  const bar = new SingleBar({ format: 'Writing [{bar}] {percentage}%', stream: process.stdout, noTTYOutput: true });
  bar.start(program.length, 0);
  await storage.write(BOOT_FILE, program, (written) => bar.update(written)).finally(() => bar.stop());
}

async function calibrateClock(link: Link, storage: BoardStorage, log: Log): Promise<void> {
  const ticks = await measureClock(link);
  if (!ticks) return log('The clock could not be measured, so the game may run up to 10% fast or slow. Flash again.');
  await storage.write(CLOCK_FILE, Buffer.from(`${ticks}`));
  log(`Measured the clock: ${ticks} ticks a second`);
}

/** Stops the board's program, and starts it again if the game could not work there. */
async function stopIfFit(link: Link, config: Config, hasRadios: boolean): Promise<void> {
  if (!hasRadios) await checkBlocks(link, config);
  await link.restart('reset');
  try {
    await checkWatches(link, config);
  } catch (error) {
    if (!link.isLost) await link.restart('load');
    throw error;
  }
}

async function startGame(link: Link, storage: BoardStorage): Promise<Status> {
  link.output = '';
  await link.restart('load');
  await sleep(PROBATION_MS);
  const status = await link.evaluate<Status | undefined>('global.brickfall&&global.brickfall()');
  const error = /(Uncaught |Unable to set watch).*/.exec(link.output)?.[0] ?? (await readStoredError(storage));
  if (status && !error) return status;
  throw new Error(
    `the program is stored, but the game did not start${error ? `: ${error.trim()}` : ''}. Update Espruino on the board and flash again.`,
  );
}

export async function install(link: Link, version: string, config: Config, code: string, log: Log): Promise<void> {
  const { board } = config;
  const warning = checkVersion(version, config);
  if (warning) log(warning);
  const storage = new BoardStorage(link);
  const program = Buffer.from(formForBoard(code, version), 'latin1');
  const serial = await link.evaluate<string>('getSerial()');
  const backup = new SaveBackup(storage, dataPath('boards', `${board}-${serial}`.replace(/[^\w-]/g, '')));

  const storedError = await readStoredError(storage);
  if (storedError) log(`The handheld has stored an error since the last flash:\n${storedError}\n`);
  const spareBytes = await checkRoom(storage, program.length);
  const radios = await radiosOn(link, board);
  await stopIfFit(link, config, radios.length > 0);

  await backup.take();
  if (backup.count) log(`Copied the saves to ${backup.folder}`);
  await storage.erase(ERROR_FILE);
  await moveRivalsAside(storage, backup.folder, log);
  if (radios.length) {
    await switchOff(link, radios);
    log(RADIOS_NOTE);
    await checkBlocks(link, config);
  }
  await makeRoom(storage, program.length, log);
  if (await backup.restore()) log('Put back the saves that the board had lost');
  await writeProgram(storage, program);
  if (BOARDS[board].driftingClock) await calibrateClock(link, storage, log);

  const { screen } = await startGame(link, storage);
  log("Done: the board's checksum matches, and the game has started.");
  if (screen === 'self-test') log('A button reads as pressed, so it shows the self-test. "setup" can find the fault.');
  if (spareBytes < (2 - backup.count) * SAVE_FILE_ROOM)
    log('Storage is nearly full, so the game may be unable to save.');
}
