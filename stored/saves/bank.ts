// A bank of saves as bytes. The computer reads and writes one with the firmware's own code.
import CRC32 from 'crc-32';
import { isReplayKey, LAST_REPLAY_KEY } from '../../firmware/formats/keys';
import { headerOf, type Header } from '../../firmware/saves/header';
import { CELL_BYTES, openLog, placesIn, readEntry, type Flash } from '../../firmware/saves/log';
import { changeSave, moveSaves, openSaves } from '../../firmware/saves/saves';
import { areEqual } from '../bytes';
import { BLANK } from '../files';

/** Entries by their keys. */
export type Saves = Map<number, Uint8Array>;

export const withoutReplays = (saves: Saves): Saves => new Map([...saves].filter(([key]) => !isReplayKey(key)));

export const blankBytes = (size: number): Uint8Array => new Uint8Array(size).fill(BLANK);

/** Banks of these sizes, one after another in `memory`. */
function flashIn(memory: Uint8Array, sizes: number[]): Flash {
  return {
    banks: sizes.map((size, at) => ({ start: at && sizes[0], size: size - (size % CELL_BYTES) })),
    read: (address, length) => new Uint8Array(memory.subarray(address, address + length)),
    write(address, from, length) {
      memory.set(typeof from === 'number' ? memory.subarray(from, from + length) : from, address);
      return true;
    },
    erase: ({ start, size }) => void memory.fill(BLANK, start, start + size),
    checksum: (bytes) => CRC32.buf(bytes),
  };
}

export function headerIn(bank: Uint8Array): Header {
  const flash = flashIn(bank, [bank.length]);
  return headerOf(flash, flash.banks[0]);
}

export function entriesIn(bank: Uint8Array): Saves {
  const flash = flashIn(bank, [bank.length]);
  const log = openLog(flash, flash.banks[0]);
  const entries = placesIn(log).flatMap((place, key) =>
    place ? [[key, readEntry(log, key, Infinity)?.slice()] as const] : [],
  );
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
    if (key !== twinKey) changeSave(saves, key, value.slice(), key === LAST_REPLAY_KEY ? twinKey : undefined);
  }
  saves.generation = generation - 1;
  moveSaves(saves);
  if (saves.trouble) throw new Error(`even without their replays, these saves do not fit in ${size / 1024} KB`);
  return memory.slice(0, size);
}
