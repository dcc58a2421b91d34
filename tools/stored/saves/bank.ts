// A bank of saves as bytes. The computer reads and writes one with the firmware's own code.
import CRC32 from 'crc-32';
import { CHECKPOINT_HEADER_BYTES } from '../../../firmware/formats/checkpoint';
import { isPausedKey, LAST_REPLAY_KEY, MATCH_KEY } from '../../../firmware/formats/keys';
import { mergeCheckpoints } from '../../../firmware/saves/checkpoints';
import { headerOf, type Header } from '../../../firmware/saves/header';
import { forEachRow, CELL_BYTES, findEntry, isIntact, lengthOf, openLog, peek } from '../../../firmware/saves/log';
import type { Flash, Log } from '../../../firmware/saves/log';
import { changeSave, compactSaves, openSaves } from '../../../firmware/saves/saves';
import { areEqual, joinBytes } from '../bytes';
import { BLANK } from '../files';

/** Entries by their keys. */
export type Saves = Map<number, Uint8Array>;

export const blankBytes = (size: number): Uint8Array => new Uint8Array(size).fill(BLANK);

/** Banks of these sizes, one after another in `memory`. */
function flashIn(memory: Uint8Array, sizes: number[]): Flash {
  return {
    banks: sizes.map((size, at) => ({ start: at && sizes[0], size: size - (size % CELL_BYTES) })),
    read: (address, length) => new Uint8Array(memory.subarray(address, address + length)),
    write: (address, bytes) => (memory.set(bytes, address), true),
    copy: (address, from, length) => (memory.copyWithin(address, from, from + length), true),
    erase: ({ start, size }) => void memory.fill(BLANK, start, start + size),
    checksum: (bytes) => CRC32.buf(bytes),
    checksumAt: (address, length) => CRC32.buf(memory.subarray(address, address + length)),
  };
}

export function headerIn(bank: Uint8Array): Header {
  const flash = flashIn(bank, [bank.length]);
  return headerOf(flash, flash.banks[0]);
}

export function logIn(bank: Uint8Array): Log {
  const flash = flashIn(bank, [bank.length]);
  return openLog(flash, flash.banks[0]);
}

/** Reads a key's value, unless that is damaged. A chain of checkpoints is merged into one, which has the whole replay. */
export function valueIn(log: Log, key: number): Uint8Array | undefined {
  const extent = findEntry(log, key);
  if (!isIntact(log, extent)) return undefined;
  const isCheckpoint = (isPausedKey(key) || key === MATCH_KEY) && lengthOf(extent) >= CHECKPOINT_HEADER_BYTES;
  if (!isCheckpoint) return peek(log, extent, Infinity);
  return joinBytes(
    mergeCheckpoints(log, extent).flatMap((part) =>
      'extents' in part ? Array.from(part.extents, (each) => peek(log, each, Infinity)) : [part],
    ),
  );
}

/** The keys that have a value, be it intact or not. */
export function keysIn(log: Log): number[] {
  const extents = new Map<number, number>();
  forEachRow(log, (key, extent) => extents.set(key, extent));
  return [...extents.keys()].filter((key) => extents.get(key) && key !== MATCH_KEY).sort((a, b) => a - b);
}

export function entriesIn(bank: Uint8Array): Saves {
  const log = logIn(bank);
  const entries = keysIn(log).map((key) => [key, valueIn(log, key)] as const);
  return new Map(entries.flatMap(([key, value]) => (value ? [[key, value] as const] : [])));
}

/** The bank that holds the saves, if either does. */
export function newestOf(banks: Uint8Array[]): Uint8Array | undefined {
  const generations = banks.map((bank) => headerIn(bank).generation);
  const newest = Math.max(0, ...generations);
  return newest ? banks[generations.indexOf(newest)] : undefined;
}

/** What the handheld would move into a bank of `size`, whose partner has `otherSize`. So replays may be left out. */
export function bankOf(entries: Saves, size: number, otherSize: number, generation = 1): Uint8Array {
  const memory = blankBytes(size + otherSize);
  const saves = openSaves(flashIn(memory, [size, otherSize]));
  const last = entries.get(LAST_REPLAY_KEY);
  const twinKey = [...entries.keys()].find((key) => key > LAST_REPLAY_KEY && areEqual(entries.get(key), last));
  for (const [key, value] of entries) {
    if (key !== twinKey) changeSave(saves, key, [value.slice()], key === LAST_REPLAY_KEY ? twinKey : undefined);
  }
  saves.generation = generation - 1;
  compactSaves(saves);
  if (saves.error) throw new Error(`even without their replays, these saves do not fit in ${size / 1024} KB`);
  return memory.slice(0, size);
}
