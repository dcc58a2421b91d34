// A table of best results, the best first. The layout is part of the format: see docs/formats.md.
import { wordsOf } from './words';

export const RESULTS_KEPT = 5;

export const enum ResultWord {
  /** The score, or a race's time in milliseconds. 0 marks an empty place. */
  Value,
  /** The lines in the low 16 bits, and the level in the high 16. */
  Progress,
  /** Three initials in the low three bytes, and in the high byte the slot under which the result's replay is stored. */
  Name,
  Count,
}

/** Saves of format 1 did not keep the lines and the level. */
export const UNKNOWN_PROGRESS = -1;
const TABLE_WORDS = RESULTS_KEPT * ResultWord.Count;
const LAST_AT = TABLE_WORDS - ResultWord.Count;

function beats(value: number, other: number, isRace: boolean): boolean {
  return value > 0 && (!other || (isRace ? value < other : value > other));
}

function isInOrder(table: Int32Array, isRace: boolean): boolean {
  let at = ResultWord.Count;
  while (at < TABLE_WORDS && table[at] >= 0 && !beats(table[at], table[at - ResultWord.Count], isRace))
    at += ResultWord.Count;
  return at === TABLE_WORDS && table[0] >= 0;
}

/** A copy of a saved table, or an empty one if there is none or it is impossible. */
export function tableOf(saved: Uint8Array | undefined, isRace: boolean): Int32Array {
  const table = saved && saved.length >= 4 * TABLE_WORDS && wordsOf(new Uint8Array(saved));
  if (table && isInOrder(table, isRace)) return table;
  return new Int32Array([0, 0, 0, 0, 0, 1 << 24, 0, 0, 2 << 24, 0, 0, 3 << 24, 0, 0, 4 << 24]);
}

export function slotAt(table: Int32Array, rank: number): number {
  return (table[ResultWord.Count * (rank - 1) + ResultWord.Name] >> 24) & 7;
}

export function setInitials(table: Int32Array, rank: number, initials: number): void {
  const name = initials | (slotAt(table, rank) << 24);
  table[ResultWord.Count * (rank - 1) + ResultWord.Name] = name;
}

/** Returns the result's rank from 1, or 0 if it is not among the best. It takes the slot of the one that it pushes out. */
export function addResult(table: Int32Array, isRace: boolean, [value, progress, initials]: number[]): number {
  let at = 0;
  while (at < TABLE_WORDS && !beats(value, table[at], isRace)) at += ResultWord.Count;
  if (at === TABLE_WORDS) return 0;
  const name = initials | (slotAt(table, RESULTS_KEPT) << 24);
  if (at < LAST_AT) table.set(table.subarray(at, LAST_AT), at + ResultWord.Count);
  table.set([value, progress, name], at);
  return at / ResultWord.Count + 1;
}
