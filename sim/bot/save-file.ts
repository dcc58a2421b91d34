// Makes saves with which a handheld starts with given settings, or in a given position.
import { CHECKPOINT_HEADER_BYTES } from '../../firmware/formats/checkpoint';
import { pausedKey, SETTINGS_KEY, tableKey } from '../../firmware/formats/keys';
import { addResult, tableOf, UNKNOWN_PROGRESS } from '../../firmware/formats/results';
import { SnapshotByte, SnapshotWord } from '../../firmware/formats/snapshot';
import { bytesOf, wordsOf } from '../../firmware/formats/words';
import { modeAt, MODE_COUNT, Piece } from '../../firmware/core';
import { LAYOUTS, type LayoutName } from '../../hardware/layouts';
import type { Files } from '../../tools/stored/files';
import type { Saves } from '../../tools/stored/saves/bank';
import { filesToInstall } from '../installed';
import { cellsIn, HEADROOM, PIECE_NAMES, Well, type PieceName, type RulesName } from './model';

export const MODES = ['marathon', 'sprint', 'ultra', 'dig', 'marathon-150', 'zen', 'survival'] as const;

const GOAL_LINES: Record<string, number> = { sprint: 40, 'marathon-150': 150 };

export const placeOf = (mode: NonNullable<SaveContents['mode']>): number =>
  typeof mode === 'number' ? mode : MODES.indexOf(mode);

export interface Position {
  /** The well's bottom rows, with `#` for the stack and `@` for the piece. Without any `@` the piece is at the top. */
  rows: string[];
  piece: PieceName;
  turns?: number;
  /** Four pieces. */
  next?: string;
  score?: number;
  lines?: number;
  /** Of the goal, of a mode that has been added. */
  remaining?: number;
  combo?: number;
  backToBack?: boolean;
}

/** On a 10x20 well, a drop ends this game. */
export const ABOUT_TO_END: Position = {
  piece: 'O',
  score: 1000,
  rows: ['@@........', '@@........', ...new Array<string>(20).fill('##........')],
};

export interface SaveContents {
  layout?: LayoutName;
  /** A mode that has been added goes by its place in the table. */
  mode?: (typeof MODES)[number] | number;
  rules?: RulesName;
  /** Counted from the rule set's first level. */
  levelsUp?: number;
  brightness?: number;
  sound?: boolean;
  /** A number is the choice of TUNE. */
  music?: boolean | number;
  ghost?: boolean | 'dots';
  best?: number[];
  position?: Position;
}

function pausedGame(
  { layout = '16x32', rules = 'modern', mode = 'marathon', levelsUp = 0 }: SaveContents,
  position: Position,
): Uint8Array {
  const { width, height } = LAYOUTS[layout].well;
  const { rows, piece, turns = 0, next = 'OOOO', score = 0, lines = 0, combo = 0, backToBack = false } = position;
  const well = new Well(rules, width, height).withStack(rows);
  const marked = cellsIn(rows.map((row) => row.replaceAll('#', '.').replaceAll('@', '#')));
  const cells = marked.length
    ? marked.map(([x, y]) => [x, y + height - rows.length])
    : well.cells({ ...well.entering(piece), turns, y: -1 });
  const [left, top] = [0, 1].map((axis) => Math.min(...cells.map((cell) => cell[axis])));
  const isClassic = Number(rules === 'classic');
  const pose = 28 * isClassic + 4 * PIECE_NAMES.indexOf(piece) + turns;
  const queue = [...next].reduce((bits, name, at) => bits | (PIECE_NAMES.indexOf(name as PieceName) << (3 * at)), 0);
  const remaining = position.remaining ?? (mode === 'dig' ? rows.length : Math.max(0, (GOAL_LINES[mode] ?? 0) - lines));

  const bytes = new Uint8Array(CHECKPOINT_HEADER_BYTES);
  const words = wordsOf(bytes);
  bytes.set([width, height, isClassic, placeOf(mode), levelsUp + 1 - isClassic, remaining, combo, +backToBack]);
  bytes.set([Piece.None, 0, pose, left + 1, top + HEADROOM], SnapshotByte.HeldPiece);
  bytes[SnapshotByte.RestartsLeft] = 15;
  bytes[SnapshotByte.QueueLength] = next.length;
  words.set([score, lines], SnapshotWord.Score);
  words[SnapshotWord.StepAt] = 1000;
  words[SnapshotWord.RandomState] = 12345;
  words[SnapshotWord.Queue] = queue;
  for (let y = -4; y < height; y++) {
    const bits = Array.from({ length: 16 }, (_, bit) => Number(well.filled(bit - 1, y))).join('');
    new Uint16Array(bytes.buffer, 4 * SnapshotWord.Rows)[y + 4] = parseInt(bits, 2);
  }
  return bytes;
}

export function savesWith(contents: SaveContents): Saves {
  const { layout = '16x32', mode = 'marathon', rules = 'modern', levelsUp = 0, best = [], position } = contents;
  const { brightness = 2, sound = true, music = false, ghost = true } = contents;
  const [modeIndex, rulesIndex] = [placeOf(mode), Number(rules === 'classic')];
  // The settings from the repeat delay on are 255, which leaves them at their defaults.
  const settings = new Uint8Array(12).fill(255);
  settings.set([modeIndex, rulesIndex, levelsUp, brightness, +sound, +music, ghost === 'dots' ? 2 : +ghost]);
  const saves: Saves = new Map([[SETTINGS_KEY, settings]]);

  const isRace = modeIndex < MODE_COUNT && modeAt(modeIndex).isRace;
  const table = tableOf(undefined, isRace);
  for (const value of best) addResult(table, isRace, [value, UNKNOWN_PROGRESS, 0]);
  if (best.length) saves.set(tableKey(rulesIndex, modeIndex), bytesOf(table));
  const { width, height } = LAYOUTS[layout].well;
  if (position) saves.set(pausedKey(width, height), pausedGame(contents, position));
  return saves;
}

/** For the `files` of a `Handheld`, on any board. */
export const saveFiles = (contents: SaveContents): Files => filesToInstall(savesWith(contents));
