// The rows of the table in docs/performance.md.
import type { Config } from '../hardware/config';
import type { Position, SaveContents } from '../sim/bot/save-file';
import { buildFirmware } from '../tools/build/firmware';
import {
  baselineMoves,
  botPlays,
  dropIn,
  pressesDuringFall,
  pressesOnGround,
  rubble,
  startPress,
  turnByLastKick,
  turnsDuringRepeat,
} from './latency';
import { blocksInMatch, botPlaysMatch, dropsUnderGarbage } from './match';
import type { Samples } from './meter';
import { programFor } from './rig';
import { blocksByFolder, bytesByFolder, FOLDERS } from './room';
import { unsafePauseMs, unsafeResultMs } from './saving';
import { awakePercent, blocksOfTapeAndBoard, bootMs, gravityError, mostBlocks, repeatPeriod } from './timing';

type Figures = Record<string, () => Promise<string>>;

const fourLinesBetween = (above: string[], below: string[]): Position => ({
  piece: 'I',
  turns: 1,
  lines: 8,
  rows: [...above.map((row) => `${row.slice(0, 9)}.`), ...new Array<string>(4).fill('#########@'), ...below],
});

/** At the foot of stacks of every height, and on top of one with two shafts, which the clear lays open. */
const FOUR_LINES = [
  ...[0, 6, 12, 16].map((rows) => fourLinesBetween(rubble(rows), [])),
  fourLinesBetween([], new Array<string>(12).fill('#.####.###')),
];

const GAMES: SaveContents[] = [
  {},
  { music: true, position: { piece: 'T', rows: rubble(12), next: 'LJSO', score: 10_000 } },
];
// A few presses in a hundred meet other work, so the 95th percentile of one game is mostly luck.
const RHYTHMS = [0, 1, 2, 3];
const TICKETS = [1, 2, 3, 4, 5, 6];
/** At a slow pace the bot is beaten sooner, and makes fewer presses in a match. */
const MORE_TICKETS = Array.from({ length: 24 }, (_, at) => at + 1);

const GOALS = ['sprint', 'dig', 'marathon-150'] as const;

const ms = (value: number): string => `${value.toFixed(1)} ms`;
const percent = (value: number): string => `${value.toFixed(1)}%`;

function once<Value>(work: () => Value): () => Value {
  let value: Value;
  return () => (value ??= work());
}

/** The highest 95th percentile of any of these actions, each over all the runs. */
async function p95(runs: Promise<Samples>[], ...actions: string[]): Promise<string> {
  const results = await Promise.all(runs);
  const series = actions.map((action) => results.flatMap((samples) => samples[action] ?? []));
  const percentiles = series.flatMap(
    (times) => times.toSorted((a, b) => a - b)[Math.ceil(0.95 * times.length) - 1] ?? [],
  );
  return ms(Math.max(...percentiles));
}

/** Apart, each kind has too few for a percentile that is not luck. */
async function withRisesAsDrops(run: Promise<Samples>): Promise<Samples> {
  const samples = await run;
  return { 'hard drop': ['hard drop', 'rise'].flatMap((action) => samples[action] ?? []) };
}

function byFolder(name: string, measure: () => Promise<Record<string, number>>): Figures {
  return Object.fromEntries(
    FOLDERS.map((folder) => [`${name}: ${folder}`, async () => `${(await measure())[folder]}`]),
  );
}

