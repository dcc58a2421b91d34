// The case as files: each part as it is to lie on the printer's bed, and the front as a drawing.
import type { Manifold as Solid } from 'manifold-3d';
import { RIM } from './components';
import { MEASURES, type CASE_FILES } from './measures';
import { loadShapes, solidsOf } from './solids';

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
  const outlines = front.slice(RIM + MEASURES.wall.size / 2).toPolygons();
  const path = outlines.map(
    (points) => `M${points.map(([x, y]) => `${(A4.width / 2 + x).toFixed(2)} ${(240 - y).toFixed(2)}`).join('L')}Z`,
  );
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${A4.width}mm" height="${A4.length}mm" viewBox="0 0 ${A4.width} ${A4.length}" font-family="sans-serif" font-size="4" text-anchor="middle">
<path d="${path.join('')}M55 255v-2v2h100v-2" fill="none" stroke="#000" stroke-width=".2"/>
<text x="105" y="28">Brickfall: the front, seen from outside. Cut along every line.</text>
<text x="105" y="261">Print at 100%. The line above is then 100 mm long.</text>
</svg>
`;
}

export async function caseFiles(clearance?: number): Promise<Record<(typeof CASE_FILES)[number], string | Uint8Array>> {
  const { front, back, cap } = solidsOf(await loadShapes(), clearance);
  return {
    'front.stl': stlOf(front.rotate(0, 180, 0)),
    'back.stl': stlOf(back),
    'cap.stl': stlOf(cap),
    'front-template.svg': templateOf(front),
  };
}
