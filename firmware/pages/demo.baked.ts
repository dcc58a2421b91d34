// The short game that the title plays until the player has one of their own. It is worked out for this layout's well.
import { apply, GameEvent, Input, INPUT_BITS, type Game } from '../core';
import { replayHeadWords, startFromHead, SNAPSHOT_AT, ReplayWord } from '../formats/replay';

const PIECES = 12;
const SEEDS = 12;
const START_LEVEL = 3;
const THINK_MS = 380;
const TAP_MS = 90;
const HOLD_LAST_FRAME_MS = 600;

const { width, height } = BUILD.layout.well;
const head = new Uint8Array(SNAPSHOT_AT);
head.set([width, height, 0, 0, START_LEVEL, 255, 255, 1]);

/** Each step is the time since the step before, and an input. */
type Steps = [number, Input][];

function play(seed: number, steps: Steps): { game: Game; events: number } {
  const game = {} as Game;
  replayHeadWords(head).set([SNAPSHOT_AT, seed], ReplayWord.HeadBytes);
  startFromHead(game, head);
  return { game, events: steps.reduce((all, [ms, input]) => all | apply(game, game.now + ms, input), 0) };
}

function* waysToPlace(): Generator<Steps> {
  for (const turns of [[], [Input.TurnClockwise], [Input.TurnBack], [Input.TurnClockwise, Input.TurnClockwise]]) {
    for (let shift = -width / 2; shift <= width / 2; shift++) {
      const shifts = new Array<Input>(Math.abs(Math.trunc(shift))).fill(shift < 0 ? Input.PressLeft : Input.PressRight);
      const inputs = [...turns, ...shifts, ...(shifts.length ? [Input.ReleaseAll] : []), Input.Drop];
      yield inputs.map((input, at) => [at ? TAP_MS : THINK_MS, input]);
    }
  }
}

/** Rates a well. A low, flat stack without holes rates highest. */
function evaluate({ rows, columnTops, floor, lines }: Game): number {
  const tops = [...columnTops.subarray(1, 1 + width)];
  const holes = tops.flatMap((top, x) => [...rows.subarray(top, floor)].filter((row) => !((row << x) & 0x4000))).length;
  const bumps = tops.slice(1).reduce((sum, top, x) => sum + Math.abs(top - tops[x]), 0);
  return 3 * lines - 9 * holes - bumps + Math.min(...tops);
}

function gameFrom(seed: number) {
  let steps: Steps = [];
  for (let piece = 0; piece < PIECES; piece++) {
    const tried = [...waysToPlace()].map((way) => ({ way, evaluate: evaluate(play(seed, [...steps, ...way]).game) }));
    steps = [...steps, ...tried.reduce((best, next) => (next.evaluate > best.evaluate ? next : best)).way];
  }
  return { seed, steps, ...play(seed, steps) };
}

const best = Array.from({ length: SEEDS }, (_, seed) => gameFrom(seed))
  .filter(({ events }) => !(events & GameEvent.Ended))
  .reduce((one, other) => (other.game.score > one.game.score ? other : one));
replayHeadWords(head).set([best.seed, best.game.now + HOLD_LAST_FRAME_MS], ReplayWord.Seed);
const inputs = Uint16Array.from(best.steps, ([ms, input]) => (ms << INPUT_BITS) | input);

export const DEMO = Uint8Array.from([...head, ...new Uint8Array(inputs.buffer)]);
