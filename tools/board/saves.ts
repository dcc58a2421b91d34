// A board's saves, from the computer. They are read from its flash, and written by the running game, which does so safely.
import { z } from 'zod';
import { LEAST_AREA_BYTES } from '../../firmware/drivers/files.baked';
import { LAST_REPLAY_KEY } from '../../firmware/formats/keys';
import { BOARDS, type BoardName } from '../../hardware/boards';
import type { Files } from '../../sim/board';
import { areEqual, base64Of, textOfBytes } from '../../stored/bytes';
import { isReplayKey, withoutReplays, type Saves } from '../../stored/saves/bank';
import { findSaves, SAVE_FILES, type FoundSaves } from '../../stored/saves/in-flash';
import { resultsIn, tablesIn } from '../../stored/saves/results';
import type { Link } from './link';
import { CHUNK_BYTES, readMemory } from './memory';
import { BoardStorage } from './storage';

const FLASH = 'require("Flash")';
const SERVICE = 'global.brickfallService()';
/** Before each write: the title may be playing a replay from the flash that is about to change. */
const STOP_DEMO = `${SERVICE}.stopDemo()`;
const AREA = z.object({ addr: z.int(), length: z.int().max(2 ** 24) });
/** No Brickfall has used more of an area. */
const MOST_AREA_BYTES = 1024 * 1024;

export interface BoardSaves extends FoundSaves {
  /** All that was read, as it is. */
  files: Files;
  spare: Uint8Array;
}

async function readSpareFlash(link: Link, board: BoardName): Promise<{ spare: Uint8Array; pageBytes: number }> {
  const areas = BOARDS[board].family === 'rp2040' ? [] : await link.ask(z.array(AREA), `${FLASH}.getFree()`);
  const area = areas.find(({ length }) => length >= LEAST_AREA_BYTES);
  if (!area) return { spare: new Uint8Array(), pageBytes: 1 };
  const page = await link.ask(AREA, `${FLASH}.getPage(${area.addr})`);
  const partAt = (at: number, length: number): string => `${FLASH}.read(${length},${area.addr + at})`;
  const spare = await readMemory(link, 'the saves', Math.min(area.length, MOST_AREA_BYTES), partAt);
  return { spare, pageBytes: page.length };
}

export async function readSaves(link: Link, board: BoardName): Promise<BoardSaves> {
  const storage = new BoardStorage(link);
  const files: Files = {};
  for (const name of SAVE_FILES) {
    const file = await storage.read(name);
    if (file) files[name] = textOfBytes(file);
  }
  const { spare, pageBytes } = await readSpareFlash(link, board);
  return { ...findSaves(files, spare, pageBytes), files, spare };
}

async function commit(link: Link, changes: [number, Uint8Array | undefined][]): Promise<void> {
  for (const [key, value] of changes) {
    await link.evaluate(`${SERVICE}.changeSave(${key},${value && `E.toUint8Array(atob("${base64Of(value)}"))`})`);
  }
  await link.evaluate(`[${STOP_DEMO},${SERVICE}.writeSaves()]`);
}

/** A game that is both the last and a record has two keys, and is stored once. */
interface Replay {
  keys: number[];
  tape: Uint8Array;
}

/** The last game's and then the best of each table first, as far as a bank keeps them through an erase. */
function replaysThatFit(saves: Saves, roomBytes: number, tapeBytes: number): Replay[] {
  const results = tablesIn(saves).flatMap((table) => resultsIn(saves, table));
  const rankOf = ([key, tape]: [number, Uint8Array]): number =>
    key === LAST_REPLAY_KEY ? 0 : (results.find((result) => result.tape === tape)?.rank ?? 9);
  const entries = [...saves].filter(([key, tape]) => isReplayKey(key) && tape.length <= tapeBytes);
  const replays: Replay[] = [];
  for (const [key, tape] of entries.sort((a, b) => rankOf(a) - rankOf(b))) {
    const twin = replays.find((replay) => areEqual(replay.tape, tape));
    if (twin) twin.keys.push(key);
    else replays.push({ keys: [key], tape });
  }
  return replays.filter(({ tape }) => (roomBytes -= tape.length) >= 0);
}

async function writeReplay(link: Link, { keys, tape }: Replay): Promise<void> {
  for (let at = 0; at < tape.length; at += CHUNK_BYTES) {
    const chunk = base64Of(tape.subarray(at, at + CHUNK_BYTES));
    await link.evaluate(`${SERVICE}.tape.set(E.toUint8Array(atob("${chunk}")),${at})`);
  }
  const value = `${SERVICE}.tape.subarray(0,${tape.length})`;
  const changes = keys.map((key, at) => `{key:${key},value:${value},isTwin:${at > 0}}`);
  await link.evaluate(`[${STOP_DEMO},${SERVICE}.writeReplay([${changes.join()}],true)]`);
}

async function checkCanSave(link: Link): Promise<void> {
  if (await link.ask(z.boolean(), '!!global.brickfallService')) return;
  throw new Error('this version of the game is not running on the board. Flash it first, and then try this again.');
}

/** Puts `wanted` in the place of the board's saves, and restarts the game. Returns how many replays found no room. */
export async function writeSaves(link: Link, board: BoardName, wanted: Saves): Promise<number> {
  await link.restart('load');
  await checkCanSave(link);
  const { saves: present, homeBytes } = await readSaves(link, board);
  const changed = [...new Set([...present.keys(), ...wanted.keys()])].filter(
    (key) => !areEqual(present.get(key), wanted.get(key)),
  );
  // Old replays go in a commit of their own, as all the changes of one are in RAM at once.
  await commit(
    link,
    changed.filter((key) => isReplayKey(key) && present.has(key)).map((key) => [key, undefined]),
  );
  await commit(
    link,
    changed.filter((key) => !isReplayKey(key)).map((key) => [key, wanted.get(key)]),
  );
  const tapeBytes = await link.ask(z.int(), `${SERVICE}.tape.length`);
  for (const replay of replaysThatFit(wanted, homeBytes / 2, tapeBytes)) {
    if (replay.keys.some((key) => changed.includes(key))) await writeReplay(link, replay);
  }

  await link.restart('load');
  const { saves: written } = await readSaves(link, board);
  const missing = [...wanted].filter(([key, value]) => !areEqual(value, written.get(key)));
  if (withoutReplays(new Map(missing)).size) {
    throw new Error('the board could not store the saves. Flash it, which makes room, and then try this again.');
  }
  return missing.length;
}
