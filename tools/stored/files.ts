// All that a board's flash holds, as the computer sees it.
import { textOfBytes } from './bytes';

/** Storage's files by name, and the spare flash. Each character is one byte. */
export type Files = Record<string, string>;

export const BLANK = 0xff;
export const BOOT_FILE = '.bootcde';
/** This file has the same format as `brickfall.json`. */
export const WIRING_FILE = 'brick.wiring';
/** No file can have this name: Storage takes 28 characters at most. */
export const SPARE_FLASH_FILE = 'the spare flash outside Storage';

export function withoutBlankEnd(bytes: Uint8Array): Uint8Array {
  let end = bytes.length;
  while (bytes[end - 1] === BLANK) end--;
  return bytes.subarray(0, end);
}

/** Returns no file while the spare flash is blank. */
export function spareFlashAsFiles(spare: Uint8Array): Files {
  const used = withoutBlankEnd(spare);
  return used.length ? { [SPARE_FLASH_FILE]: textOfBytes(used) } : {};
}

export function mapFiles(files: Partial<Files>, convert: (text: string) => string): Files {
  return Object.fromEntries(Object.entries(files).map(([name, text]) => [name, convert(text!)]));
}

export function withoutFiles(files: Files, names: string[]): Files {
  return Object.fromEntries(Object.entries(files).filter(([name]) => !names.includes(name)));
}

export function textOfWords(...words: number[]): string {
  return textOfBytes(new Uint8Array(Int32Array.from(words).buffer));
}