export function figuresFor(config: Config): Figures {
  const slowestWiring: Config = { ...config, module: 'generic', strips: 'serpentine' };
  const games = once(() => RHYTHMS.flatMap((rhythm) => GAMES.map((save) => botPlays(config, save, rhythm))));
  const gamesAt = (level: number) => RHYTHMS.map((rhythm) => botPlays(config, { levelsUp: level - 1 }, rhythm));
  const slowGames = once(() => [botPlays(slowestWiring, {})]);
  const onGround = once(() => [pressesOnGround(config)]);
  const match = once(() => TICKETS.map((ticket) => botPlaysMatch(config, ticket)));
  const slowMatch = once(() => TICKETS.map((ticket) => botPlaysMatch(config, ticket, [100, 350])));
  const slowestMatch = once(() => MORE_TICKETS.map((ticket) => botPlaysMatch(config, ticket, [400, 1200])));
  const fourLines = (wiring: Config, mode?: SaveContents['mode']) =>
    FOUR_LINES.map((position) => dropIn(wiring, position, mode));
  const [peak, blocks] = [once(() => mostBlocks(config)), once(() => blocksOfTapeAndBoard(config))];
  const gravities = [
    {},
    { levelsUp: 7 },
    { levelsUp: 14 },
    { levelsUp: 19 },
    { rules: 'classic' as const, levelsUp: 9 },
  ];

  return {
    'move, soft drop': () => p95(games(), 'move', 'soft drop'),
    turn: () => p95(games(), 'turn'),
    'hard drop without a clear': () => p95(games(), 'hard drop'),
    'hard drop with a clear': () => p95(games(), 'clear'),
    'four lines, on any stack': () => p95(fourLines(config), 'press'),
    'four lines, towards a goal': () =>
      p95(
        GOALS.flatMap((mode) => fourLines(config, mode)),
        'press',
      ),
    'on the ground: move': () => p95(onGround(), 'move'),
    'on the ground: turn': () => p95(onGround(), 'turn'),
    'on the ground: a turn by its last kick': () => p95([turnByLastKick(config)], 'press'),
    'a move or turn at level 15': () => p95(gamesAt(15), 'move', 'turn'),
    'a move or turn at level 20': () => p95(gamesAt(20), 'move', 'turn'),
    'the same, only the first press, as a piece appears': () =>
      p95([pressesDuringFall(config, 14, 100), pressesDuringFall(config, 19, 20)], 'move', 'turn'),
    'a turn while a direction repeats': () => p95([turnsDuringRepeat(config)], 'turn'),
    'Start to the first piece': () => p95([startPress(config)], 'press'),
    'slowest wiring: move, soft drop': () => p95(slowGames(), 'move', 'soft drop'),
    'slowest wiring: turn': () => p95(slowGames(), 'turn'),
    'slowest wiring: hard drop': () => p95(slowGames(), 'hard drop'),
    'slowest wiring: four lines': () => p95(fourLines(slowestWiring), 'press'),
    'in a match: move, soft drop': () => p95(match(), 'move', 'soft drop'),
    'in a match: turn': () => p95(match(), 'turn'),
    'in a match: hard drop': () => p95(match(), 'hard drop'),
    'in a match: a drop at which garbage rises': () => p95(match(), 'rise'),
    'in a match: eight rows rise, and then eight more': () => p95([dropsUnderGarbage(config)], 'press'),
    'in a match: a clear': () => p95(match(), 'clear'),
    'in a match, after a longer wait: move': () => p95(slowMatch(), 'move'),
    'in a match, after a longer wait: turn': () => p95(slowMatch(), 'turn'),
    'in a match, at a slow pace: move': () => p95(slowestMatch(), 'move'),
    'in a match, at a slow pace: turn': () => p95(slowestMatch(), 'turn'),
    'in a match, at a slow pace: hard drop or rise': () => p95(slowestMatch().map(withRisesAsDrops), 'hard drop'),
    'in a match: variable blocks, without the tape': async () =>
      `${(await blocksInMatch(config)) - (await blocks())[0]}`,
    'a move in the plain baseline': async () => ms(baselineMoves(config)),
    'gravity error, at worst': async () =>
      percent(Math.max(...(await Promise.all(gravities.map((save) => gravityError(config, save)))).map(Math.abs))),
    'repeat period, set to 33 ms': async () => ms(await repeatPeriod(config)),
    'power-on to title': async () => `${(await bootMs(config)).toFixed()} ms`,
    'awake at level 1': async () => percent(await awakePercent(config, {})),
    'awake at level 1, music on': async () => percent(await awakePercent(config, { music: true })),
    'a pause shows until it is safe': async () => ms(await unsafePauseMs(config)),
    'a result shows until it is safe': async () => ms(await unsafeResultMs(config)),
    "variable blocks at the peak, without the replay's tape": async () => `${(await peak()) - (await blocks())[0]}`,
    'variable blocks free at the peak, with it': async () => `${(await blocks())[1] - (await peak())}`,
    'bytes on the board': async () => `${(await programFor(config)).length}`,
    'bytes in dist/': async () => `${(await buildFirmware(config)).length}`,
    ...byFolder(
      'bytes in dist/',
      once(() => bytesByFolder(config)),
    ),
    ...byFolder(
      'blocks in play',
      once(() => blocksByFolder(config)),
    ),
  };
}
