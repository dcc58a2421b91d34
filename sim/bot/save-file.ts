// Writes a save file of format 1, which `Handheld` converts, to start it with given settings or in a given position.
import CRC32 from 'crc-32';
import { FILE_BYTES, FORMAT_1_FILE_A } from '../../tools/stored/old/saves-1';
import { LAYOUTS, type LayoutName } from '../../hardware/layouts';
import type { Files } from '../../tools/stored/files';
import { textOfBytes } from '../../tools/stored/bytes';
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
  image: DataView,
  { layout = '16x32', rules = 'modern', mode = 'marathon', levelsUp = 0 }: SaveContents,
  position: Position,
): void {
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

  const small = [
    width,
    height,
    isClassic,
    placeOf(mode),
    levelsUp + 1 - isClassic,
    remaining,
    combo,
    +backToBack,
    0,
    7,
  ];
  [...small, 0, pose, left + 1, top + HEADROOM, 0, 0, 15, 0, 0, next.length].forEach((value, at) =>
    image.setUint8(172 + at, value),
  );
  [score, lines, 0, 1000, 0, 12345, 0, queue].forEach((value, at) => image.setInt32(192 + 4 * at, value, true));
  for (let y = -4; y < height; y++) {
    const bits = Array.from({ length: 16 }, (_, bit) => Number(well.filled(bit - 1, y))).join('');
    image.setUint16(224 + 2 * (y + 4), parseInt(bits, 2), true);
  }
}

export function saveFiles(contents: SaveContents): Files {
  const {
    mode = 'marathon',
    rules = 'modern',
    levelsUp = 0,
    brightness = 2,
    sound = true,
    music = false,
    ghost = true,
  } = contents;
  const file = new Uint8Array(FILE_BYTES).fill(0xff).fill(0, 0, 280);
  const image = new DataView(file.buffer, 8);
  const [modeIndex, rulesIndex] = [placeOf(mode), Number(rules === 'classic')];
  file.set([66, 70, 1, 0, 68, 0, Number(Boolean(contents.position)), 0]);
  file.set([modeIndex, rulesIndex, levelsUp, brightness, +sound, +music, ghost === 'dots' ? 2 : +ghost, 3, 2, 2], 8);
  contents.best?.forEach((result, place) =>
    image.setInt32(12 + 20 * (4 * rulesIndex + modeIndex) + 4 * place, result, true),
  );
  if (contents.position) pausedGame(image, contents, contents.position);
  image.setInt32(272, CRC32.buf(file.subarray(4, 280)), true);
  return { [FORMAT_1_FILE_A]: textOfBytes(file) };
}
