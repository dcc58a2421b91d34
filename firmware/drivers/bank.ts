// A bank is a stretch of flash that is written once from end to end: free pages, or part of a file in Storage.
import { min } from '../math';
import { HAS_MAPPED_FLASH } from './board.baked';
import { storage } from './storage';

// eslint-disable-next-line @typescript-eslint/no-require-imports -- this is Espruino's own require
export const flash = require('Flash');

export interface Bank {
  /** Empty for free pages. */
  file: string;
  /** An address, or an offset in the file. */
  start: number;
  size: number;
}

/** As much as is brought into RAM at a time. */
export const CHUNK_BYTES = 512;
const BLANK_CHUNK_BYTES = HAS_MAPPED_FLASH ? 16384 : CHUNK_BYTES;

/** Where flash is mapped, the text is not a copy. A file that has been erased behind the game's back has none. */
export function textOf(bank: Bank, at: number, length: number): string {
  if (bank.file) return storage.read(bank.file, bank.start + at, length) || '';
  return HAS_MAPPED_FLASH ? E.memoryArea(bank.start + at, length) : E.toString(flash.read(length, bank.start + at));
}

export function readBank(bank: Bank, at: number, length: number): Uint8Array {
  return E.toUint8Array(textOf(bank, at, length));
}

/** 0 where there is nothing to read. */
export function wordAt(bank: Bank, at: number): number {
  const text = textOf(bank, at, 4);
  return text.length < 4 ? 0 : new Int32Array(E.toArrayBuffer(text))[0];
}

/** Comparing the flash with itself, a byte on, is five times as quick as reading it. */
export function isBlank(bank: Bank, from: number, end: number): boolean {
  let isSoFar = textOf(bank, from, 1) === '\xff';
  for (; isSoFar && from < end - 1; from += BLANK_CHUNK_BYTES) {
    const length = min(BLANK_CHUNK_BYTES, end - 1 - from);
    isSoFar = textOf(bank, from, length) === textOf(bank, from + 1, length);
  }
  return isSoFar;
}

/** Writes a chunk at most, and only to blank flash. Returns whether it reads back. */
export function writeBank(bank: Bank, at: number, text: string): boolean {
  if (at + text.length > bank.size || !isBlank(bank, at, at + text.length)) return false;
  if (bank.file) storage.write(bank.file, text, bank.start + at);
  else flash.write(text, bank.start + at);
  return textOf(bank, at, text.length) === text;
}
