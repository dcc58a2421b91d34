// Prints the tables of docs/performance.md. Words on the command line choose the rows whose names hold them.
import { configWith } from '../hardware/config';
import type { Position } from '../sim/bot/save-file';
import { whyNoRig } from '../sim/rig/images';
import { baselinePlays, botPlays, pressIn, rubble, startPresses, turnsDuringRepeat } from './latency';
import type { Samples } from './meter';
import { DEFAULT_CONFIG, programFor } from './rig';
import { awakePercent, mostBlocks, bootMs, gravityError, repeatPeriod } from './timing';

const SLOWEST_WIRING = configWith({ board: 'rp2040', module: 'generic', strips: 'serpentine' });

const quad = (above: string[]): Position => ({
  piece: 'I',
  turns: 1,
  lines: 8,
  rows: [...above.map((row) => `${row.slice(0, 9)}.`), ...new Array<string>(4).fill('#########@')],
});
const FIFTH_KICK: Position = {
  piece: 'T',
  rows: ['##........', '#.@.......', '#@@@......', '#.########', '#..#######', '#.########'],
};

const LATENCIES: Record<string, () => Samples | Promise<Samples>> = {
  'level 1': () => botPlays({}),
  'high stack': () => botPlays({ position: { piece: 'T', rows: rubble(12), next: 'LJSO' } }),
  'music on': () => botPlays({ music: true }),
  'level 15': () => botPlays({ levelsUp: 14 }),
  'level 20': () => botPlays({ levelsUp: 19 }),
  'held repeat': turnsDuringRepeat,
  'four lines, music': () => pressIn(quad([]), 'drop', true),
  'four lines, 16 high, music': () => pressIn(quad(rubble(12)), 'drop', true),
  'fifth kick, music': () => pressIn(FIFTH_KICK, 'a', true),
  Start: startPresses,
  'slowest wiring': () => botPlays({}, SLOWEST_WIRING, 10),
  baseline: baselinePlays,
};

const fixed = (value: number, digits = 1): string => value.toFixed(digits);

const FIGURES: Record<string, () => Promise<string>> = {
  ...Object.fromEntries(
    [1, 8, 15, 20].map((level) => [
      `gravity error, level ${level}`,
      async () => `${fixed(await gravityError({ levelsUp: level - 1 }), 2)}%`,
    ]),
  ),
  'gravity error, Classic level 9': async () => `${fixed(await gravityError({ rules: 'classic', levelsUp: 9 }), 2)}%`,
  'repeat period, set to 33 ms': async () => `${fixed(await repeatPeriod(), 2)} ms`,
  'awake at level 1': async () => `${fixed(await awakePercent({}))}%`,
  'awake at level 1, ghost off': async () => `${fixed(await awakePercent({ ghost: false }))}%`,
  'awake at level 1, music on': async () => `${fixed(await awakePercent({ music: true }))}%`,
  'power-on to title': async () => `${fixed(await bootMs(), 0)} ms`,
  'file size': async () => `${(await programFor(DEFAULT_CONFIG)).length} bytes`,
  'variable blocks': async () => `${await mostBlocks()}`,
  'variable blocks, slowest wiring': async () => `${await mostBlocks(SLOWEST_WIRING)}`,
};

const row = (...cells: (string | number)[]): void => console.log(`| ${cells.join(' | ')} |`);

function header(...titles: string[]): void {
  console.log();
  row(...titles);
  row(...titles.map(() => '---'));
}

function chosen<Value>(table: Record<string, Value>): [string, Value][] {
  const words = process.argv.slice(2);
  return Object.entries(table).filter(([name]) => !words.length || words.some((word) => name.includes(word)));
}

if (whyNoRig()) {
  console.error(`error: ${whyNoRig()}`);
  process.exit(1);
}

header('Scenario', 'Action', 'Presses', 'Median ms', 'p95 ms', 'Max ms', 'Latches', 'Bytes', 'Idle latches');
for (const [scenario, run] of chosen(LATENCIES)) {
  for (const [action, samples] of Object.entries(await run())) {
    const times = samples.map(({ ms }) => ms).sort((a, b) => a - b);
    const quantiles = [0.5, 0.95, 1].map((share) => fixed(times[Math.ceil(share * times.length) - 1]));
    const sum = (key: 'latches' | 'bytes' | 'idleLatches'): number =>
      samples.reduce((total, sample) => total + sample[key], 0);
    const idle = `${fixed((100 * sum('idleLatches')) / sum('latches'), 0)}%`;
    row(
      scenario,
      action,
      times.length,
      ...quantiles,
      fixed(sum('latches') / times.length),
      fixed(sum('bytes') / times.length, 0),
      idle,
    );
  }
}

header('Figure', 'Value');
for (const [figure, measure] of chosen(FIGURES)) row(figure, await measure());
