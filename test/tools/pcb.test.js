import { execFileSync, spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { PNG } from 'pngjs';
import { describe, expect, test } from 'vitest';
import { SOLDERING_STEPS } from '../../hardware/pcb/drawing';
import { PURCHASES, priceOf } from '../../hardware/pcb/parts-list';
import { padsOf, PARTS, PCB } from '../../hardware/pcb/placement';
import { isUsedIn } from '../../hardware/recipes';
import { netOf, NETS } from '../../hardware/schematic';
import { packagePath } from '../../tools/paths';
import { kicad } from '../../tools/pcb/kicad';
import { run } from '../support/command';
import { scratchFolder } from '../support/usb';

const BOARD = packagePath('hardware', 'pcb', 'brickfall.kicad_pcb');
const GERBERS = packagePath('hardware', 'pcb', 'gerbers');
const lacks = (program) => Boolean(spawnSync('which', [program]).status);

const pads = Object.entries(PARTS).flatMap(([name, part]) =>
  padsOf(part).map((pad) => ({ ...pad, part: name, terminal: `${name} ${pad.name}` })),
);
const padAt = (terminal) => pads.find((pad) => pad.terminal === terminal);

test('every terminal of the circuit is a pad, and is in one net only', () => {
  const terminals = Object.values(NETS).flat();
  expect(terminals.filter((terminal) => !padAt(terminal))).toEqual([]);
  expect(new Set(terminals).size).toBe(terminals.length);
});

test('every part is on the parts list, and in a step of the guide, which costs about 30 dollars', () => {
  const recommended = Object.keys(PARTS).filter((name) => isUsedIn('aa', PARTS[name]));
  expect(PURCHASES.flatMap(({ parts = [] }) => parts).sort()).toEqual(Object.keys(PARTS).sort());
  expect(Object.values(SOLDERING_STEPS).flat().sort()).toEqual(recommended.sort());
  expect(priceOf('aa')).toBeLessThan(33);
});

test('seen from the back, with USB down, each module has its pins on the sides where its maker has them', () => {
  const isLeftFromBehind = (left, right) => padAt(left).x > padAt(right).x;
  expect(isLeftFromBehind('esp32 VIN', 'esp32 3V3')).toBe(true);
  expect(isLeftFromBehind('pico BAT', 'pico GND')).toBe(true);
  expect(isLeftFromBehind('miniBoost VIN', 'miniBoost EN')).toBe(true);
  expect(isLeftFromBehind('link RX', 'link TX')).toBe(true);
  expect(padAt('powerBoost 5V').x).toBeLessThan(PARTS.powerBoost.x);
});

test("the LEDs' supply reaches a board only through the diode, and the switch carries none of it", () => {
  expect(NETS['5V'].filter((terminal) => /^(esp32|pico|switch) /.test(terminal))).toEqual([]);
  expect(['diode A', 'diode K', 'esp32 VIN', 'pico BAT'].map(netOf)).toEqual(['5V', 'VIN', 'VIN', 'VIN']);
});

/** A copy of the board with a track from the left strip's VCC to its GND. */
function shortedBoard() {
  const text = readFileSync(BOARD, 'utf8');
  const [, net] = /\(net (\d+) "5V"\)/.exec(text);
  const [from, to] = ['leftStrip VCC', 'leftStrip GND'].map(padAt).map(({ x, y }) => `${150 + x} ${130 - y}`);
  const path = join(scratchFolder(), 'brickfall.kicad_pcb');
  writeFileSync(
    path,
    text.replace(/\)\s*$/, `(segment (start ${from}) (end ${to}) (width 0.4) (layer "F.Cu") (net ${net})))`),
  );
  return path;
}

