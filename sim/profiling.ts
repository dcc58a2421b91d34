// The build's profiler. It plays a program that counts its own steps, starting from the title and opening no page.
import { usualLink, type ButtonName } from '../hardware/boards';
import type { Config } from '../hardware/config';
import { LAYOUTS } from '../hardware/layouts';
import { wiringPrelude } from '../hardware/prelude';
import { saveFiles, type Position, type SaveContents } from './bot/save-file';
import { beginSparring } from './bot/sparring';
import { describeError } from './espruino/errors';
import { FakeBoard } from './espruino/fake-board';
import { Handheld } from './handheld';

/** The program calls this with the number of each step. */
export const COUNTER = '$count';

export interface Profile {
  /** The steps between each press and its picture. */
  presses: { button: string; steps: number[] }[];
  /** The other steps of play, and those of power-on and of the ways out of play. */
  unseen: number[];
  outside: number[];
}

/** The program has thrown, after the step with this number. */
export class Thrown extends Error {
  constructor(
    error: unknown,
    readonly lastStep: number,
  ) {
    super(describeError(error));
  }
}

/** `buttons` are tapped in turn, and one with `_` after it is held. */
interface Scenario extends SaveContents {
  buttons: string;
  isMatch?: boolean;
  bounces?: boolean;
}

/** If more steps than this lie between two latches, the second begins another picture. */
const STEPS_WITHIN_PICTURE = 40;
const [TAP_MS, HOLD_MS, BETWEEN_MS, COUNTDOWN_MS] = [35, 450, 130, 900];
const PIECES = 'left left a down left drop right b right down right drop a a left down drop right_ b drop left_ a drop';

function scenariosFor(width: number): Scenario[] {
  const clear = (lines: number): Position => ({
    piece: 'I',
    turns: 1,
    lines: 8,
    score: 9900,
    rows: [0, 1, 2, 3].map((y) => `${(y < 4 - lines ? '.' : '#').padEnd(width - 1, '#')}@`),
  });
  return [
    { buttons: `${PIECES} hold ${PIECES} start` },
    { buttons: PIECES, music: true, bounces: true },
    { buttons: 'left right a b left right a a drop '.repeat(2) + 'drop '.repeat(20), levelsUp: 19 },
    { buttons: 'left a down_ right b drop down_', rules: 'classic', mode: 'sprint' },
    ...[1, 2, 4].map((lines) => ({ buttons: 'drop left_', position: clear(lines), best: [9999] })),
    { buttons: 'drop left_', position: clear(4), mode: 'marathon-150' },
    { buttons: 'drop left_', position: clear(1), mode: 'dig' },
    { buttons: 'left_ drop right_ drop a drop', isMatch: true },
  ];
}

function playScenario(
  plain: Config,
  counted: string,
  { buttons, isMatch, bounces = false, ...save }: Scenario,
  profile: Profile,
): void {
  const config = isMatch ? { ...plain, pins: { ...plain.pins, ...usualLink(plain.board) } } : plain;
  const steps: number[] = [];
  const files = saveFiles({ ...save, layout: config.layout });
  const probes = { [COUNTER]: (counter: number) => steps.push(counter) };
  const handheld = new Handheld((board) => new FakeBoard(board, probes), {
    config,
    program: wiringPrelude(config) + counted,
    seed: 1,
    files,
  });
  handheld.board.onError = (error) => {
    throw new Thrown(error, steps.at(-1)!);
  };
  const partner = isMatch ? beginSparring(handheld) : undefined;
  handheld.run(TAP_MS);
  if (!partner) handheld.tap('start', TAP_MS, COUNTDOWN_MS);
  const screen = handheld.status()?.screen;
  if (screen !== 'play') {
    const place = screen
      ? `on the screen "${screen}"`
      : 'without publishing its status, at the end of firmware/main.ts';
    throw new Error(
      `the build's trial game never reached play. After power-on and Start, the firmware stuck ${place}.`,
    );
  }
  if (!profile.outside.length) profile.outside = steps.slice();
  handheld.bouncing = bounces;

  for (const word of buttons.trim().split(' ')) {
    const button = word.replace('_', '') as ButtonName;
    const latches: number[] = [];
    if (button !== 'drop') partner?.attack(1);
    steps.length = 0;
    handheld.onLatch = () => latches.push(steps.length);
    handheld.set(button, true);
    handheld.run(0);
    const lastOfPicture = latches.find((step, at) => !(latches[at + 1] - step <= STEPS_WITHIN_PICTURE));
    const toPicture = steps.splice(0, lastOfPicture ?? 0);
    handheld.run(word === button ? TAP_MS : HOLD_MS);
    handheld.set(button, false);
    handheld.run(BETWEEN_MS);
    const rest = steps.splice(0);
    if (handheld.status()?.screen !== 'play') {
      profile.outside = profile.outside.concat(toPicture, rest);
      break;
    }
    // Hold is left out of the timed presses, as nobody minds if it takes one frame more.
    if (toPicture.length && button !== 'hold') profile.presses.push({ button, steps: toPicture });
    else rest.push(...toPicture);
    profile.unseen = profile.unseen.concat(rest);
  }
}

export function profilePlay(config: Config, counted: string, scenarios: number): Profile {
  const profile: Profile = { presses: [], unseen: [], outside: [] };
  for (const each of scenariosFor(LAYOUTS[config.layout].well.width).slice(0, scenarios))
    playScenario(config, counted, each, profile);
  return profile;
}
