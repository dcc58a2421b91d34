// Finds the hot paths by counting what runs while the firmware plays a recorded game.
import type * as t from '@babel/types';
import { usualLink, type BoardName, type ButtonName } from '../../hardware/boards';
import { configWith, type Config } from '../../hardware/config';
import { wiringPrelude } from '../../hardware/prelude';
import { mapFiles, type Files } from '../../stored/files';
import { Opponent } from '../../sim/bot/opponent';
import { saveFiles, type SaveContents } from '../../sim/bot/save-file';
import { beginSparring } from '../../sim/bot/sparring';
import { FakeBoard } from '../../sim/espruino/fake-board';
import { Handheld } from '../../sim/handheld';
import type { PowerOnReplay } from '../../stored/old/replay-1';
import { addCounters, LEAST_RUNS_IN_PLAY, RUN_OUTSIDE_PLAY, type Heat } from './heat';
import { normalise } from './normalise';
import { locatorFor, withOrigins, type Stage } from './origins';
import recording from './recorded-game.json';
import { parseScript, print } from './syntax';

const { layout, seed, saves, edges } = recording as unknown as PowerOnReplay;
export const PROFILED_LAYOUT = layout;

/** The modules that take the shortest way to the LEDs, and those that take the longest, by how much each counts. */
const WEIGHTS = [
  ['fc-16', 0.88],
  ['generic', 0.12],
] as const;
/** Work that is not between a press and its picture delays only a press that happens to meet it. */
const UNSEEN_WEIGHT = 0.01;
/** A match adds little between a press and its picture, so it only tips the scales. */
const MATCH_WEIGHT = 0.002;
const COMMON_PRESSES = 15;
const USUAL_STEPS = 130;
/** Played with the recorded edges. */
const OTHER_GAMES: SaveContents[] = [
  { levelsUp: 19, music: true },
  { rules: 'classic', mode: 'sprint', levelsUp: 15 },
];
/** Only the bot clears lines in these. They have goals to count down, and one a score too long to show whole. */
const GAMES_OF_BOT: SaveContents[] = [
  { mode: 'marathon-150', position: { piece: 'T', rows: [], score: 10000 } },
  { mode: 'dig' },
];
/** These games have the slowest presses of all, so whatever they run counts for at least this. */
const LEAST_RUNS_IN_OTHER_GAMES = 0.01;
const BOT_WAITS_MS = 1500;
const BOT_PLAYS_MS = 15000;
/** At most. In a match, the meters follow. */
const LATCHES_A_PICTURE = 8;
const RISES = 9;
const RARE_RUNS = 3;
/** So that presses come while the firmware is busy. */
const SLOW_LATCH_MS = 2;

/** By the place in the source, which is the same in every layout's program. */
export type Profile = Map<string, number>;

/** The steps between a press and its picture. */
interface Wait {
  button: string;
  steps: number[];
}

function placeNamer({ maps }: Stage): (node: t.Node) => string {
  const locate = locatorFor(maps);
  return (node) => `${node.type} ${JSON.stringify(locate(node.loc?.start))}`;
}

/**
 * Presses of one button that take about as long are one kind. A kind counts for less than another only if it is very
 * rare, or so long that a step more is felt less.
 */
function weigh(waits: Wait[], unseen: number[], length: number): number[] {
  const kinds = waits.map(({ button, steps }) => `${button} ${Math.round(Math.log2(steps.length))}`);
  const kindCount = new Set(kinds).size;
  const runs = new Array<number>(length).fill(0);
  for (const counter of unseen) runs[counter] += UNSEEN_WEIGHT / waits.length;
  waits.forEach(({ steps }, at) => {
    const alike = kinds.filter((kind) => kind === kinds[at]).length;
    const importance = Math.sqrt((Math.min(1, alike / COMMON_PRESSES) * USUAL_STEPS) / steps.length);
    for (const counter of steps) runs[counter] += importance / kindCount / alike;
  });
  return runs;
}

/** At the title, with every step noted in `steps`. */
function switchOn(config: Config, counted: string, files: Files, steps: number[]): Handheld<FakeBoard> {
  const $count = (counter: number): void => void steps.push(counter);
  const options = { config, program: wiringPrelude(config) + counted, seed, files };
  const handheld = new Handheld((board) => new FakeBoard(board, { $count }), options);
  handheld.run(edges[0][0]);
  return handheld;
}

/** The counters that the same edges bring to run again and again in another game, with contacts that bounce. */
function countersInPlay(config: Config, counted: string, save: SaveContents): number[] {
  const steps: number[] = [];
  const handheld = switchOn(config, counted, saveFiles(save), steps);
  const runs = new Map<number, number>();
  handheld.bouncing = true;
  handheld.board.latchMs = SLOW_LATCH_MS;
  for (const [ms, button, pressed] of edges) {
    handheld.run(Math.max(0, ms - handheld.board.ms));
    const done = steps.splice(0);
    if (handheld.status()?.screen === 'play')
      for (const counter of done) runs.set(counter, (runs.get(counter) ?? 0) + 1);
    steps.length = 0;
    handheld.set(button, pressed === 1);
  }
  return [...runs].flatMap(([counter, count]) => (count > RARE_RUNS ? counter : []));
}

