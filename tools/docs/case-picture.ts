// Renders the handheld from the case's own solids, with a game on its LEDs.
import type { Manifold as Solid } from 'manifold-3d';
import { PNG } from 'pngjs';
import { componentsOf, DISPLAY, PCB_BACK, PCB_FRONT } from '../../hardware/case/components';
import { loadShapes } from '../../hardware/case/shapes';
import { solidsOf } from '../../hardware/case/solids';
import { PCB } from '../../hardware/pcb/placement';
import { configWith } from '../../hardware/config';
import { saveFiles } from '../../sim/bot/save-file';
import { FakeBoard } from '../../sim/espruino/fake-board';
import { Handheld } from '../../sim/handheld';
import { bundleFirmware } from '../build/firmware';

type Colour = [number, number, number];

/** Pixels a millimetre, and samples a pixel each way. */
const [SCALE, SAMPLES] = [3.2, 3];
const LIGHT = [-0.35, 0.5, 0.79];
const LED_PITCH = 4;
const COLOURS: Record<string, Colour> = {
  display: [22, 20, 22],
  cells: [190, 195, 205],
  miniBoost: [40, 80, 170],
  esp32: [35, 45, 70],
};

async function litLeds(): Promise<string[]> {
  const config = configWith();
  const rows = ['......##..', '#..#.###..', '#######.#.', '#########.', '####.####.', '#########.'];
  const files = saveFiles({ ghost: false, position: { piece: 'T', rows, next: 'LISO', score: 4820, lines: 24 } });
  const program = await bundleFirmware(config);
  const handheld = new Handheld((options) => new FakeBoard(options), { config, program, files });
  handheld.run(100);
  handheld.tap('start', 35, 3000);
  return handheld.picture().split('\n');
}

/** Closed and seen from the front, or open and seen from behind: the filled front, the back, and the door. */
async function sceneOf(isApart: boolean): Promise<[Solid, Colour][]> {
  const shapes = await loadShapes();
  const { plainFront, front, back, door, dpad, caps } = solidsOf(shapes, 'aa');
  const leds = (await litLeds()).flatMap((row, y) =>
    [...row].map((led, x): [Solid, Colour] => {
      const place = { x: LED_PITCH * (x - 7.5), y: DISPLAY.y - LED_PITCH * (y - 15.5) };
      return [shapes.rod(place, 0, 0.1, 3), led === '#' ? [330, 80, 55] : [52, 36, 36]];
    }),
  );
  const components = Object.entries(componentsOf('aa')).map(([name, box]): [Solid, Colour] => [
    shapes.box(box),
    COLOURS[name === 'sheet' ? 'display' : name] ?? [70, 70, 76],
  ]);
  const pcb = shapes.rectangle({ x: 0, y: PCB.length / 2 }, PCB.width, PCB.length, PCB.corner);
  const inFront: [Solid, Colour][] = [
    [front, [226, 224, 216]],
    // The floors of the engraved letters are shaded, as the light here casts no shadows.
    [plainFront.subtract(front).translate(0, 0, -0.3), [120, 120, 122]],
    [shapes.prism(pcb, PCB_BACK, PCB_FRONT), [50, 130, 80]],
    [dpad, [60, 64, 74]],
    ...caps.map((cap, at): [Solid, Colour] => [cap, at < 2 ? [215, 60, 45] : [60, 64, 74]]),
    ...components,
    ...leds,
  ];
  const grey: Colour = [150, 158, 172];
  if (!isApart) return [[back, grey], [door!, grey], ...inFront];
  return [
    ...inFront.map(([solid, colour]): [Solid, Colour] => [solid.rotate(0, 180, 0).translate(0, 0, -25), colour]),
    [back.translate(100, 0, 0), grey],
    [door!.translate(185, 0, 0), grey],
  ];
}

export async function casePicture(isApart: boolean): Promise<Buffer> {
  const scene = (await sceneOf(isApart)).map(
    ([solid, colour]) => [solid.rotate(0, isApart ? 12 : 24, 0).rotate(-22, 0, 0), colour] as const,
  );
  const bounds = scene.map(([solid]) => solid.boundingBox());
  const [left, bottom] = [0, 1].map((axis) => Math.min(...bounds.map(({ min }) => min[axis])) - 2);
  const [right, top] = [0, 1].map((axis) => Math.max(...bounds.map(({ max }) => max[axis])) + 2);
  const png = new PNG({ width: Math.ceil(SCALE * (right - left)), height: Math.ceil(SCALE * (top - bottom)) });
  const [width, height] = [SAMPLES * png.width, SAMPLES * png.height];
  const depths = new Float32Array(width * height).fill(-Infinity);
  const samples = new Uint8ClampedArray(3 * width * height);

  for (const [solid, colour] of scene) {
    const { triVerts, vertProperties, numProp } = solid.getMesh();
    for (let corner = 0; corner < triVerts.length; corner += 3) {
      const [a, b, c] = [0, 1, 2].map((at) => {
        const [x, y, z] = vertProperties.subarray(numProp * triVerts[corner + at]);
        return [x - left, y - bottom, z].map((mm) => mm * SCALE * SAMPLES);
      });
      const [u, v] = [b, c].map((point) => point.map((value, axis) => value - a[axis]));
      const normal = [u[1] * v[2] - u[2] * v[1], u[2] * v[0] - u[0] * v[2], u[0] * v[1] - u[1] * v[0]];
      if (normal[2] <= 0) continue;
      const light =
        0.4 +
        (0.65 *
          Math.max(
            0,
            normal.reduce((sum, part, axis) => sum + part * LIGHT[axis], 0),
          )) /
          Math.hypot(...normal);
      const shade = colour.map((part) => part * light);
      for (let y = Math.ceil(Math.min(a[1], b[1], c[1])); y <= Math.max(a[1], b[1], c[1]); y++) {
        for (let x = Math.ceil(Math.min(a[0], b[0], c[0])); x <= Math.max(a[0], b[0], c[0]); x++) {
          const alongU = ((x - a[0]) * v[1] - (y - a[1]) * v[0]) / normal[2];
          const alongV = ((y - a[1]) * u[0] - (x - a[0]) * u[1]) / normal[2];
          const [at, depth] = [(height - 1 - y) * width + x, a[2] + alongU * u[2] + alongV * v[2]];
          if (alongU < 0 || alongV < 0 || alongU + alongV > 1 || depth <= depths[at]) continue;
          depths[at] = depth;
          samples.set(shade, 3 * at);
        }
      }
    }
  }

  for (let pixel = 0; pixel < png.width * png.height; pixel++) {
    const first = SAMPLES * (Math.floor(pixel / png.width) * width + (pixel % png.width));
    const covered = Array.from(
      { length: SAMPLES ** 2 },
      (_, at) => first + Math.floor(at / SAMPLES) * width + (at % SAMPLES),
    ).filter((at) => depths[at] > -Infinity);
    const mean = (part: number) => covered.reduce((sum, at) => sum + samples[3 * at + part], 0) / covered.length;
    png.data.set([mean(0), mean(1), mean(2), (255 * covered.length) / SAMPLES ** 2], 4 * pixel);
  }
  return PNG.sync.write(png);
}
