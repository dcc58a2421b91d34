// Where the bought parts sit in the case. x and y are the circuit board's, and z runs from the inside of the front
// towards the player, so that everything inside has a negative z.
import { ESP32_DEVKIT, SOCKET_HEIGHT, TACTILE_SWITCH, type Point } from '../pcb/footprints';
import { bodyOf, PARTS, PCB, type Part } from '../pcb/placement';
import { isUsedIn, RECIPES, type RecipeName } from '../recipes';
import { MEASURES } from './measures';

const { display, displayPlug, sheet, cell, holder, microPlug, picoCable, linkPlug, lever, cap } = MEASURES;

/** The middle of its face that is furthest from the player, and its size. */
export interface Box extends Point {
  z: number;
  width: number;
  length: number;
  height: number;
  isRound?: true;
}

/** A cap's flange lies between its switch and the front, with a little play. */
export const SWITCH_TOP = -cap.flange - 0.3;
export const PCB_FRONT = SWITCH_TOP - TACTILE_SWITCH.body.height;
export const PCB_BACK = PCB_FRONT - PCB.thickness;

export const DISPLAY: Box = {
  ...display,
  x: 0,
  y: PCB.length + 2.5 + display.length / 2,
  z: -sheet.height - display.height,
};
export const INSIDE_START = -0.6;
export const INSIDE_END = DISPLAY.y + display.length / 2 + displayPlug.length;
export const HOLDER: Box = { ...holder, x: 0, y: 166, z: DISPLAY.z - holder.height - 0.3 };

/** The inside of the back. The ESP32 in its sockets sets the depth, unless the AA cells need more. */
export function floorOf(recipe: RecipeName): number {
  return RECIPES[recipe].battery === 'aa' ? HOLDER.z - 0.1 : PCB_BACK - ESP32_DEVKIT.body.height - 0.2;
}

function boxOf(part: Part): Box {
  const body = bodyOf(part);
  return { ...body, z: part.side === 'front' ? PCB_FRONT : PCB_BACK - body.height };
}

export function componentsOf(recipe: RecipeName): Record<string, Box> {
  const fitted = Object.entries<Part>(PARTS).filter(([, part]) => isUsedIn(recipe, part));
  const plugAt = (x: number): Box => ({ ...displayPlug, x, y: INSIDE_END - displayPlug.length / 2, z: DISPLAY.z - 2 });
  return {
    ...Object.fromEntries(fitted.map(([name, part]) => [name, boxOf(part)])),
    display: DISPLAY,
    sheet: { ...DISPLAY, ...sheet, z: -sheet.height },
    leftPlug: plugAt(-display.width / 4),
    rightPlug: plugAt(display.width / 4),
    cells: RECIPES[recipe].battery === 'aa' ? HOLDER : { ...cell, x: 0, y: 108, z: floorOf(recipe) + 0.5 },
  };
}

/** Whatever passes through the bottom wall: the plugs of cables, and the power switch's lever. */
export function plugsOf(recipe: RecipeName): Record<string, Box> {
  const { board, battery } = RECIPES[recipe];
  const plug = ({ x }: Point, size: { width: number; height: number }, middle: number): Box => ({
    ...size,
    x,
    y: INSIDE_START - 5,
    length: 10,
    z: middle - size.height / 2,
  });
  // A module's own board is 1.6 mm thick, and the middle of a USB socket lies 1.4 mm above that.
  const usb =
    board === 'esp32'
      ? plug(PARTS.esp32, microPlug, PCB_BACK - SOCKET_HEIGHT - 3)
      : plug(PARTS.pico, picoCable, PCB_BACK - SOCKET_HEIGHT - 0.2);
  return {
    usb,
    link: plug(PARTS.link, linkPlug, PCB_BACK - 2.8),
    lever: plug(PARTS.switch, lever, PCB_FRONT + 2.5),
    ...(battery === 'lipo' && { charger: plug(PARTS.powerBoost, microPlug, PCB_BACK - 5.5) }),
  };
}

/** The case's width, length and thickness, without its buttons. */
export function outsideOf(recipe: RecipeName): number[] {
  const { inside, wall, face } = MEASURES;
  return [inside.width + 2 * wall.size, INSIDE_END - INSIDE_START + 2 * wall.size, 2 * face.size - floorOf(recipe)];
}
