import { readFileSync } from 'node:fs';
import type { ButtonName } from '../hardware/boards';
import { Bot } from '../sim/bot/bot';
import type { Move } from '../sim/bot/planner';
import type { Position, SaveContents } from '../sim/bot/save-file';
import { Meter, type Samples } from './meter';
import { DEFAULT_CONFIG, inPlay, jitter, onRig, programFor, TITLE_MS, upperCells } from './rig';

const ACTIONS = {
  left: 'shift',
  right: 'shift',
  a: 'rotate',
  b: 'rotate',
  down: 'soft drop',
  drop: 'hard drop',
  clear: 'hard drop that clears',
};
const PIECES = 24;

/** Rows with two holes each, which the bot can never clear. */
export const rubble = (rows: number): string[] =>
  Array.from({ length: rows }, (_, y) => (y % 2 ? '#.####.###' : '###.####.#'));

/** The bot plays at a quick human pace, with a soft drop and a turn each way added to every piece. */
export async function botPlays(save: SaveContents, config = DEFAULT_CONFIG, pieces = PIECES): Promise<Samples> {
  const handheld = await inPlay(save, config);
  const meter = new Meter(handheld);
  const bot = new Bot(handheld);
  const between = jitter();
  const extra: Move[] = save.levelsUp ? ['a', 'b'] : ['down', 'a', 'b'];
  bot.well = bot.well.withStack(save.position?.rows ?? []);
  bot.rhythm = () => [between(25, 45), between(40, 110)];
  bot.onPress = (action, isAnswered) => meter.expect(ACTIONS[action], isAnswered);
  while (bot.pieces < pieces)
    if (!bot.playPiece(extra)) throw new Error(`the bot lost its game:\n${handheld.picture()}`);
  return meter.samples;
}

/** A turn while a held direction is repeating. */
export async function turnsDuringRepeat(): Promise<Samples> {
  const handheld = await inPlay({ position: { rows: [], piece: 'T' } });
  const meter = new Meter(handheld);
  const between = jitter();
  const shape = (): string => {
    const cells = upperCells(handheld);
    return cells.length === 4 ? cells.map(([x, y]) => [x - cells[0][0], y - cells[0][1]]).join() : '';
  };
  for (let turn = 0; turn < 20; turn++) {
    const side = turn % 2 ? 'left' : 'right';
    handheld.set(side, true);
    handheld.run(between(175, 300));
    const before = shape();
    if (before) meter.expect('rotate', () => ![before, ''].includes(shape()));
    handheld.tap('a');
    handheld.set(side, false);
    handheld.run(40);
  }
  return meter.samples;
}

/** One press in a given position, and optionally a shift pressed straight after it. */
export async function pressIn(position: Position, button: ButtonName, music: boolean): Promise<Samples> {
  const handheld = await inPlay({ position, music, best: [1] });
  const meter = new Meter(handheld);
  handheld.run(60);
  handheld.run(50, () => handheld.board.asleep);
  meter.expect('the press itself', () => true);
  handheld.set(button, true);
  handheld.run(0.5);
  meter.expect('a press 0.5 ms behind it', () => true, { behindAnother: true });
  handheld.set(button === 'drop' ? 'left' : 'hold', true);
  handheld.run(80);
  return meter.samples;
}

export function baselinePlays(): Samples {
  const handheld = onRig(readFileSync(new URL('baseline.js', import.meta.url), 'latin1'));
  const samples: Samples = {};
  handheld.run(1000);
  // Its latches are too far apart to pass for one burst, but it has no timers: every latch answers the last press.
  for (const button of ['down', 'a', 'left', 'drop', 'down', 'a', 'right', 'drop'] as const) {
    const edgeMs = handheld.board.ms;
    const sample = { ms: 0, latches: 0, idleLatches: 0, bytes: 0 };
    handheld.onLatch = ({ bytes, changes }) => {
      sample.ms = handheld.board.ms - edgeMs;
      sample.latches++;
      sample.idleLatches += Number(!changes.length);
      sample.bytes += bytes.length;
    };
    handheld.tap(button, 600, 10);
    (samples[ACTIONS[button]] ??= []).push(sample);
  }
  return samples;
}

/** Start on the title, in play and in pause. */
export async function startPresses(): Promise<Samples> {
  const handheld = onRig(await programFor(DEFAULT_CONFIG));
  const meter = new Meter(handheld);
  handheld.run(TITLE_MS);
  for (const action of ['new game', 'pause', 'go on']) {
    meter.expect(action, () => true);
    handheld.tap('start', 35, 165);
  }
  return meter.samples;
}
