import { readFileSync } from 'node:fs';
import { BUTTONS, spiDevice, type ButtonName } from '../../hardware/boards';
import type { Config } from '../../hardware/config';
import { Bot } from '../../sim/bot/bot';
import type { Move } from '../../sim/bot/planner';
import type { Position, SaveContents } from '../../sim/bot/save-file';
import type { Handheld } from '../../sim/handheld';
import { Meter, type Samples } from '../../sim/meter';
import { inPlay, jitter, onRig, TITLE_MS } from './rig';

const ACTIONS = {
  left: 'move',
  right: 'move',
  a: 'turn',
  b: 'turn',
  down: 'soft drop',
  drop: 'hard drop',
  clear: 'clear',
};
const PIECES = 36;

/** Rows with two holes each, which the bot can never clear. */
export const rubble = (rows: number): string[] =>
  Array.from({ length: rows }, (_, y) => (y % 2 ? '#.####.###' : '###.####.#'));

export function metered(bot: Bot, handheld: Handheld, rhythm = 0): Meter {
  const meter = new Meter(handheld);
  const between = jitter(rhythm);
  bot.rhythm = () => [between(25, 45), between(40, 110)];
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
