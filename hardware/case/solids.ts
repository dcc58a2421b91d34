// The front, the back and a cap, as they sit when the case is closed.
import type { default as loadManifold, Manifold as Solid } from 'manifold-3d';
import { createRequire } from 'node:module';
import { partsOf } from '../perfboard';
import {
  BOARD_TOP,
  CAP_PLACES,
  CHARGER,
  componentsOf,
  DISPLAY,
  DISPLAY_BACK,
  INSIDE_END,
  INSIDE_START,
  RIM,
  ROCKER,
  SOCKET,
  type Box,
} from './components';
import { MEASURES } from './measures';

const { perfboard, usbPlug, chargerPlug, screw, inside, windowLip, cap, post, clip, boardPin, soundHole } = MEASURES;
const WALL = MEASURES.wall.size;
const ROUND_SIDES = 48;
const SIDES = [-1, 1];
const SWITCH_TOP = BOARD_TOP + partsOf('pico').start.size[2];

const POSTS = SIDES.flatMap((side) =>
  [INSIDE_START + post.size / 2, 66, INSIDE_END - post.size / 2].map((y) => ({
    x: (side * (inside.width - post.size)) / 2,
    y,
  })),
);

export type Shapes = Awaited<ReturnType<typeof loadShapes>>;

export async function loadShapes() {
  // The command is bundled as CommonJS, for which the package has no entry of its own.
  const load: typeof loadManifold = createRequire(import.meta.url)('manifold-3d/manifold.js').default;
  const library = await load();
  library.setup();
  const { Manifold, CrossSection } = library;
  return {
    union: (solids: Solid[]) => Manifold.union(solids),
    box: ({ x, y, z, width, length, height }: Box) =>
      Manifold.cube([width, length, height]).translate(x - width / 2, y - length / 2, z),
    rod: ({ x, y }: { x: number; y: number }, from: number, to: number, width: number, endWidth = width) =>
      Manifold.cylinder(to - from, width / 2, endWidth / 2, ROUND_SIDES).translate(x, y, from),
    /** The inside, grown by `margin`. */
    slab: (from: number, to: number, margin: number) =>
      CrossSection.square([inside.width - 2 * inside.corner, inside.length - 2 * inside.corner], true)
        .offset(inside.corner + margin, 'Round', 2, ROUND_SIDES)
        .extrude(to - from)
        .translate(0, (INSIDE_START + INSIDE_END) / 2, from),
    /** An outline of x and z, drawn out along y about 0. */
    prism: (outline: [number, number][], length: number) =>
      new CrossSection([outline])
        .extrude(length)
        .translate(0, 0, -length / 2)
        .rotate(90, 0, 0),
  };
}

function backOf({ union, box, rod, slab }: Shapes, clearance: number): Solid {
  const postTop = RIM - post.bossHeight - clearance;
  const posts = POSTS.map((place) => box({ ...place, z: 0, width: post.size, length: post.size, height: postTop }));
  // The perfboard lies on a ledge along each side, between stops.
  const rests = SIDES.flatMap((side) => [
    box({
      x: (side * perfboard.width) / 2 + (side * WALL) / 2,
      y: perfboard.length / 2,
      z: 0,
      width: 3 * WALL,
      length: perfboard.length - 4 * post.size,
      height: BOARD_TOP - perfboard.height,
    }),
    ...[25, 125].map((y) =>
      box({
        x: side * (perfboard.width / 2 + clearance + WALL / 2),
        y,
        z: 0,
        width: WALL,
        length: clip.length,
        height: BOARD_TOP,
      }),
    ),
    box({
      x: side * 30,
      y: perfboard.length + clearance + WALL / 2,
      z: 0,
      width: clip.length,
      length: WALL,
      height: BOARD_TOP,
    }),
    box({
      x: side * 30,
      y: INSIDE_START - clearance,
      z: 0,
      width: clip.length,
      length: -2 * INSIDE_START,
      height: BOARD_TOP,
    }),
    ...[0, perfboard.length].map((y) =>
      box({
        x: (side * (perfboard.width - boardPin.size)) / 2,
        y,
        z: 0,
        width: boardPin.size,
        length: 2 * boardPin.size,
        height: BOARD_TOP - perfboard.height,
      }),
    ),
  ]);
  const tray = union([
    slab(0, RIM, WALL).subtract(slab(WALL, RIM + 1, 0)),
    union([...posts, ...rests]).intersect(slab(0, RIM, WALL / 2)),
  ]);

  const through = 2 * WALL;
  const [left, right] = SIDES.map((side) => (side * (inside.width + WALL)) / 2);
  // It has eight sides, as the top of a round one would need support.
  const across = MEASURES.socket.thread + 2 * clearance;
  const square = box({ x: 0, y: 0, z: -across / 2, width: through, length: across, height: across });
  const socketHole = square.intersect(square.rotate(45, 0, 0));
  return tray.subtract(
    union([
      box({ ...usbPlug, x: left, y: componentsOf('esp32').board.y - 0.5, z: BOARD_TOP - 0.5, width: through }),
      box({
        ...chargerPlug,
        x: CHARGER.x,
        y: INSIDE_END + WALL / 2,
        z: WALL,
        width: chargerPlug.length,
        length: through,
      }),
      // It is open at the rim, and the front closes it.
      box({ ...ROCKER, x: right, width: through, length: ROCKER.length + clearance, height: RIM }),
      socketHole.translate(left, SOCKET.y, SOCKET.z + SOCKET.height / 2),
      ...POSTS.flatMap((place) => [
        rod(place, -1, postTop + 1, screw.shank),
        rod(place, 0, (screw.head - screw.shank) / 2, screw.head, screw.shank),
      ]),
    ]),
  );
}

