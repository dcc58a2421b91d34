import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { componentsOf, outsideOf, PCB_BACK, PCB_FRONT, plugsOf } from '../../hardware/case/components';
import { CAP_NAMES } from '../../hardware/case/controls';
import { onBed, printsOf } from '../../hardware/case/files';
import { loadShapes } from '../../hardware/case/shapes';
import { solidsOf } from '../../hardware/case/solids';
import { DPAD, PARTS, PCB } from '../../hardware/pcb/placement';
import { RECIPE_NAMES } from '../../hardware/recipes';
import { run } from '../support/command';
import { scratchFolder } from '../support/usb';

const shapes = await loadShapes();

const meets = (one, other) => one.intersect(other).volume() > 0.01;

/** The widest span that the printer would have to lay on air: what a layer adds beyond a slope of 45 degrees. */
function widestOverhang(solid) {
  const LAYER = 0.4;
  const lying = onBed(solid);
  let widest = 0;
  for (let z = 0.13; z < lying.boundingBox().max[2]; z += LAYER) {
    const onAir = lying.slice(z + LAYER).subtract(lying.slice(z).offset(1.1 * LAYER, 'Miter'));
    for (const piece of onAir.decompose().filter((each) => each.area() > 0.05)) {
      const { min, max } = piece.bounds();
      const [narrow, wide] = [max[0] - min[0], max[1] - min[1]].sort((a, b) => a - b);
      // The top of an opening in a wall, or of an engraved letter, is a bridge. Anything broader hangs free.
      widest = Math.max(widest, narrow < 4.2 ? wide : Infinity);
    }
  }
  return widest;
}

test('the measure of overhangs finds one', () => {
  const box = (z, width) => shapes.box({ x: 0, y: 0, z, width, length: width, height: 2 });
  expect([box(0, 20).add(box(2, 8)), box(0, 8).add(box(2, 20))].map(widestOverhang)).toEqual([0, Infinity]);
});

describe.each([['aa', 0.1], ['aa', 0.6], ...RECIPE_NAMES.map((recipe) => [recipe, 0.3])])(
  'the case for %s, with a clearance of %f,',
  (recipe, clearance) => {
    const { front, back, door, dpad, caps } = solidsOf(shapes, recipe, clearance);
    const printed = Object.entries({ front, back, ...(door && { door }), dpad, ...caps });
    const boxes = (all) => Object.entries(all).map(([name, box]) => [name, shapes.box(box)]);

    test('has parts that are each one solid, and print on a 220 mm bed without supports', () => {
      for (const [name, solid] of printed)
        expect([name, solid.status(), solid.decompose().length]).toEqual([name, 'NoError', 1]);
      for (const [name, solid] of Object.entries(printsOf(shapes, recipe, clearance))) {
        expect(Math.max(...onBed(solid).boundingBox().max), name).toBeLessThan(220);
        expect(widestOverhang(solid), name).toBeLessThan(20);
      }
    });

    test('holds its parts with the cables plugged in, and nothing meets anything else', () => {
      const pcb = shapes.prism(
        shapes.rectangle({ x: 0, y: PCB.length / 2 }, PCB.width, PCB.length, PCB.corner),
        PCB_BACK,
        PCB_FRONT,
      );
      const all = [...printed, ['pcb', pcb], ...boxes(componentsOf(recipe)), ...boxes(plugsOf(recipe))];
      const meetings = all.flatMap(([name, solid], at) =>
        all.slice(0, at).flatMap(([other, its]) => (meets(solid, its) ? `${name} and ${other}` : [])),
      );
      expect(meetings).toEqual([]);
    });

    test('has each cap resting on its switch, and kept in by the front', () => {
      CAP_NAMES.forEach((name, at) => {
        expect(meets(caps[at].translate(0, 0, -0.1), shapes.box(componentsOf(recipe)[name])), name).toBe(true);
        expect(meets(caps[at].translate(0, 0, 1), front), name).toBe(true);
      });
      expect(meets(dpad.translate(0, 0, 1.5), front)).toBe(true);
      if (door) expect(meets(door.translate(0, 0, -1), back)).toBe(true);
    });

    test('has a D-pad that rocks onto Left without touching Right or the front', () => {
      const rocked = dpad
        .translate(-DPAD.x, -DPAD.y, -PCB_FRONT)
        .rotate(0, -1.6, 0)
        .translate(DPAD.x, DPAD.y, PCB_FRONT);
      const { left, right } = componentsOf(recipe);
      expect([shapes.box(left), shapes.box(right), front].map((other) => meets(rocked, other))).toEqual([
        true,
        false,
        false,
      ]);
      expect(PARTS.right.x - PARTS.left.x).toBeLessThanOrEqual(18);
    });
  },
);

test("a recipe's case has no opening for another's plugs, and is 85 mm wide", () => {
  const [aa, lipo] = ['aa', 'lipo'].map((recipe) => solidsOf(shapes, recipe).back);
  expect(meets(aa, shapes.box(plugsOf('lipo').charger))).toBe(true);
  expect(meets(lipo, shapes.box(plugsOf('pico').usb))).toBe(true);
  const { min, max } = lipo.add(solidsOf(shapes, 'lipo').front).boundingBox();
  expect(max.map((end, axis) => Math.round(end - min[axis]))).toEqual(outsideOf('lipo').map(Math.round));
  expect(outsideOf('lipo')[0]).toBe(85);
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
