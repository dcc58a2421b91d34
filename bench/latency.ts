import { readFileSync } from 'node:fs';
import { BUTTONS, spiDevice, type ButtonName } from '../hardware/boards';
import type { Config } from '../hardware/config';
import { Bot } from '../sim/bot/bot';
import type { Move } from '../sim/bot/planner';
import type { Position, SaveContents } from '../sim/bot/save-file';
import type { Handheld } from '../sim/handheld';
import { Meter, type Samples } from './meter';
import { inPlay, jitter, onRig, programFor, TITLE_MS, upperCells } from './rig';

const ACTIONS = {
  left: 'move',
  right: 'move',
  a: 'turn',
  b: 'turn',
  down: 'soft drop',
  drop: 'hard drop',
  clear: 'clear',
};
const PIECES = 48;

/** Between a release and the next press. */
export type Waits = [leastMs: number, mostMs: number];
const QUICK: Waits = [40, 110];

/** Rows with two holes each, which the bot can never clear. */
export const rubble = (rows: number): string[] =>
  Array.from({ length: rows }, (_, y) => (y % 2 ? '#.####.###' : '###.####.#'));

export function metered(bot: Bot, handheld: Handheld, rhythm = 0, waits = QUICK): Meter {
  const meter = new Meter(handheld);
  const between = jitter(rhythm);
  bot.rhythm = () => [between(25, 45), between(...waits)];
  bot.onPress = (action, isAnswered) => meter.expect(ACTIONS[action], isAnswered);
  return meter;
}

async function meteredBot(config: Config, save: SaveContents, rhythm = 0): Promise<[Bot, Meter, Handheld]> {
  const handheld = await inPlay(config, save);
  const bot = new Bot(handheld);
  bot.well = bot.well.withStack(save.position?.rows ?? []);
  return [bot, metered(bot, handheld, rhythm), handheld];
}

export function playPieces(
  bot: Bot,
  meter: Meter,
  handheld: Handheld,
  firstMoves: () => Move[],
  isBeaten = () => false,
): Samples {
  while (bot.pieces < PIECES && bot.playPiece(firstMoves()));
  if (bot.pieces < PIECES && !isBeaten()) throw new Error(`the bot lost its game:\n${handheld.picture()}`);
  return meter.samples;
}

/** The bot plays at a quick human pace, with a soft drop and a turn each way added to every piece. */
export async function botPlays(config: Config, save: SaveContents, rhythm = 0): Promise<Samples> {
  const [bot, meter, handheld] = await meteredBot(config, save, rhythm);
  const firstMoves = (): Move[] => (save.levelsUp ? [bot.pieces % 2 ? 'a' : 'left', 'b'] : ['down', 'a', 'b']);
  return playPieces(bot, meter, handheld, firstMoves);
}

/** The first press on each piece is timed, at any moment of its fall. A clear's curtain outlasts the fall. */
export async function pressesDuringFall(config: Config, levelsUp: number, fallMs: number): Promise<Samples> {
  const [bot, meter, handheld] = await meteredBot(config, { levelsUp });
  const between = jitter();
  const tap = handheld.tap.bind(handheld);
  let last = { action: '', isAnswered: () => false };
  bot.onPress = (action, isAnswered) => {
    meter.expect(last.action === 'drop' ? ACTIONS[action] : 'later', isAnswered);
    last = { action, isAnswered };
  };
  bot.rhythm = () => [20, 20];
  handheld.tap = (button, ...times) => {
    if (button === 'drop') {
      handheld.set('drop', true);
      handheld.run(100, last.isAnswered);
      handheld.run(between(0, fallMs));
    } else {
      tap(button, ...times);
      handheld.set('drop', false);
      handheld.run(15);
    }
  };
  return playPieces(bot, meter, handheld, () => [bot.pieces % 2 ? 'a' : 'left']);
}

export async function turnsDuringRepeat(config: Config): Promise<Samples> {
  const handheld = await inPlay(config, { position: { rows: [], piece: 'T' } });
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
    if (before) meter.expect('turn', () => ![before, ''].includes(shape()));
    handheld.tap('a');
    handheld.set(side, false);
    handheld.run(40);
  }
  return meter.samples;
}

export function timePress(handheld: Handheld, button: ButtonName, heldMs = 150): Samples {
  const meter = new Meter(handheld);
  const before = handheld.picture();
  meter.expect('press', () => handheld.picture() !== before);
  handheld.tap(button, heldMs);
  return meter.samples;
}

/** One drop in a given position, with music on and a record to beat. */
export async function dropIn(config: Config, position: Position, mode: SaveContents['mode']): Promise<Samples> {
  const handheld = await inPlay(config, { position, mode, music: true, best: [1] });
  handheld.run(100, () => handheld.board.asleep);
  return timePress(handheld, 'drop');
}

/** A piece is shifted onto a ledge, along it and off it, and is then dropped softly and turned on the floor. */
export async function pressesOnGround(config: Config): Promise<Samples> {
  const handheld = await inPlay(config, { position: { piece: 'T', rows: new Array<string>(19).fill('###.......') } });
  const time = (button: ButtonName): number[] => {
    handheld.run(40);
    handheld.run(100, () => handheld.board.asleep);
    return timePress(handheld, button, 35).press;
  };
  const move = (['left', 'left', 'right', 'right', 'right'] as const).flatMap(time);
  handheld.tap('down', 1000);
  return { move, turn: (['a', 'a', 'b'] as const).flatMap(time) };
}

/** Into the slot of a T-spin triple, which every earlier kick misses. */
export async function turnByLastKick(config: Config): Promise<Samples> {
  const rows = ['##@.......', '#@@@......', '#.########', '#..#######', '#.########', '.#........'];
  const handheld = await inPlay(config, { position: { piece: 'T', rows } });
  handheld.run(100, () => handheld.board.asleep);
  return timePress(handheld, 'a');
}

export async function startPress(config: Config): Promise<Samples> {
  const handheld = onRig(config, await programFor(config));
  handheld.run(TITLE_MS);
  handheld.run(200, () => handheld.board.asleep);
  return timePress(handheld, 'start');
}

/** Its latches are too far apart to pass for one burst, but it has no timers: every latch answers the press. */
export function baselineMoves(config: Config): number {
  const { pins } = config;
  const buttons = BUTTONS.slice(0, 5).map((button) => pins[button]);
  const wiring = `var SPI=${spiDevice(config.board, pins)},SCK=${pins.sck},MOSI=${pins.mosi},CS=${pins.cs},PINS=[${buttons.join()}];`;
  const handheld = onRig(config, wiring + readFileSync(new URL('baseline.js', import.meta.url), 'latin1'));
  handheld.run(TITLE_MS);
  const edgeMs = handheld.board.ms;
  let lastMs = NaN;
  handheld.onLatch = () => (lastMs = handheld.board.ms);
  handheld.tap('left', 900);
  return lastMs - edgeMs;
}
