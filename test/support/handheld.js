import { expect, inject, onTestFinished } from 'vitest';
import { configWith } from '../../hardware/config';
import { isSquare, LAYOUT_NAMES, LAYOUTS } from '../../hardware/layouts';
import { wiringPrelude } from '../../hardware/prelude';
import { CHAINED_BY, CHAINS, FIRST_STRIPS, MODULE_NAMES, STRIP_ORDERS } from '../../hardware/wiring';
import { saveFiles } from '../../sim/bot/save-file';
import { FakeBoard } from '../../sim/espruino/fake-board';
import { Handheld } from '../../sim/handheld';
import { noteOn } from '../../sim/installed';
import { whyNoRig } from '../../sim/rig/images';
import { RigBoard } from '../../sim/rig/rig-board';

export const fake = (options) => new FakeBoard(options);
export function rig(options) {
  const board = new RigBoard(options);
  onTestFinished(() => board.close());
  return board;
}

/** A rig, for `describe.each`. `on` holds the options that put a handheld on it. */
export const rigOf = (board) => ({
  name: `the ${board} rig`,
  on: { backEnd: rig, board },
  missing: Boolean(whyNoRig(board)),
});
export const RIGS = ['pico', 'rp2040'].map(rigOf);
/** The short tests run on the fake and the Pico. The long suite runs them again on the rig that `RIG` names. */
export const SHORT_RIG = rigOf(process.env.RIG ?? 'pico');
const FAKE = { name: 'the fake', on: { backEnd: fake, board: 'pico' }, missing: false };
export const BACK_ENDS = process.env.RIG ? [SHORT_RIG] : [FAKE, SHORT_RIG];
/** For tests that are too slow on a rig for the short suite. The long one runs them on each. */
export const FAKE_OR_RIG = BACK_ENDS[0];

/** By then the first power-on has also made a home for the saves. */
export const TITLE_MS = 1700;

// The compiler takes a second to load, and many test files need only the default builds.
const compiler = () => import('../../tools/build/firmware');
export const programFor = (board = 'pico') => inject('programs')[board];
/** As `flash` stores it. The rigs run this form unless a test gives another. */
export const flashedFor = (board = 'pico') => inject('flashed')[board];
const builds = new Map(
  Object.entries(inject('programs')).map(([board, program]) => [JSON.stringify(configWith({ board })), program]),
);

/** A built file with its config. */
export async function built(choices) {
  const config = configWith(choices);
  const key = JSON.stringify(config);
  if (!builds.has(key)) builds.set(key, (await compiler()).buildFirmware(config));
  return { config, program: await builds.get(key) };
}

const bundles = new Map();

/** Like `built`, but not optimised, which takes a small part of the time. */
export async function bundled(choices) {
  const config = configWith(choices);
  const plain = configWith({ board: config.board, layout: config.layout });
  const key = JSON.stringify(plain);
  if (!bundles.has(key)) bundles.set(key, (await compiler()).bundleFirmware(plain));
  const program = (await bundles.get(key)).replace(wiringPrelude(plain), wiringPrelude(config));
  // Such a program is too long for the Espruino WiFi's own Storage.
  return { config, program, ...(config.board === 'wifi' && { storageBytes: 256 * 1024 }) };
}

export const storedError = ({ config, board }) => noteOn(config.board, board.files, 'error');

/** A handheld that has not yet run. The test fails if it has stored an error by the end, unless it `mayThrow`. */
export function assembled({ backEnd = fake, board, save, files, mayThrow, ...options } = {}) {
  const handheld = new Handheld(backEnd, {
    config: configWith({ board }),
    program: backEnd === rig ? flashedFor(board) : programFor(board),
    seed: 1,
    files: { ...(save && saveFiles(save)), ...files },
    ...options,
  });
  if (!mayThrow) onTestFinished(() => expect(handheld.board.errors?.[0] ?? storedError(handheld)).toBeUndefined());
  return handheld;
}

/** With an earlier release's program, which finds its own saves. */
export const withOldProgram = (program, files) => ({ program: undefined, files: { '.bootcde': program, ...files } });

export function atTitle(options) {
  const handheld = assembled(options);
  handheld.run(TITLE_MS);
  return handheld;
}

/** To ask a rig would plug its cable in. While it counts down, the score's corner is dark. */
const isCountingDown = (handheld) =>
  handheld.board instanceof RigBoard
    ? !region(handheld, 0, 0, 3, 5).join().includes('#')
    : handheld.status().screen === 'countdown';

/** Presses Start, and waits out the countdown if there is one. */
export function start(handheld) {
  handheld.tap('start', 35, handheld.board instanceof RigBoard ? 215 : 135);
  for (let waits = 0; waits < 15 && isCountingDown(handheld); waits++) handheld.run(70);
}

export function inPlay(options) {
  const handheld = atTitle(options);
  start(handheld);
  return handheld;
}

export function taps(handheld, buttons) {
  // Two drops any closer would be one.
  for (const button of buttons.split(' ')) handheld.tap(button, 35, button === 'drop' ? 70 : 35);
}

/** Part of the display, up to but not including `right` and `bottom`. */
export function region(handheld, left, top, right, bottom) {
  const rows = handheld.picture().split('\n');
  return rows.slice(top, bottom).map((row) => row.slice(left, right));
}

export const isDark = (handheld) => !handheld.picture().includes('#');

/** The left edge of the piece, while it is in the top half of the well. */
export function pieceX(handheld) {
  return Math.min(...region(handheld, 0, 10, 10, 22).map((row) => `${row}#`.indexOf('#')));
}

export function latchesDuring(handheld, action) {
  const latches = [];
  handheld.onLatch = (latch) => latches.push(latch);
  action();
  handheld.onLatch = () => {};
  return latches;
}

export function topOut(handheld) {
  for (let piece = 0; piece < 24; piece++) handheld.tap('drop', 20, 85);
  handheld.run(1000);
}

const choicesOf = (layout) => ({
  module: MODULE_NAMES,
  chain: CHAINS.slice(0, layout === '8x8' ? 1 : 2),
  firstStrip: FIRST_STRIPS.slice(0, LAYOUTS[layout].width / 8),
  strips: STRIP_ORDERS.slice(0, LAYOUTS[layout].width / 8),
  chainedBy: CHAINED_BY.slice(0, isSquare(layout) ? 2 : 1),
});

export const EVERY_WIRING = LAYOUT_NAMES.flatMap((layout) =>
  Object.entries(choicesOf(layout)).reduce(
    (wirings, [key, choices]) => wirings.flatMap((wiring) => choices.map((choice) => ({ ...wiring, [key]: choice }))),
    [{ layout }],
  ),
);

/** The pictures of a short visit to the title, the menu, play at both walls, and pause. None is taken close to a fall. */
export function tour(handheld) {
  handheld.run(TITLE_MS);
  return 'a start a left left left left drop right right right right right b right hold drop down start'
    .split(' ')
    .map((button) => [handheld.picture(), handheld.tap(button, 35, button === 'start' ? 250 : 80)][0])
    .concat(handheld.picture());
}