/** The runs of each counter for a press, as the bot plays. Through a looped cable that is a match against itself. */
function runsOfBot(config: Config, counted: string, save: SaveContents): Map<number, number> {
  const steps: number[] = [];
  const handheld = switchOn(config, counted, saveFiles({ ...save, ghost: false }), steps);
  handheld.board.onCable = (bytes) => handheld.board.receiveFromCable(bytes);
  handheld.run(BOT_WAITS_MS);
  handheld.tap('start', 35, BOT_WAITS_MS);
  steps.length = 0;
  const bot = new Opponent(handheld, 'hard');
  let presses = 0;
  bot.onPress = () => presses++;
  for (let ms = 0; ms < BOT_PLAYS_MS; ms += 10) {
    bot.update(() => true);
    handheld.run(10);
  }
  const runs = new Map<number, number>();
  for (const counter of steps) runs.set(counter, (runs.get(counter) ?? 0) + 1 / presses);
  return runs;
}

/** Takes out of `steps` those that lead from the edge to the last latch of its picture. */
function stepsToPicture(handheld: Handheld, steps: number[], button: ButtonName, isPressed: boolean): number[] {
  handheld.set(button, isPressed);
  const before = steps.length;
  const latches: number[] = [];
  handheld.onLatch = () => latches.push(steps.length - before);
  handheld.run(0);
  return steps.splice(before, latches.slice(0, LATCHES_A_PICTURE).at(-1) ?? 0);
}

/** Drops at which a row of garbage rises, spread over the well. `steps` is left with the rest of the match. */
function waitsForRises(config: Config, counted: string, steps: number[]): Wait[] {
  const handheld = switchOn({ ...config, pins: { ...config.pins, ...usualLink(config.board) } }, counted, {}, steps);
  const partner = beginSparring(handheld);
  steps.length = 0;
  return Array.from({ length: RISES }, (_, rise) => {
    partner.attack(1);
    handheld.tap((['left', 'right', 'a'] as const)[rise % 3], 400, 700);
    const wait = { button: 'drop under garbage', steps: stepsToPicture(handheld, steps, 'drop', true) };
    handheld.set('drop', false);
    return wait;
  });
}

/** The weighted runs of each counter, for the average press in play. Nobody minds a frame more for Hold. */
function countRuns(config: Config, program: string, length: number): number[] {
  const inMatch: number[] = [];
  const waits = waitsForRises(config, program, inMatch);
  const steps: number[] = [];
  const handheld = switchOn(config, program, mapFiles(saves, atob), steps);
  const outside = steps.splice(0);
  const isInPlay = (): boolean => handheld.status()?.screen === 'play';
  for (const [ms, button, pressed] of edges) {
    const counted = steps.length;
    const wasInPlay = isInPlay();
    steps.length = counted;
    handheld.run(ms - handheld.board.ms);
    const wait = stepsToPicture(handheld, steps, button, pressed === 1);
    if (!wasInPlay || button === 'start') outside.push(...wait, ...steps.splice(counted));
    else if (pressed && wait.length && button !== 'hold') waits.push({ button, steps: wait });
    else steps.push(...wait);
  }
  const [error] = handheld.board.errors;
  if (error) throw new Error(`in the recorded game the firmware threw ${String(error)}`, { cause: error });
  if (!isInPlay()) throw new Error('the recorded game has lost its way through the screens: it must end in play');
  const runs = weigh(waits, [...steps, ...inMatch], length);
  for (const counter of outside) runs[counter] += RUN_OUTSIDE_PLAY;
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
  const alone = configWith({ board, layout });
  const alsoInPlay = [
    ...OTHER_GAMES.flatMap((save) => countersInPlay(alone, counted, save)),
    ...GAMES_OF_BOT.flatMap((save) => [...runsOfBot(alone, counted, save).keys()]),
  ];
  for (const counter of alsoInPlay) {
    profile.set(places[counter], Math.max(profile.get(places[counter])!, LEAST_RUNS_IN_OTHER_GAMES));
  }
  for (const [counter, runs] of runsOfBot(configWith({ board, layout, pins: usualLink(board) }), counted, {})) {
    profile.set(places[counter], Math.max(LEAST_RUNS_IN_PLAY, profile.get(places[counter])! + MATCH_WEIGHT * runs));
  }
  return profile;
}

export function heatIn(stage: Stage, profile: Profile): Heat {
  const placeOf = placeNamer(stage);
  return (node) => (node.loc ? profile.get(placeOf(node)) : undefined);
}
