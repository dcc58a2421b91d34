// Finds the hot paths by counting what runs while the firmware plays a recorded game.
import type * as t from '@babel/types';
import type { BoardName } from '../../hardware/boards';
import { configWith, type Config } from '../../hardware/config';
import { wiringPrelude } from '../../hardware/prelude';
import { FakeBoard } from '../../sim/espruino/fake-board';
import { Handheld } from '../../sim/handheld';
import type { Replay } from '../../sim/replay';
import { mapFiles } from '../../sim/session';
import { addCounters, type Heat } from './heat';
import { normalise } from './normalise';
import { locatorFor, withOrigins, type Stage } from './origins';
import recording from './recorded-game.json';
import { parseScript, print } from './syntax';

const { layout, seed, saves, edges } = recording as unknown as Replay;
export const PROFILED_LAYOUT = layout;

/** The modules that take the shortest way to the LEDs, and those that take the longest, by how much each counts. */
const WEIGHTS = [
  ['fc-16', 0.88],
  ['generic', 0.12],
] as const;
/** Work that is not between a press and its picture delays only a press that happens to meet it. */
const UNSEEN_WEIGHT = 0.015;
/** These begin something new, and nobody minds a frame more. */
const UNHURRIED = ['start', 'hold'];
const COMMON_PRESSES = 15;
const USUAL_STEPS = 130;
const MOST_STEPS = 1e7;

/** By the place in the source, which is the same in every layout's program. */
export type Profile = Map<string, number>;

function placeNamer({ maps }: Stage): (node: t.Node) => string {
  const locate = locatorFor(maps);
  return (node) => `${node.type} ${JSON.stringify(locate(node.loc?.start))}`;
}

/**
 * Presses of one button that take about as long are one kind. A kind counts for less than another only if it is very
 * rare, or so long that a step more is felt less.
 */
function weigh(waits: { button: string; steps: number[] }[], unseen: number[], length: number): number[] {
  const kinds = waits.map(({ button, steps }) => `${button} ${Math.round(Math.log2(steps.length))}`);
  const runs = new Array<number>(length).fill(0);
  for (const counter of unseen) runs[counter] += UNSEEN_WEIGHT / waits.length;
  waits.forEach(({ steps }, at) => {
    const alike = kinds.filter((kind) => kind === kinds[at]).length;
    const importance = Math.sqrt((Math.min(1, alike / COMMON_PRESSES) * USUAL_STEPS) / steps.length);
    for (const counter of steps) runs[counter] += importance / new Set(kinds).size / alike;
  });
  return runs;
}

/** The weighted runs of each counter, for the average press. */
function countRuns(config: Config, counted: string, length: number): number[] {
  const waits = [];
  const steps: number[] = [];
  const $count = (counter: number): void => {
    if (steps.push(counter) > MOST_STEPS) throw new Error('it does not stop');
  };

  const options = {
    config,
    program: wiringPrelude(config) + counted,
    seed,
    files: mapFiles(saves, atob),
    storageBytes: 2 ** 20,
  };
  const handheld = new Handheld((board) => new FakeBoard(board, { $count }), options);
  // The power-on is not hot.
  handheld.run(edges[0][0]);
  steps.length = 0;
  for (const [ms, button, pressed] of edges) {
    handheld.run(ms - handheld.board.ms);
    handheld.set(button, pressed === 1);
    const before = steps.length;
    let waited = 0;
    handheld.onLatch = () => (waited = steps.length - before);
    handheld.run(0);
    if (pressed && waited && !UNHURRIED.includes(button)) waits.push({ button, steps: steps.splice(before, waited) });
  }
  const [error] = handheld.board.errors;
  if (error) throw new Error(`in the recorded game the firmware threw ${String(error)}`, { cause: error });
  return weigh(waits, steps, length);
}

export async function profileOf(board: BoardName, stage: Stage): Promise<Profile> {
  const file = parseScript(stage.code);
  await withOrigins(stage, () => normalise(file));
  const places = addCounters(file.program, '$count').map(placeNamer(stage));
  const counted = print(file);

  const profile: Profile = new Map();
  for (const [module, weight] of WEIGHTS) {
    const runs = countRuns(configWith({ board, layout, module }), counted, places.length);
    for (const [place, share] of new Map(places.map((place, at) => [place, weight * runs[at]]))) {
      profile.set(place, (profile.get(place) ?? 0) + share);
    }
  }
  return profile;
}

export function heatIn(stage: Stage, profile: Profile): Heat {
  const placeOf = placeNamer(stage);
  return (node) => (node.loc ? profile.get(placeOf(node)) : undefined);
}
