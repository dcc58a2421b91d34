import { cellsOf, classicPose, corneredMask, modernPose, type Cell } from './geometry';
import { FIRST_MASKS, MASKS } from './masks';
import { TOP } from './rows';

/** A shape is a mask pushed into its top left corner, so that a piece's position is that of its cells. */
export const SHAPE_MASKS = Uint16Array.from(MASKS, (mask) => corneredMask(cellsOf(mask)));

const shapes = Array.from(SHAPE_MASKS, cellsOf);
const extent = (values: number[]): number => Math.max(...values) + 1;
const rowsInColumn = (cells: Cell[], column: number): number[] =>
  cells.filter(({ x }) => x === column).map(({ y }) => y);

export const SHAPE_WIDTHS = Uint8Array.from(shapes, (cells) => extent(cells.map(({ x }) => x)));
export const SHAPE_HEIGHTS = Uint8Array.from(shapes, (cells) => extent(cells.map(({ y }) => y)));

/** Four entries a shape: the row of its highest cell in each column. */
export const SHAPE_TOPS = Uint8Array.from(
  shapes.flatMap((cells) => [0, 1, 2, 3].map((column) => Math.min(4, ...rowsInColumn(cells, column)))),
);

/** How far each shape reaches down in one of its columns. Where it has no cell, so little that nothing stops it. */
const depths = (column: number): Int8Array =>
  Int8Array.from(shapes, (cells) => Math.max(-99, extent(rowsInColumn(cells, column))));
export const DEPTHS_0 = depths(0);
export const DEPTHS_1 = depths(1);
export const DEPTHS_2 = depths(2);
export const DEPTHS_3 = depths(3);

/** A pose's number is its rule set's first, plus four times the piece, plus the clockwise turns. */
export const MODERN_POSES = 0;
export const CLASSIC_POSES = 4 * FIRST_MASKS.length;

const poses = [modernPose, classicPose].flatMap((pose) =>
  FIRST_MASKS.flatMap((_, piece) => [0, 1, 2, 3].map((turns) => pose(piece, turns))),
);
export const POSE_SHAPES = Uint8Array.from(poses, ({ shape }) => shape);
export const POSE_X = Uint8Array.from(poses, ({ x }) => x);
export const POSE_Y = Uint8Array.from(poses, ({ y }) => y);

/** The row where a piece enters, by a quarter of its first pose. In Modern that is just above the well. */
const firstPoses = poses.filter((_, pose) => pose % 4 === 0);
export const ENTRY_Y = Uint8Array.from(firstPoses, ({ shape }, at) =>
  4 * at < CLASSIC_POSES ? TOP - SHAPE_HEIGHTS[shape] : TOP,
);

/** Four (x, y up) tries for each clockwise turn, by the pose that it leaves. A reverse turn negates them. */
// prettier-ignore
export const KICKS = Int8Array.of(
  -1,0, -1, 1,  0,-2, -1,-2,
   1,0,  1,-1,  0, 2,  1, 2,
   1,0,  1, 1,  0,-2,  1,-2,
  -1,0, -1,-1,  0, 2, -1, 2,
  // The I piece.
  -2,0,  1, 0, -2,-1,  1, 2,
  -1,0,  2, 0, -1, 2,  2,-1,
   2,0, -1, 0,  2, 1, -1,-2,
   1,0, -2, 0,  1,-2, -2, 1,
);
export const KICKS_A_TURN = 4;
