// The few kinds of solid that the case is made from.
import type { default as loadManifold, CrossSection as Outline, Manifold as Solid } from 'manifold-3d';
import { createRequire } from 'node:module';
import type { Point } from '../pcb/footprints';
import { INSIDE_END, INSIDE_START, type Box } from './components';
import { MEASURES } from './measures';

const ROUND_SIDES = 48;

export type Shapes = Awaited<ReturnType<typeof loadShapes>>;

export async function loadShapes() {
  // The command is bundled as CommonJS, for which the package has no entry of its own.
  const load: typeof loadManifold = createRequire(import.meta.url)('manifold-3d/manifold.js').default;
  const library = await load();
  library.setup();
  const { Manifold, CrossSection } = library;
  const { inside } = MEASURES;

  const rectangle = ({ x, y }: Point, width: number, length: number, corner = 0): Outline =>
    CrossSection.square([width - 2 * corner, length - 2 * corner], true)
      .offset(corner, 'Round', 2, ROUND_SIDES)
      .translate(x, y);
  const prism = (outline: Outline, from: number, to: number): Solid => outline.extrude(to - from).translate(0, 0, from);
  const rod = ({ x, y }: Point, from: number, to: number, width: number, endWidth = width): Solid =>
    Manifold.cylinder(to - from, width / 2, endWidth / 2, ROUND_SIDES).translate(x, y, from);

  return {
    rectangle,
    prism,
    rod,
    union: (solids: Solid[]) => Manifold.union(solids),
    box: (box: Box): Solid =>
      box.isRound
        ? rod(box, box.z, box.z + box.height, box.width)
        : prism(rectangle(box, box.width, box.length), box.z, box.z + box.height),
    /** The smallest solid with no hollows that passes through each outline at its height. */
    loft: (levels: [z: number, outline: Outline][]): Solid =>
      Manifold.hull(
        levels.flatMap(([z, outline]) =>
          outline.toPolygons()[0].map(([x, y]) => [x, y, z] as [number, number, number]),
        ),
      ),
    /** The inside of the case, grown by `margin` all round and then made narrower at each side. */
    insideGrownBy: (margin: number, narrower = 0): Outline =>
      rectangle(
        { x: 0, y: (INSIDE_START + INSIDE_END) / 2 },
        inside.width + 2 * (margin - narrower),
        INSIDE_END - INSIDE_START + 2 * margin,
        inside.corner + margin,
      ),
  };
}
