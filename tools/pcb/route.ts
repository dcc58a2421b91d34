// `npm run pcb:route`: routes the circuit board, and has KiCad write its board file and its Gerbers into hardware/pcb.
// Only someone who changes the circuit runs this. The router is 80 MB, so it is fetched here and is no dependency.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { PCB } from '../../hardware/pcb/placement';
import { POWER_TRACK_WIDTH, POWER_TRACKS } from '../../hardware/pcb/power-tracks';
import { NETS } from '../../hardware/schematic';
import { packagePath } from '../paths';
import { describeBoard, kicad } from './kicad';

const [ROUTER, ROUTER_VERSION] = ['@tscircuit/capacity-autorouter', '0.0.1165'];
const SIGNAL_WIDTH = 0.2;
const LAYERS = ['top', 'bottom'];

const board = describeBoard();
const pads = board.parts.flatMap((part) => part.pads);
const powerTraces = Object.entries(POWER_TRACKS).flatMap(([name, tracks]) =>
  tracks.map((points) => ({
    connection_name: name,
    route: points.map((point) => ({ ...point, route_type: 'wire', layer: 'bottom', width: POWER_TRACK_WIDTH })),
  })),
);
const powerObstacles = powerTraces.flatMap(({ route }) =>
  route.slice(1).map((end, at) => ({
    type: 'rect',
    layers: ['bottom'],
    center: { x: (route[at].x + end.x) / 2, y: (route[at].y + end.y) / 2 },
    width: Math.abs(route[at].x - end.x) + POWER_TRACK_WIDTH,
    height: Math.abs(route[at].y - end.y) + POWER_TRACK_WIDTH,
    connectedTo: [],
  })),
);
const problem = {
  layerCount: 2,
  // The router cuts its clearances fine, so it is asked for tracks and vias that are larger than they are made.
  minTraceWidth: 0.25,
  minViaPadDiameter: 0.8,
  minViaHoleDiameter: 0.4,
  defaultObstacleMargin: 0.25,
  minTraceToPadEdgeClearance: 0.2,
  bounds: { minX: 1 - PCB.width / 2, maxX: PCB.width / 2 - 1, minY: 1, maxY: PCB.length - 1 },
  obstacles: [
    ...powerObstacles,
    ...pads.map(({ x, y, keepOut, net }, at) => ({
      type: 'rect',
      layers: LAYERS,
      center: { x, y },
      width: keepOut,
      height: keepOut,
      connectedTo: net ? [net, `pad${at}`] : [],
    })),
  ],
  // Ground is a plane on both sides, and needs no tracks.
  connections: Object.keys(NETS)
    .filter((name) => name !== 'GND' && !POWER_TRACKS[name])
    .map((name) => ({
      name,
      pointsToConnect: pads.flatMap(({ x, y, net }, at) =>
        net === name ? { x, y, layers: LAYERS, pointId: `pad${at}` } : [],
      ),
    })),
};

const folder = mkdtempSync(join(tmpdir(), 'brickfall router '));
execFileSync('npm', ['install', '--prefix', folder, '--ignore-scripts', `${ROUTER}@${ROUTER_VERSION}`, 'core-js@3']);
const load = (path: string) => import(pathToFileURL(join(folder, 'node_modules', path, 'index.js')).href);
// The router uses methods of iterators that Node 20 lacks.
await load('core-js/stable/iterator');
const router = await load(`${ROUTER}/dist`);
const solver = new router.AutoroutingPipelineSolver4(problem);
solver.solve();
rmSync(folder, { recursive: true });
if (solver.failed) throw new Error(`the router found no way: ${solver.error}`);

const signals: { route: object[] }[] = solver.getOutputSimpleRouteJson().traces;
const traces = [
  ...powerTraces,
  ...signals.map((trace) => ({ ...trace, route: trace.route.map((step) => ({ ...step, width: SIGNAL_WIDTH })) })),
];
const path = packagePath('hardware', 'pcb', 'brickfall.kicad_pcb');
kicad(['make', path], JSON.stringify({ ...board, traces }));
kicad(['plot', path, packagePath('hardware', 'pcb', 'gerbers')]);
const { faults } = JSON.parse(kicad(['check', path]));
if (faults.length) throw new Error(`KiCad's design rule check fails:\n${[...new Set(faults)].join('\n')}`);