/** Has gerbv draw both copper layers, and returns the sets of nets whose pads the copper joins. */
function islandsOf(folder) {
  const PIXELS_A_MM = 20;
  const [left, bottom] = [150 - PCB.width / 2, -130];
  const layers = ['brickfall-F_Cu.gtl', 'brickfall-B_Cu.gbl'].map((name) => {
    const picture = join(scratchFolder(), 'copper.png');
    const inches = (...both) => both.map((mm) => (mm / 25.4).toFixed(5)).join('x');
    const frame = [`--origin=${inches(left, bottom)}`, `--window_inch=${inches(PCB.width, PCB.length)}`, '--border=0'];
    execFileSync(
      'gerbv',
      ['-x', 'png', `--dpi=${25.4 * PIXELS_A_MM}`, ...frame, '-f', '#ffffffff', '-o', picture, join(folder, name)],
      { stdio: 'pipe' },
    );
    return PNG.sync.read(readFileSync(picture));
  });
  const { width, height } = layers[0];
  const size = width * height;
  const pixelOf = ({ x, y }) =>
    Math.round((PCB.length - y) * PIXELS_A_MM) * width + Math.round((x + PCB.width / 2) * PIXELS_A_MM);
  const drills = readFileSync(join(folder, 'brickfall-PTH.drl'), 'utf8').matchAll(/^X([\d.]+)Y(-[\d.]+)/gm);
  const platedHoles = new Set([...drills].map(([, x, y]) => pixelOf({ x: x - 150, y: 130 + Number(y) })));
  // The two layers are numbered on, one after the other.
  const isCopper = Uint8Array.from(
    { length: 2 * size },
    (_, at) => layers[Number(at >= size)].data[4 * (at % size)] > 127,
  );
  const island = new Int32Array(2 * size);
  const islands = new Map();
  for (const pad of pads.filter(({ name }) => name)) {
    const start = pixelOf(pad);
    for (const todo = island[start] ? [] : [start]; todo.length;) {
      const at = todo.pop();
      if (!isCopper[at] || island[at]) continue;
      island[at] = start;
      todo.push(at - 1, at + 1, at - width, at + width);
      if (platedHoles.has(at % size)) todo.push((at + size) % (2 * size));
    }
    islands.set(island[start], new Set(islands.get(island[start])).add(netOf(pad.terminal) ?? 'unused'));
  }
  return [...islands.values()]
    .map((nets) => [...nets].sort().join('+'))
    .filter((nets) => nets !== 'unused')
    .sort();
}

describe.skipIf(lacks('pcbnew') || lacks('gerbv'))('with KiCad and gerbv,', () => {
  test("the board's pads are the circuit's, and the design rule check finds nothing", () => {
    const board = JSON.parse(kicad(['check', BOARD]));
    const line = (part, name, net, x, y) =>
      [part, name, net, Math.round(100 * x + 0.1), Math.round(100 * y + 0.1)].join(' ');
    const found = board.pads.filter(([part]) => part !== 'screw').map((pad) => line(...pad));
    expect(found.sort()).toEqual(
      pads.map(({ part, name, terminal, x, y }) => line(part, name, netOf(terminal), x, y)).sort(),
    );
    expect(board.faults).toEqual([]);
  });

  test("the Gerbers are the board's", () => {
    const folder = join(scratchFolder(), 'gerbers');
    kicad(['plot', BOARD, folder]);
    const undated = (from) =>
      readdirSync(from).map((name) => [
        name,
        readFileSync(join(from, name), 'utf8').replace(/.*(date|Software).*/gi, ''),
      ]);
    expect(undated(GERBERS)).toEqual(undated(folder));
  });

  test('in the Gerbers, each net is one piece of copper that touches no other', () => {
    expect(islandsOf(GERBERS)).toEqual(Object.keys(NETS).sort());
  });

  test('both checks find a planted short', () => {
    const [path, folder] = [shortedBoard(), scratchFolder()];
    expect(JSON.parse(kicad(['check', path])).faults.join()).toMatch(/5V[^]*GND|GND[^]*5V/);
    kicad(['plot', path, folder]);
    expect(islandsOf(folder)).toContain('5V+GND');
  });
});

test('the command writes the board, its Gerbers as a zip, the parts list and the drawing', () => {
  const folder = scratchFolder();
  const read = (name) => readFileSync(join(folder, 'my board', name));
  expect(run(folder, 'pcb', '--out', 'my board', '--recipe', 'lipo').stdout).toContain('LiPo');
  expect(Object.keys(unzipSync(read('brickfall-gerbers.zip')))).toEqual(readdirSync(GERBERS));
  expect(`${read('parts.csv')}`).toContain('U5,1,PowerBoost 1000C charger and converter,Adafruit 2465,20\n');
  expect(`${read('parts.csv')}`).not.toContain('MiniBoost');
  expect(`${read('full-size.svg')}`).toContain('width="210mm" height="297mm" viewBox="0 0 210 297"');
  expect(read('brickfall.kicad_pcb')).toEqual(readFileSync(BOARD));
  expect(run(folder, 'pcb', '--out', 'my board', '--recipe', 'lipo').stdout).not.toContain('was there already');
});
