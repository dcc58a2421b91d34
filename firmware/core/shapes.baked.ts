import { cellsOf, classicPose, corneredMask, modernPose } from './geometry';
import { FIRST_MASKS, MASKS } from './masks';
import { TOP } from './rows';

/** A shape is a mask pushed into its top left corner, so that a piece's position is that of its cells. */
export const SHAPE_MASKS = Uint16Array.from(MASKS, (mask) => corneredMask(cellsOf(mask)));

const shapes = Array.from(SHAPE_MASKS, cellsOf);
const extent = (values: number[]): number => Math.max(...values) + 1;

export const SHAPE_WIDTHS = Uint8Array.from(shapes, (cells) => extent(cells.map(({ x }) => x)));
export const SHAPE_HEIGHTS = Uint8Array.from(shapes, (cells) => extent(cells.map(({ y }) => y)));

/** These two have four entries a shape, one for each column: the row of its highest cell, and how far down it reaches. */
const columns = shapes.flatMap((cells) =>
  [0, 1, 2, 3].map((x) => cells.filter((cell) => cell.x === x).map(({ y }) => y)),
);
export const SHAPE_TOPS = Uint8Array.from(columns, (rows) => Math.min(4, ...rows));
/** A column without a cell gets a depth so low that it never limits the landing row. */
export const SHAPE_DEPTHS = Int8Array.from(columns, (rows) => Math.max(-99, extent(rows)));

/** A pose's number is its rule set's first, plus four times the piece, plus the clockwise turns. */
export const MODERN_POSES = 0;
export const CLASSIC_POSES = 4 * FIRST_MASKS.length;

const poses = [modernPose, classicPose].flatMap((pose) =>
  FIRST_MASKS.flatMap((_, piece) => [0, 1, 2, 3].map((turns) => pose(piece, turns))),
);
export const POSE_SHAPES = Uint8Array.from(poses, ({ shape }) => shape);
export const POSE_X = Uint8Array.from(poses, ({ x }) => x);
export const POSE_Y = Uint8Array.from(poses, ({ y }) => y);

/**
 * The row at which each piece spawns, indexed by its first pose divided by four. In Modern that is just above the well.
 */
const firstPoses = poses.filter((_, pose) => pose % 4 === 0);
export const ENTRY_Y = Uint8Array.from(firstPoses, ({ shape }, at) =>
  4 * at < CLASSIC_POSES ? TOP - SHAPE_HEIGHTS[shape] : TOP,
);

/**
 * The wall kicks: four offsets (x, and y upwards) for each clockwise rotation, by the pose that it starts from. An
 * anticlockwise rotation negates them.
 */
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
