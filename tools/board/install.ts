// Puts a built program on a connected board, and makes sure that it runs.
import { z } from 'zod';
import {
  CLOCK_FILE,
  ERROR_FILE,
  FILE_OVERHEAD_BYTES,
  PLAIN_FILE_BYTES,
  WAITING_FILE,
} from '../../firmware/drivers/files.baked';
import { BOARDS } from '../../hardware/boards';
import type { Config } from '../../hardware/config';
import { BOOT_FILE } from '../../sim/board';
import { areEqual, bytesOfText, textOfBytes } from '../../stored/bytes';
import { formForBoard } from '../build/for-board';
import { unusedName } from '../names';
import { sleep } from '../sleep';
import { measureClock } from './clock';
import { checkBlocks, checkVersion, checkWatches } from './fitness';
import type { Folder, Host } from './host';
import { boardFolder } from './identify';
import type { Link } from './link';
import { RADIOS_NOTE, radiosOn, switchOff } from './radios';
import { SafetyCopy } from './safety-copy';
import { readSaves } from './saves';
import { BoardStorage } from './storage';
import { recordOf, WIRING_FILE, wiringInWords } from './wiring-record';

/** Another program in one of these would run in place of the game, or beside it. */
const RIVAL_FILES = ['.bootPowerOn', '.boot0', '.boot1', '.boot2', '.boot3', '.bootrst', '.varimg'];
/** With this much free beside the program, a compaction would gain the saves nothing. */
const AMPLE_BYTES = 96 * 1024;
const NO_HOME_NOTE =
  'This board has no free flash for the saves, so they stay in Storage and replays are not kept. Now and then the ' +
  'handheld shows WAIT, and losing power just then can erase the game and the saves. A backup keeps a copy.';
/** An error in the title's first timers shows within this. */
const PROBATION_MS = 800;

type Log = (line: string) => void;

async function readStoredError(storage: BoardStorage): Promise<string | undefined> {
  const bytes = await storage.read(ERROR_FILE);
  return (
    bytes &&
    textOfBytes(bytes)
      .replace(/[\r\xff]/g, '')
      .trim()
  );
}

/** Refuses, while the board is still as it was, a program that cannot fit. */
async function checkRoom(storage: BoardStorage, programBytes: number, spent: string[]): Promise<void> {
  const { freeBytes, trashBytes } = await storage.stats();
  let room = freeBytes + trashBytes;
  for (const name of [...spent, ...RIVAL_FILES]) room += await storage.size(name);
  const needed = programBytes + 2 * FILE_OVERHEAD_BYTES;
  if (room >= needed) return;
  throw new Error(
    `Storage is full: the game needs ${needed} bytes and there is room for ${room}. ` +
      'In the Espruino IDE, look at require("Storage").list() and erase the files that you do not need.',
  );
}

async function moveRivalsAside(storage: BoardStorage, folder: Folder, log: Log): Promise<void> {
  const isOurs = await storage.holdsText(BOOT_FILE, 'brickfall');
  for (const name of isOurs ? RIVAL_FILES : [...RIVAL_FILES, BOOT_FILE]) {
    const rival = await storage.read(name);
    if (!rival) continue;
    const copy = unusedName(name, (other) => folder.names().includes(other));
    folder.write(copy, rival);
    await storage.erase(name);
    log(`Moved ${name}, which would get in the game's way, to ${folder.placeOf(copy)}`);
  }
}

async function makeRoom(storage: BoardStorage, programBytes: number, spent: string[], log: Log): Promise<void> {
  for (const name of spent) await storage.erase(name);
  // With a copy of the saves with the host, this is the safest moment for a compaction.
  const { freeBytes, trashBytes } = await storage.stats();
  if (trashBytes > 0 && freeBytes < programBytes + AMPLE_BYTES) {
    log('Compacting Storage');
    await storage.compact();
  }
}

async function calibrateClock(link: Link, storage: BoardStorage, log: Log): Promise<void> {
  const ticks = await measureClock(link);
  if (!ticks) return log('The clock could not be measured, so the game may run up to 10% fast or slow. Flash again.');
  await storage.write(CLOCK_FILE, bytesOfText(`${ticks}`));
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

/** Returns the screen that it shows. */
async function startGame(link: Link, storage: BoardStorage): Promise<string> {
  link.output = '';
  await link.restart('load');
  await sleep(PROBATION_MS);
  const screen = await link.ask(z.string().optional(), 'global.brickfall&&global.brickfall().screen');
  const error = /(Uncaught |Unable to set watch).*/.exec(link.output)?.[0] ?? (await readStoredError(storage));
  if (screen && !error) return screen;
  throw new Error(
    `the program is stored, but the game did not start${error ? `: ${error.trim()}` : ''}. Update Espruino on the board and flash again.`,
  );
}

export async function install(link: Link, version: string, config: Config, code: string, host: Host): Promise<void> {
  const { board } = config;
  const { log } = host;
  const warning = checkVersion(version, config);
  if (warning) log(warning);
  const storage = new BoardStorage(link);
  const program = bytesOfText(formForBoard(code, version));
  const record = recordOf(config);
  const folder = await boardFolder(link, board, host);

  const storedError = await readStoredError(storage);
  if (storedError) log(`The handheld has stored an error since the last flash:\n${storedError}\n`);
  const before = await readSaves(link, board);
  // The game makes its waiting file afresh.
  const spent = before.isWaiting || before.isNewer ? [BOOT_FILE] : [BOOT_FILE, WAITING_FILE];
  const isRecordNew = !areEqual(await storage.read(WIRING_FILE), record);
  if (isRecordNew) spent.push(WIRING_FILE);
  const bytesToWrite = program.length + (isRecordNew ? record.length + FILE_OVERHEAD_BYTES : 0);
  await checkRoom(storage, bytesToWrite, spent);
  const safetyCopy = new SafetyCopy(folder, host);
  safetyCopy.take(before);
  const radios = await radiosOn(link, board);
  await stopIfFit(link, config, radios.length > 0);

  folder.write(WIRING_FILE, record);
  await storage.erase(ERROR_FILE);
  await moveRivalsAside(storage, folder, log);
  if (radios.length) {
    await switchOff(link, radios);
    log(RADIOS_NOTE);
    await checkBlocks(link, config);
  }
  await makeRoom(storage, bytesToWrite, spent, log);
  // A compaction that has gone wrong may have cost the record.
  if (!(await storage.size(WIRING_FILE))) await storage.write(WIRING_FILE, record);
  host.progress(0, program.length);
  await storage.write(BOOT_FILE, program, (written) => host.progress(written, program.length));
  if (BOARDS[board].driftingClock) await calibrateClock(link, storage, log);

  const screen = await startGame(link, storage);
  const { homeBytes, isNewer } = await safetyCopy.putBack(link, board);
  folder.remove(WIRING_FILE);
  log(`Done, for ${wiringInWords(config)}: the board's checksum matches, and the game has started.`);
  if (screen === 'self-test')
    log(`A button reads as pressed, so it shows the self-test. To find the fault, ${host.howToSetUp}.`);
  if (homeBytes || isNewer) return;
  log(NO_HOME_NOTE);
  const { freeBytes } = await storage.stats();
  if (freeBytes < 2 * (PLAIN_FILE_BYTES + FILE_OVERHEAD_BYTES))
    log('Storage is nearly full, so the game may be unable to save.');
}
