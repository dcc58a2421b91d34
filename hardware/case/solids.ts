// The front, the back and the battery door, as they sit when the case is closed.
import type { Manifold as Solid } from 'manifold-3d';
import type { Point } from '../pcb/footprints';
import { PARTS, SCREW_HOLES } from '../pcb/placement';
import { RECIPES, type RecipeName } from '../recipes';
import { DISPLAY, floorOf, HOLDER, INSIDE_END, PCB_BACK, PCB_FRONT, plugsOf } from './components';
import { CAP_NAMES, capHoleOf, capOf, dpadHoleOf, dpadOf, labelsOf } from './controls';
import { MEASURES } from './measures';
import type { Shapes } from './shapes';

const { screw, leds, soundHole } = MEASURES;
const [WALL, FACE, RIB, POST] = [MEASURES.wall.size, MEASURES.face.size, MEASURES.rib.size, MEASURES.post.size];
const SIDES = [-1, 1];
/** Foam tape on the rails takes up this, and whatever a strip is thinner than the thickest. */
const FOAM_GAP = 0.5;
/** The door reaches from its tongue, below the cells, to its screw, between the strips' plugs. */
const DOOR = { width: HOLDER.width - 3, start: HOLDER.y - HOLDER.length / 2 - 3, end: INSIDE_END - 4, tongue: 2.4 };
const DOOR_SCREW = { x: 0, y: DOOR.end - 6 };

/** AA cells have to be changed, and a LiPo cell does not. */
export const hasDoor = (recipe: RecipeName): boolean => RECIPES[recipe].battery === 'aa';

const screwLengthOf = (recipe: RecipeName): number => (RECIPES[recipe].battery === 'aa' ? 30 : 25);

function screwsOf(recipe: RecipeName): Point[] {
  const besideDisplay = SIDES.flatMap((side) => [
    { x: side * 36.6, y: 128 },
    { x: side * 35, y: INSIDE_END - 5 },
  ]);
  return [...SCREW_HOLES, ...besideDisplay, ...(hasDoor(recipe) ? [DOOR_SCREW] : [])];
}

/** The circuit board is clamped between the front's and the back's posts. Elsewhere the two posts meet. */
const backPostTop = (place: Point): number => (SCREW_HOLES.includes(place) ? PCB_BACK : PCB_FRONT);

function frontOf(shapes: Shapes, recipe: RecipeName, clearance: number): Solid {
  const { union, rod, prism, loft, rectangle, insideGrownBy } = shapes;
  const around = (margin: number) => rectangle(DISPLAY, DISPLAY.width + 2 * margin, DISPLAY.length + 2 * margin);
  const pocket = prism(around(0), PCB_FRONT - 1, 0);
  const screws = screwsOf(recipe);
  return union([
    loft([
      [0, insideGrownBy(WALL)],
      [FACE / 2, insideGrownBy(WALL)],
      [FACE, insideGrownBy(WALL - FACE / 2)],
    ]),
    // The tinted sheet and then the strips drop into this frame.
    prism(around(RIB), PCB_FRONT, 0.1),
    ...screws.map((place) => rod(place, PCB_FRONT, 0.1, POST)),
  ]).subtract(
    union([
      pocket,
      prism(rectangle(DISPLAY, leds.width, leds.length), -1, FACE + 1),
      ...screws.map((place) => rod(place, PCB_FRONT - 1, FACE - RIB, screw.bite)),
      ...CAP_NAMES.map((name) => capHoleOf(shapes, name, clearance)),
      dpadHoleOf(shapes, clearance),
    ]),
  );
}

/** The tray's long edges are rounded where the fingers lie. They start at 45 degrees, so they need no support. */
function trayOf({ loft, insideGrownBy }: Shapes, floor: number): Solid {
  const rounded = (bottom: number, top: number, margin: number, narrowings: number[][]): Solid =>
    loft([
      ...narrowings.map(([up, narrower]): [number, ReturnType<typeof insideGrownBy>] => [
        bottom + up,
        insideGrownBy(margin, narrower),
      ]),
      [top, insideGrownBy(margin)],
    ]);
  const outside = rounded(floor - FACE, 0, WALL, [
    [0, 2.4],
    [1.4, 1],
    [3, 0.3],
    [5, 0],
  ]);
  return outside.subtract(
    rounded(floor, 1, 0, [
      [0, 1],
      [3, 0],
    ]),
  );
}

