// The case as files: each part as it is to lie on the printer's bed, and the front as a drawing.
import type { Manifold as Solid } from 'manifold-3d';
import { PARTS, SCREW_HOLES } from '../pcb/placement';
import type { RecipeName } from '../recipes';
import { MEASURES } from './measures';
import { loadShapes, type Shapes } from './shapes';
import { hasDoor, solidsOf } from './solids';

const [STL_HEADER_BYTES, STL_TRIANGLE_BYTES] = [84, 50];
const A4 = { width: 210, length: 297 };

export function onBed(solid: Solid): Solid {
  const { min } = solid.boundingBox();
  return solid.translate(-min[0], -min[1], -min[2]);
}

/** Binary. The normals are left at 0, as slicers go by the order of the corners. */
function stlOf(solid: Solid): Uint8Array {
  const { numTri, numProp, triVerts, vertProperties } = onBed(solid).getMesh();
  const file = new DataView(new ArrayBuffer(STL_HEADER_BYTES + STL_TRIANGLE_BYTES * numTri));
  file.setUint32(STL_HEADER_BYTES - 4, numTri, true);
  triVerts.forEach((vertex, corner) => {
    const at = STL_HEADER_BYTES + STL_TRIANGLE_BYTES * Math.floor(corner / 3) + 12 * (1 + (corner % 3));
    for (const axis of [0, 1, 2]) file.setFloat32(at + 4 * axis, vertProperties[numProp * vertex + axis], true);
  });
  return new Uint8Array(file.buffer);
}

function templateOf(front: Solid): string {
  const outlines = front.slice(MEASURES.face.size - 0.1).toPolygons();
  const path = outlines.map(
    (points) => `M${points.map(([x, y]) => `${(A4.width / 2 + x).toFixed(2)} ${(246 - y).toFixed(2)}`).join('L')}Z`,
  );
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${A4.width}mm" height="${A4.length}mm" viewBox="0 0 ${A4.width} ${A4.length}" font-family="sans-serif" font-size="4" text-anchor="middle">
<path d="${path.join('')}M55 259v-2v2h100v-2" fill="none" stroke="#000" stroke-width=".2"/>
<text x="105" y="28">Brickfall: the front, seen from outside. Cut along every line.</text>
<text x="105" y="265">Print at 100%. The line above is then 100 mm long.</text>
</svg>
`;
}

const faceDown = (solid: Solid): Solid => solid.rotate(0, 180, 0);

function inARow({ union }: Shapes, solids: Solid[]): Solid {
  return union(solids.map((solid, at) => onBed(solid).translate(32 * at, 0, 0)));
}

/** The parts as they lie on the printer's bed. */
export function printsOf(shapes: Shapes, recipe: RecipeName, clearance?: number): Record<string, Solid> {
  const { front, back, door, dpad, caps } = solidsOf(shapes, recipe, clearance);
  // The test piece is the corner of the front that has A's hole, its label and a screw's post.
  const [{ x, y }, post] = [PARTS.a, SCREW_HOLES[3]];
  const corner = shapes.prism(shapes.rectangle({ x: x + 4, y: (y + post.y) / 2 - 4 }, 22, post.y - y + 15), -9, 9);
  return {
    'test-piece': inARow(shapes, [faceDown(front.intersect(corner)), caps[0]]),
    front: faceDown(front),
    back,
    ...(door && { door }),
    buttons: inARow(shapes, [faceDown(dpad), ...caps]),
  };
}

export function caseFileNames(recipe: RecipeName): string[] {
  const prints = ['test-piece', 'front', 'back', ...(hasDoor(recipe) ? ['door'] : []), 'buttons'];
  return [...prints.map((name) => `${name}.stl`), 'front-template.svg'];
}

export async function caseFiles(recipe: RecipeName, clearance?: number): Promise<Record<string, string | Uint8Array>> {
  const shapes = await loadShapes();
  const prints = Object.entries(printsOf(shapes, recipe, clearance));
  return {
    ...Object.fromEntries(prints.map(([name, solid]) => [`${name}.stl`, stlOf(solid)])),
    'front-template.svg': templateOf(solidsOf(shapes, recipe, clearance).plainFront),
  };
}
