// Where the bought parts sit. x runs right from the middle, y up from the perfboard's edge, and z out from the back.
import { BUTTONS } from '../boards';
import { BUTTON_PLACES, COLUMNS, partsOf, PITCH_MM, ROWS, type Hole, type Recipe } from '../perfboard';
import { MEASURES } from './measures';

const {
  perfboard,
  display,
  displayPins,
  cell,
  charger,
  rocker,
  socket,
  wall,
  inside,
  underBoard,
  overBoard,
  displayStart,
} = MEASURES;

/** The middle of its base, and its size. */
export interface Box {
  x: number;
  y: number;
  z: number;
  width: number;
  length: number;
  height: number;
}

export const BOARD_TOP = wall.size + underBoard.size + perfboard.height;
export const DISPLAY_BACK = BOARD_TOP + overBoard.size;
/** Where the back ends and the front begins. */
export const RIM = DISPLAY_BACK + display.height;
/** The inside begins this far below the perfboard. */
export const INSIDE_START = -1;
export const INSIDE_END = INSIDE_START + inside.length;

export function placeOf([column, row]: Hole): { x: number; y: number } {
  return { x: (column - (COLUMNS + 1) / 2) * PITCH_MM, y: perfboard.length / 2 + (row - (ROWS + 1) / 2) * PITCH_MM };
}

export const CAP_PLACES = BUTTONS.map((button) => placeOf(BUTTON_PLACES[button]));

export const DISPLAY: Box = { ...display, x: 0, y: displayStart.size + display.length / 2, z: DISPLAY_BACK };
export const CHARGER: Box = { ...charger, x: 32, y: INSIDE_END - 1 - charger.length / 2, z: wall.size };
export const ROCKER: Box = { ...rocker, x: (inside.width - rocker.width) / 2, y: 175, z: RIM - rocker.height - 0.5 };
export const SOCKET: Box = { ...socket, x: (socket.width - inside.width) / 2, y: 175, z: DISPLAY_BACK + 2 };

export function componentsOf(board: Recipe): Record<string, Box> {
  const onBoard = Object.entries(partsOf(board)).flatMap(
    ([
      name,
      {
        middle,
        size: [width, length, height],
      },
    ]) => (height ? [[name, { ...placeOf(middle), z: BOARD_TOP, width, length, height }]] : []),
  );
  const pins = [-1, 1].flatMap((side) =>
    [-1, 1].map((end) => [
      `pins ${side} ${end}`,
      {
        ...displayPins,
        x: (side * display.width) / 4,
        y: DISPLAY.y + (end * (display.length + displayPins.length)) / 2,
        z: DISPLAY_BACK,
      },
    ]),
  );
  return {
    perfboard: { ...perfboard, x: 0, y: perfboard.length / 2, z: BOARD_TOP - perfboard.height },
    display: DISPLAY,
    cell: { ...cell, x: -13, y: 175, z: wall.size },
    charger: CHARGER,
    rocker: ROCKER,
    socket: SOCKET,
    ...Object.fromEntries([...onBoard, ...pins]),
  };
}
