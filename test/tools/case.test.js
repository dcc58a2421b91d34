import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { CAP_PLACES, componentsOf, RIM } from '../../hardware/case/components';
import { onBed } from '../../hardware/case/files';
import { loadShapes, solidsOf } from '../../hardware/case/solids';
import { BUTTONS } from '../../hardware/boards';
import { COLUMNS, holeOf, partsOf, RECIPES, ROWS, stepsOf } from '../../hardware/perfboard';
import { netsOf } from '../../hardware/schematic';
import { run } from '../support/command';
import { scratchFolder } from '../support/usb';

describe.each(RECIPES)('the perfboard for the %s', (board) => {
  const legs = Object.entries(partsOf(board)).flatMap(([name, part]) =>
    Object.entries(part.legs).map(([leg, hole]) => [`${name} ${leg}`, hole]),
  );

  test('has each leg in a hole of its own', () => {
    const isHole = ([x, y]) =>
      Number.isInteger(x) && Number.isInteger(y) && x >= 1 && x <= COLUMNS && y >= 1 && y <= ROWS;
    expect(new Set(legs.flatMap(([, hole]) => (isHole(hole) ? `${hole}` : []))).size).toBe(legs.length);
  });

  test('joins just what the schematic does, each wire once both its parts are in', () => {
    const nets = new Map(legs.map(([terminal, hole]) => [`${hole}`, [terminal]]));
    const fitted = [];
    for (const { parts, wires } of stepsOf(board)) {
      fitted.push(...parts);
      for (const ends of wires) {
        expect(fitted).toEqual(expect.arrayContaining(ends.map((terminal) => terminal.split(' ')[0])));
        const joined = [...new Set(ends.flatMap((terminal) => nets.get(`${holeOf(board, terminal)}`)))];
        for (const terminal of joined) nets.set(`${holeOf(board, terminal)}`, joined);
      }
    }
    const inOrder = (lists) => lists.map((net) => net.toSorted().join()).sort();
    expect(inOrder([...new Set(nets.values())].filter(({ length }) => length > 1))).toEqual(inOrder(netsOf(board)));
    expect(fitted.sort()).toEqual(Object.keys(partsOf(board)).sort());
  });
});

const shapes = await loadShapes();

/** From points all over the surface, straight inwards: how far it is to the nearest face that looks the other way. */
function thinnestWall(solid) {
  const { triVerts, vertProperties, numProp } = solid.getMesh();
  const minus = (a, b) => a.map((value, axis) => value - b[axis]);
  const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
  const cross = (a, b) => [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
  const faces = Array.from({ length: triVerts.length / 3 }, (_, at) => {
    const corners = [0, 1, 2].map((corner) => [
      ...vertProperties.subarray(numProp * triVerts[3 * at + corner]).slice(0, 3),
    ]);
    const normal = cross(minus(corners[1], corners[0]), minus(corners[2], corners[0]));
    const middle = [0, 1, 2].map((axis) => corners.reduce((sum, corner) => sum + corner[axis], 0) / 3);
    return {
      corners,
      middle,
      area: Math.hypot(...normal) / 2,
      normal: normal.map((part) => part / Math.hypot(...normal)),
    };
  }).filter(({ area }) => area > 1e-3);

  let thinnest = Infinity;
  for (const { middle, normal } of faces) {
    for (const other of faces) {
      const facing = dot(normal, other.normal);
      if (facing > -0.9) continue;
      const depth = dot(minus(middle, other.middle), other.normal) / facing;
      if (depth < 1e-3 || depth > thinnest) continue;
      const hit = middle.map((value, axis) => value - depth * normal[axis]);
      const isInside = other.corners.every(
        (corner, at) => dot(cross(minus(other.corners[(at + 1) % 3], corner), minus(hit, corner)), other.normal) >= 0,
      );
      if (isInside) thinnest = depth;
    }
  }
  return thinnest;
}

test('the measure of walls finds a thin one', () => {
  expect(thinnestWall(shapes.slab(0, 9, 1.2).subtract(shapes.slab(2, 10, 0)))).toBeCloseTo(1.2, 1);
});

describe.each([0.1, 0.3, 0.6])('the case, with a clearance of %f,', (clearance) => {
  const { front, back, cap } = solidsOf(shapes, clearance);
  const caps = CAP_PLACES.map(({ x, y }) => cap.translate(x, y, 0));

  test.each(Object.entries({ front, back, cap }))(
    'has a %s that is one closed solid, fits a 220 mm bed, and has walls of 1.6 mm',
    (_, solid) => {
      expect([solid.status(), solid.decompose().length, solid.volume() > 100]).toEqual(['NoError', 1, true]);
      expect(Math.max(...onBed(solid).boundingBox().max)).toBeLessThan(220);
      expect(thinnestWall(solid)).toBeGreaterThanOrEqual(1.6);
    },
  );

  test.each(RECIPES)('holds the parts for the %s, and nothing meets anything else', (board) => {
    const components = Object.entries(componentsOf(board)).map(([name, box]) => [name, shapes.box(box)]);
    const all = [...components, ['front', front], ['back', back], ...caps.map((each, at) => [`cap ${at}`, each])];
    const meetings = all.flatMap(([name, solid], at) =>
      all.slice(0, at).flatMap(([other, its]) => (solid.intersect(its).volume() > 0.01 ? `${name} and ${other}` : [])),
    );
    expect(meetings).toEqual([]);
    for (const [name, solid] of components)
      expect(solid.subtract(shapes.slab(0, RIM, 0)).volume(), name).toBeLessThan(0.01);
  });

  test('has each cap resting on its switch, and kept in by the front', () => {
    BUTTONS.forEach((button, at) => {
      const pressed = caps[at].translate(0, 0, -0.1).intersect(shapes.box(componentsOf('pico')[button]));
      expect(pressed.volume() / 0.1, button).toBeGreaterThan(110);
      expect(caps[at].translate(0, 0, 1).intersect(front).volume(), button).toBeGreaterThan(1);
    });
  });
});

test('the command writes the parts as STL, and a template at full size', () => {
  const folder = scratchFolder();
  expect(run(folder, 'case', '--out', 'my case', '--clearance', '0,4').stdout).toContain('front.stl');
  const stl = readFileSync(join(folder, 'my case', 'back.stl'));
  expect([stl.length, stl.readUInt32LE(80) > 100]).toEqual([84 + 50 * stl.readUInt32LE(80), true]);
  expect(readFileSync(join(folder, 'my case', 'front-template.svg'), 'utf8')).toContain(
    'width="210mm" height="297mm" viewBox="0 0 210 297"',
  );
  expect(run(folder, 'case', '--out', 'x', '--clearance', '3').stderr).toContain('from 0.1 to 0.6');
});
