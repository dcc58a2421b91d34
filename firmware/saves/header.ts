// A bank begins with four words: a mark, its generation, that with every bit flipped, and -1.
// The generation counts the moves between banks. It is written last, and the highest holds the saves.
import { bytesOf } from '../formats/words';
import { min } from '../math';
import { readWords, type Bank, type Flash } from './log';

export const SAVE_VERSION = 4;
/** Later versions have only added to this one, so its banks are read as they are. */
const OLDEST_VERSION = 2;
/** The letters B and F. The version is in the 16 bits above them. */
const LETTERS = 0x4642;
const MARK = LETTERS | (SAVE_VERSION << 16);
const CHUNK_BYTES = 512;

export interface Header {
  isOurs: boolean;
  isNewer: boolean;
  /** This is 0 unless the bank holds complete saves, of a version that can be read. */
  generation: number;
}

export function headerOf(flash: Flash, bank: Bank): Header {
  const words = readWords(flash, bank.start, 4);
  const version = words[0] >> 16;
  const isOurs = (words[0] & 0xffff) === LETTERS && version >= OLDEST_VERSION;
  const isWhole = isOurs && words[1] > 0 && words[1] === ~words[2] && words[3] === -1;
  const isNewer = isWhole && version > SAVE_VERSION;
  return { isOurs, isNewer, generation: isWhole && !isNewer ? words[1] : 0 };
}

export function writeMark(flash: Flash, bank: Bank): boolean {
  return flash.write(bank.start, bytesOf(new Int32Array([MARK])));
}

export function writeGeneration(flash: Flash, bank: Bank, generation: number): boolean {
  return flash.write(bank.start + 4, bytesOf(new Int32Array([generation, ~generation])));
}

/** Whether the bank is blank, apart from a mark that a power cut may have left half written. */
export function isUnused(flash: Flash, bank: Bank): boolean {
  const ofBlank = flash.checksum(new Uint8Array(CHUNK_BYTES).fill(255));
  let isSoFar = (readWords(flash, bank.start, 1)[0] & MARK) === MARK;
  for (let at = 4; isSoFar && at < bank.size; at += CHUNK_BYTES) {
    isSoFar = flash.checksumAt(bank.start + min(at, bank.size - CHUNK_BYTES), CHUNK_BYTES) === ofBlank;
  }
  return isSoFar;
}