/** It springs aside as the display is pressed in, and its slope then holds the display's back. It is made at x = 0, facing -x. */
function clipOf({ prism }: Shapes, clearance: number): Solid {
  const [foot, reach] = [DISPLAY_BACK - clearance, clip.reach];
  const outline: [number, number][] = [
    [0, RIM],
    [0, foot + clearance],
    [-reach - clearance, foot - reach],
    [-reach - clearance, foot - reach - 0.4],
    [WALL, foot - reach - 0.4],
    [WALL, RIM],
  ];
  return prism(outline, clip.length).translate(clearance, 0, 0);
}

function frontOf(shapes: Shapes, clearance: number): Solid {
  const { union, box, rod, slab } = shapes;
  const oneClip = clipOf(shapes, clearance);
  const clips = SIDES.flatMap((side) => [
    ...[-10, 45].map((up) =>
      oneClip
        .translate(DISPLAY.width / 2, up, 0)
        .rotate(0, 0, side < 0 ? 180 : 0)
        .translate(0, side < 0 ? 2 * up : 0, 0),
    ),
    // At the ends they hold both strips, where the two meet.
    oneClip.translate(DISPLAY.length / 2, 0, 0).rotate(0, 0, 90 * side),
  ]);
  const bore = cap.width + 2 * clearance;
  const piezo = componentsOf('pico').piezo;
  const pins = SIDES.flatMap((side) =>
    [boardPin.size / 2, perfboard.length - boardPin.size / 2].map((y) => ({
      x: (side * (perfboard.width - boardPin.size)) / 2,
      y,
    })),
  );
  return union([
    slab(RIM, RIM + WALL, WALL),
    union(clips).translate(0, DISPLAY.y, 0),
    ...POSTS.map((place) => rod(place, RIM - post.bossHeight, RIM, post.boss)),
    ...pins.map((place) => rod(place, BOARD_TOP, RIM, boardPin.size)),
    ...CAP_PLACES.map((place) => rod(place, SWITCH_TOP + cap.flangeHeight + clearance, RIM, bore + 1.7 * WALL)),
  ]).subtract(
    union([
      box({
        ...DISPLAY,
        z: RIM - 0.01,
        width: DISPLAY.width - 2 * windowLip.size,
        length: DISPLAY.length - 2 * windowLip.size,
      }),
      ...POSTS.map((place) => rod(place, 0, RIM, screw.bite)),
      ...CAP_PLACES.map((place) => rod(place, 0, RIM + WALL + 1, bore)),
      ...[-2, 0, 2].map((up) =>
        rod({ x: piezo.x + 3, y: piezo.y + up * soundHole.size }, RIM - 1, RIM + WALL + 1, soundHole.size),
      ),
    ]),
  );
}

function capOf({ union, rod }: Shapes): Solid {
  const [middle, top] = [{ x: 0, y: 0 }, RIM + WALL + cap.proud];
  return union([
    rod(middle, SWITCH_TOP, SWITCH_TOP + cap.flangeHeight, cap.flange),
    rod(middle, SWITCH_TOP, top - 1, cap.width),
    rod(middle, top - 1, top, cap.width, cap.width - 2),
  ]);
}

/** The cap is at x = y = 0. */
export function solidsOf(shapes: Shapes, clearance = MEASURES.clearance.size) {
  return { front: frontOf(shapes, clearance), back: backOf(shapes, clearance), cap: capOf(shapes) };
}
