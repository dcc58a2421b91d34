// The Espruino Pico's program has a page of flash to itself, and Storage holds only a loader and the saves.
import { PROGRAM_PAGE, type Area } from '../../hardware/flash';
import { textOfWords } from './files';

/** It fills Storage, and the two banks are its end. Its first word says how far in they begin. */
export const BANKS_FILE = 'brick.banks';
export const PAGE_MARK = 'BRIK';

export type Note = 'clock' | 'error' | 'wiring';

/** The `.bootcde`. It is the same for every program, and runs only one that is sealed. */
export function loaderFor({ start }: Area): string {
  const [length, flipped, program] = [0, 4, PROGRAM_PAGE.program.start].map((at) => `0x${(start + at).toString(16)}`);
  return `/*brickfall*/if((peek32(${length})^peek32(${flipped}))==-1)eval(E.memoryArea(${program},peek32(${length})))`;
}

export const sealOf = (programBytes: number): string => textOfWords(programBytes, ~programBytes);

/** The length of the program under this seal, or 0 if there is no whole one. */
export function sealedLength(seal: Uint8Array): number {
  const [length, flipped] = new Int32Array(seal.slice(0, PROGRAM_PAGE.seal.size).buffer);
  return length === ~flipped && length > 0 ? length : 0;
}

/** Returns the page from after its seal up to where it is blank. */
export function pageContents(program: string, notes: Partial<Record<Note, string>>): string {
  let page = '\xff'.repeat(PROGRAM_PAGE.mark.start) + PAGE_MARK;
  for (const name of ['clock', 'error', 'wiring', 'program'] as const) {
    page = page.padEnd(PROGRAM_PAGE[name].start, '\xff') + (name === 'program' ? program : (notes[name] ?? ''));
  }
  return page.slice(PROGRAM_PAGE.seal.size);
}

/** A note ends where its flash is blank. */
export const noteIn = (text: string): string => text.split('\xff')[0];