function backOf(shapes: Shapes, recipe: RecipeName, clearance: number): Solid {
  const { union, box, rod, prism, rectangle } = shapes;
  const floor = floorOf(recipe);
  const outside = floor - FACE;
  // Each head is sunk until its screw ends just short of the front.
  const seat = Math.max(outside, -screwLengthOf(recipe));
  const cone = (screw.head - screw.shank) / 2;
  const screws = screwsOf(recipe);
  const posts = screws.flatMap((place) => [
    rod(place, floor - 0.1, backPostTop(place), POST),
    ...(seat > floor ? [rod(place, floor - 0.1, seat + 2 * cone, screw.head + 2 * RIB)] : []),
  ]);
  const screwHoles = screws.flatMap((place) => [
    rod(place, outside - 1, seat + 0.01, screw.head),
    rod(place, seat, seat + cone, screw.head, screw.shank),
    rod(place, seat, 0, screw.shank),
  ]);
  // The strips lie on a rail at each side and a stub in the middle. The rails also keep the cells in place.
  const rails = [
    ...SIDES.map((side) => rectangle({ x: side * (HOLDER.width / 2 + 1.5), y: DISPLAY.y }, WALL, DISPLAY.length - 4)),
    rectangle({ x: 0, y: DISPLAY.y - DISPLAY.length / 2 + 7 }, 8, WALL),
  ].map((outline) => prism(outline, floor - 0.1, DISPLAY.z - FOAM_GAP));
  const plugs = plugsOf(recipe);
  const openings = Object.values(plugs).map(({ z, width, height, ...place }) => {
    // An opening that comes near the outside goes right through it, which leaves no sliver.
    const bottom = z - clearance < floor ? outside - 1 : z - clearance;
    return box({
      ...place,
      y: place.y + 0.01,
      z: bottom,
      width: width + 2 * clearance,
      height: z + height + clearance - bottom,
    });
  });
  // The link socket lies at the corner, where the wall curves inwards.
  const { link } = plugs;
  const cornerOpening = box({
    ...link,
    y: link.y + 1,
    z: link.z - clearance,
    width: link.width + 2 * clearance,
    height: link.height + 2 * clearance,
  });
  const soundHoles = [-4, 0, 4].map((up) =>
    rod({ x: PARTS.piezo.x, y: PARTS.piezo.y + up }, outside - 1, floor + 1, soundHole.size),
  );
  return union([trayOf(shapes, floor), ...posts, ...rails]).subtract(
    union([...screwHoles, ...openings, cornerOpening, ...soundHoles]),
  );
}

/** The door's place in the back. Its edges slope at 45 degrees, so it cannot fall in and nothing needs support. */
function doorway({ union, loft, prism, rectangle }: Shapes, floor: number, margin: number): Solid {
  const outline = (grownBy: number) =>
    rectangle(
      { x: 0, y: (DOOR.start + DOOR.end) / 2 },
      DOOR.width + 2 * grownBy,
      DOOR.end - DOOR.start + 2 * grownBy,
      2,
    );
  const [outside, inside] = [floor - FACE - 0.01, floor + 0.01];
  return union([
    loft([
      [outside, outline(FACE + margin)],
      [inside, outline(margin)],
    ]),
    prism(outline(margin), floor, 0),
  ]);
}

/** It hooks over the floor at the door's lower end. */
function tongueOf({ loft, rectangle }: Shapes, floor: number, clearance: number): Solid {
  const end = DOOR.start + 2.6;
  const from = (start: number) => rectangle({ x: 0, y: (start + end) / 2 }, 30, end - start);
  const [foot, tip] = [DOOR.start + clearance, DOOR.start - DOOR.tongue];
  const rise = floor + foot - tip;
  return loft([
    [floor - 0.1, from(foot)],
    [floor, from(foot)],
    [rise, from(tip)],
    [rise + RIB, from(tip)],
  ]);
}

export function solidsOf(shapes: Shapes, recipe: RecipeName, clearance = MEASURES.clearance.size) {
  const floor = floorOf(recipe);
  const wholeBack = backOf(shapes, recipe, clearance);
  const plainFront = frontOf(shapes, recipe, clearance);
  return {
    plainFront,
    front: plainFront.subtract(labelsOf(shapes)),
    back: hasDoor(recipe) ? wholeBack.subtract(doorway(shapes, floor, 0)) : wholeBack,
    door: hasDoor(recipe)
      ? wholeBack.intersect(doorway(shapes, floor, -clearance)).add(tongueOf(shapes, floor, clearance))
      : undefined,
    dpad: dpadOf(shapes),
    caps: CAP_NAMES.map((name) => capOf(shapes, name)),
  };
}
