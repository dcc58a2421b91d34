// Finds the hot paths, by counting what runs while the firmware is played in the simulator.
import type { BoardName } from '../../hardware/boards';
import { configWith } from '../../hardware/config';
import type { LayoutName } from '../../hardware/layouts';
import { profilePlay, type Profile } from '../../sim/profiling';
import { LEAST_RUNS_IN_PLAY, RUN_OUTSIDE_PLAY } from './heat';

/** The modules that take the shortest way to the LEDs, and those that take the longest, with how much each counts, and its drills. */
const WIRINGS = [
  ['fc-16', 0.9, Infinity],
  ['generic', 0.1, 1],
] as const;
/** Work that is not between a press and its picture delays only a press that happens to meet it. */
const UNSEEN_WEIGHT = 0.01;
const USUAL_STEPS = 130;
const COMMON_PRESSES = 6;

/**
 * Presses of one button that take about as long are one kind. A kind counts for less than another only if it is rare,
 * or so long that a step more is felt less.
 */
function weigh({ presses, unseen, outside }: Profile, length: number): number[] {
  const kinds = presses.map(({ button, steps }) => `${button} ${Math.round(Math.log2(steps.length))}`);
  const kindCount = new Set(kinds).size;
  const runs = new Array<number>(length).fill(0);
  presses.forEach(({ steps }, at) => {
    const alike = kinds.filter((kind) => kind === kinds[at]).length;
    const importance = Math.sqrt((Math.min(1, alike / COMMON_PRESSES) * USUAL_STEPS) / steps.length);
    for (const counter of steps) runs[counter] += importance / kindCount / alike;
  });
  for (const counter of unseen) runs[counter] += UNSEEN_WEIGHT / presses.length;
  for (const counter of outside) runs[counter] += RUN_OUTSIDE_PLAY;
  for (const counter of new Set(unseen)) runs[counter] = Math.max(runs[counter], 1.1 * LEAST_RUNS_IN_PLAY);
  return runs;
}

/** A `Measure`, for this board and layout. */
export function countRuns(board: BoardName, layout: LayoutName, counted: string, length: number): number[] {
  const shares = WIRINGS.map(([module, share, scenarios]) =>
    weigh(profilePlay(configWith({ board, layout, module }), counted, scenarios), length).map((runs) => share * runs),
  );
  return shares.reduce((sums, runs) => sums.map((sum, at) => sum + runs[at]));
}
