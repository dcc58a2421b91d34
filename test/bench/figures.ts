// The rows of the table in docs/performance.md.
import type { Config } from '../../hardware/config';
import type { Position } from '../../sim/bot/save-file';
import { firmwareFor } from '../../tools/build/cache';
import { baselineMoves, botPlays, dropIn, pressesOnGround, rubble, turnByLastKick } from './latency';
import { botPlaysMatch, dropsUnderGarbage } from './match';
import { leastFreeBlocks } from './memory';
import type { Samples } from '../../sim/meter';
import { programFor } from './rig';
import { checkpointMs, makingRoomMs, unsafeResultMs } from './saving';
import { awakePercent, bootMs } from './timing';

type Runs = Promise<Samples>[];

const fourLinesUnder = (rows: string[]): Position => ({
  piece: 'I',
  turns: 1,
  lines: 8,
  rows: [...rows.map((row) => `${row.slice(0, 9)}.`), ...new Array<string>(4).fill('#########@')],
});

function once<Value>(work: () => Value): () => Value {
  let value: Value;
  return () => (value ??= work());
}

/** The median, the 95th percentile and the worst, of these actions together. */
async function spread(runs: Runs, ...actions: string[]): Promise<string> {
  const times = (await Promise.all(runs)).flatMap((samples) => actions.flatMap((action) => samples[action] ?? []));
  times.sort((a, b) => a - b);
  return `${[0.5, 0.95, 1].map((share) => times[Math.ceil(share * times.length) - 1].toFixed(1)).join(' / ')} ms`;
}

export function figuresFor(config: Config): Record<string, () => Promise<string>> {
  const high: Position = { piece: 'T', rows: rubble(12), next: 'LJSO', score: 10_000 };
  const games = once(() => [botPlays(config, {}), botPlays(config, { music: true, position: high }, 1)]);
  const fourLines = () => [0, 16].map((rows) => dropIn(config, fourLinesUnder(rubble(rows)), 'marathon'));
  const match = once(() => [botPlaysMatch(config, 1)]);
  const whole = async (figure: Promise<number> | number, unit: string) => `${(await figure).toFixed()} ${unit}`;

  return {
    'move, soft drop': () => spread(games(), 'move', 'soft drop'),
    turn: () => spread(games(), 'turn'),
    'hard drop': () => spread(games(), 'hard drop'),
    'a clear of any size': () => spread([...games(), ...fourLines()], 'clear', 'press'),
    'a rise of garbage': () => spread([...match(), dropsUnderGarbage(config)], 'rise', 'press'),
    'a move or turn at level 15 or 20': () =>
      spread(
        [14, 19].map((levelsUp) => botPlays(config, { levelsUp })),
        'move',
        'turn',
      ),
    'a move or turn on the ground': () =>
      spread([pressesOnGround(config), turnByLastKick(config)], 'move', 'turn', 'press'),
    'a move or turn in a match': () => spread(match(), 'move', 'turn'),
    'a move or turn with the slowest wiring': () =>
      spread([botPlays({ ...config, module: 'generic', strips: 'serpentine' }, {})], 'move', 'turn'),
    'a move in the plain baseline': () => whole(baselineMoves(config), 'ms'),
    'power-on to the title': () => whole(bootMs(config), 'ms'),
    'awake at level 1': async () => `${(await awakePercent(config, {})).toFixed(1)}%`,
    'saving: a result until it is safe; a checkpoint': async () =>
      `${await whole(unsafeResultMs(config), 'ms')}; ${await whole(checkpointMs(config), 'ms')}`,
    'making room in the saves': () => whole(makingRoomMs(config), 'ms'),
    'the least free memory': async () => `${Math.min(...Object.values(await leastFreeBlocks(config)))} blocks`,
    'bytes: on the board; in dist/': async () =>
      `${(await programFor(config)).length}; ${(await firmwareFor(config)).length}`,
  };
}
