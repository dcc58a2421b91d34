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
const presses = edges.filter(([, , pressed]) => pressed).length;
export const PROFILED_LAYOUT = layout;

/** The modules that take the shortest way to the LEDs, and those that take the longest, by how much each counts. */
const WEIGHTS = [
  ['fc-16', 0.8],
  ['generic', 0.2],
] as const;
/** Work between a press and its picture counts in full at this many steps, and for more as the wait grows. */
const USUAL_STEPS = 100;
/** Any other work delays only a press that happens to meet it. */
const UNSEEN_WEIGHT = 0.1;
const MOST_STEPS = 1e7;

/** By the place in the source, which is the same in every layout's program. */
export type Profile = Map<string, number>;

function placeNamer({ maps }: Stage): (node: t.Node) => string {
  const locate = locatorFor(maps);
  return (node) => `${node.type} ${JSON.stringify(locate(node.loc?.start))}`;
}

/** The weighted runs of each counter, for the average press. */
function countRuns(config: Config, counted: string, length: number): number[] {
  const runs = new Array<number>(length).fill(0);
  const steps: number[] = [];
  const tally = (weight: number, counters: number[]): void => {
    for (const counter of counters) runs[counter] += weight / presses;
  };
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
  for (const [at, [ms, button, pressed]] of edges.entries()) {
    handheld.run(ms - handheld.board.ms);
    // The power-on is not hot.
    tally(at && UNSEEN_WEIGHT, steps.splice(0));
    handheld.set(button, pressed === 1);
    let waited = 0;
    handheld.onLatch = () => (waited = steps.length);
    handheld.run(0);
    tally((waited / USUAL_STEPS) ** +(process.env.EX ?? 0.5), steps.splice(0, waited));
  }
  const [error] = handheld.board.errors;
  if (error) throw new Error(`in the recorded game the firmware threw ${String(error)}`, { cause: error });
  return runs;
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
