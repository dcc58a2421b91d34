import { checkedRows, imageOf } from './packing';

// prettier-ignore
const WIDE_TITLE = [
  '##..##..#.##.#.#',
  '#.#.#.#.#.#..#.#',
  '##..##..#.#..##.',
  '#.#.#.#.#.#..#.#',
  '##..#.#.#.##.#.#',
  '................',
  '###..#..#...#...',
  '#...#.#.#...#...',
  '##..###.#...#...',
  '#...#.#.#...#...',
  '#...#.#.###.###.',
  ...Array<string>(9).fill('................'),
  '......######....',
  '.#....######..#.',
  '#.......##.....#',
  '.#......##....#.',
  '................',
  '................',
  '##............##',
  '##............##',
  '####..........##',
  '####..........##',
  '########..######',
  '########..######',
];
// prettier-ignore
const NARROW_TITLE = [
  '...###..',
  '....#...',
  '........',
  '........',
  '........',
  '#......#',
  '##.....#',
  '####.###',
];

const isWide = BUILD.layout.width > 8 && BUILD.layout.height === WIDE_TITLE.length;
const titleRows = isWide ? WIDE_TITLE : NARROW_TITLE.slice(BUILD.layout.height > 8 ? 0 : -2);
export const TITLE_IMAGE = imageOf(checkedRows('the title', titleRows));
export const TITLE_IMAGE_X = (BUILD.layout.width - titleRows[0].length) / 2;
export const TITLE_IMAGE_Y = BUILD.layout.height - titleRows.length;
export const TITLE_TEXT = isWide ? 'PLAY' : 'BRICKFALL  START: PLAY  A: MENU';
export const RESUME_TEXT = isWide ? 'CONT' : 'START: GO ON  A: MENU';
export const TITLE_TEXT_Y = isWide ? 13 : BUILD.layout.height > 16 ? 9 : 0;
