// Finds what is damaged in the banks. The handheld itself only skips whatever fails its checksum.
import { CHECKPOINT_HEADER_BYTES, CheckpointWord } from '../../../firmware/formats/checkpoint';
import { isPausedKey } from '../../../firmware/formats/keys';
import { wordsOf } from '../../../firmware/formats/words';
import { BASE_KEY, CELL_BYTES, COMMIT_MARK, directoryEndingAt } from '../../../firmware/saves/log';
import { findEntry, isIntact, peek, type Log } from '../../../firmware/saves/log';
import { headerIn, keysIn, logIn, newestOf, valueIn } from './bank';

export interface Damage {
  /** The keys whose values cannot be read. */
  keys: number[];
  /** A paused game can go on, but its replay has a gap. */
  hasBrokenReplay: boolean;
  /** A bank's header or a directory is damaged, so it is not known which entries are missing or out of date. */
  hasBrokenIndex: boolean;
}

const bitsIn = (word: number): number => (word >>> 0).toString(2).replaceAll('0', '').length;

/** Whether the bank would be the newest, but for one wrong bit in its header. A power cut can look the same. */
function hasDamagedHeader(bank: Uint8Array, generation: number): boolean {
  const header = bank.slice(0, CELL_BYTES);
  if (headerIn(header).generation) return false;
  return Array.from({ length: 8 * CELL_BYTES }).some((_, bit) => {
    const mended = header.map((byte, at) => (at === bit >> 3 ? byte ^ (1 << (bit & 7)) : byte));
    return headerIn(mended).generation > generation;
  });
}

/** Whether the log ends in a directory that was written to its last byte, and yet cannot be read. */
function hasDamagedEnd(log: Log): boolean {
  const [mark, checksum] = wordsOf(log.flash.read(log.end - 8, 8));
  return bitsIn((mark ^ COMMIT_MARK) >>> 16) <= 1 && checksum >> 16 !== -1 && !directoryEndingAt(log, log.end);
}

function hasBrokenReplay(log: Log, key: number): boolean {
  const header = peek(log, findEntry(log, key), CHECKPOINT_HEADER_BYTES);
  return wordsOf(header)[CheckpointWord.InputBytes] > 0 && valueIn(log, key)!.length === CHECKPOINT_HEADER_BYTES;
}

export function findDamage(banks: Uint8Array[]): Damage {
  const newest = newestOf(banks);
  const hasBadHeader = banks.some((bank) => hasDamagedHeader(bank, newest ? headerIn(newest).generation : 0));
  if (!newest) return { keys: [], hasBrokenReplay: false, hasBrokenIndex: hasBadHeader };
  const log = logIn(newest);
  const base = findEntry(log, BASE_KEY);
  const keys = keysIn(log);
  const isSound = (key: number): boolean => isIntact(log, findEntry(log, key));
  return {
    keys: keys.filter((key) => !isSound(key)),
    hasBrokenReplay: keys.some((key) => isPausedKey(key) && isSound(key) && hasBrokenReplay(log, key)),
    hasBrokenIndex: hasBadHeader || hasDamagedEnd(log) || (base !== 0 && !isIntact(log, base)),
  };
}
