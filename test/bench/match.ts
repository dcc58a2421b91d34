// The handheld in a match, against a script that keeps the cable as busy as a quick player would.
import { usualLink } from '../../hardware/boards';
import type { Config } from '../../hardware/config';
import { LAYOUTS } from '../../hardware/layouts';
import { Bot } from '../../sim/bot/bot';
import { attackingEvaluation, type Move } from '../../sim/bot/planner';
import { SparringPartner } from '../../sim/bot/sparring';
import type { Handheld } from '../../sim/handheld';
import type { RigBoard } from '../../sim/rig/rig-board';
import { metered, playPieces, timePress } from './latency';
import type { Samples } from '../../sim/meter';
import { COUNTDOWN_MS, onRig, programFor, TITLE_MS } from './rig';

const FRAME_EVERY_MS = 205;
/** A frame straight after another can overflow the RP2040's port, so an attack may need the next. */
const ATTACK_ARRIVES_MS = FRAME_EVERY_MS + 10;
/** Its stack changes with two pieces a second. */
const FRAMES_A_PIECE = 2.5;
const PIECES_AN_ATTACK = 6;
/** Their rows, in turn. */
const ATTACKS = [2, 1, 4, 1];
/** It spares a stack that would pass this height, so that the bot lasts. */
const HIGHEST_STACK = 14;

interface Sparring {
  handheld: Handheld<RigBoard>;
  partner: SparringPartner;
}

const areRowsWaiting = (handheld: Handheld): boolean => {
  const { x, y, height } = LAYOUTS[handheld.config.layout].widgets.waiting!;
  return handheld.lit(x, y + height - 1);
};

function expectRowsWaiting(handheld: Handheld): void {
  if (!areRowsWaiting(handheld)) throw new Error(`the attack has not arrived:\n${handheld.picture()}`);
}

async function inMatch(plain: Config, { sessionId = 1, music = false, attacks = false } = {}): Promise<Sparring> {
  const config = { ...plain, pins: { ...plain.pins, ...usualLink(plain.board) } };
  const handheld = onRig(config, await programFor(config), { music });
  const { board } = handheld;
  const partner = new SparringPartner(handheld, sessionId);
  let frames = 0;
  const run = handheld.run.bind(handheld);
  handheld.run = (ms, done) => {
    const end = board.ms + ms;
    while (FRAME_EVERY_MS * frames <= end) {
      if (run(Math.max(0, FRAME_EVERY_MS * frames - board.ms), done)) return true;
      const pieces = ++frames / FRAMES_A_PIECE;
      const rows = attacks && pieces % PIECES_AN_ATTACK === 0 && ATTACKS[(pieces / PIECES_AN_ATTACK) % ATTACKS.length];
      partner.height = 2 + (Math.floor(pieces) % 2);
      if (rows && partner.canAttack && !areRowsWaiting(handheld) && partner.rivalHeight + rows <= HIGHEST_STACK)
        partner.attack(rows);
      else partner.send();
    }
    return run(Math.max(0, end - board.ms), done);
  };
  handheld.run(config.board === 'wifi' ? 2 * TITLE_MS : TITLE_MS);
  handheld.tap('start', 35, COUNTDOWN_MS + 300);
  return { handheld, partner };
}

/** The ticket chooses the pieces, and an even one brings music. Drops at which garbage rises are a kind of their own. */
export async function botPlaysMatch(config: Config, sessionId: number): Promise<Samples> {
  const { handheld, partner } = await inMatch(config, { sessionId, music: sessionId % 2 === 0, attacks: true });
  const bot = new Bot(handheld);
  const meter = metered(bot, handheld, sessionId);
  const { onPress } = bot;
  bot.evaluate = attackingEvaluation;
  bot.isOut = () => partner.isRivalOut;
  bot.wellsAfterLock = (well) => [
    well,
    ...[1, 2, 3, 4].flatMap((rows) => Array.from({ length: well.width }, (_, hole) => well.withGarbage(rows, hole))),
  ];
  bot.onPress = (action, isAnswered) =>
    action === 'drop' && areRowsWaiting(handheld) ? meter.expect('rise', isAnswered) : onPress(action, isAnswered);
  // Every match begins at the same moment, so its first press would always meet the same work.
  handheld.run(bot.rhythm()[1]);
  const firstMoves = (): Move[] => ['down', 'a', 'b'];
  // Garbage can beat the bot. The match counts as far as it went.
  const isBeaten = (): boolean => partner.isRivalOut;
  return playPieces(bot, meter, handheld, firstMoves, isBeaten);
}

/** The most rows that can rise, twice over. */
export async function dropsUnderGarbage(config: Config): Promise<Samples> {
  const { handheld, partner } = await inMatch(config);
  const times = (['left', 'right'] as const).flatMap((side) => {
    partner.attack(8);
    handheld.run(ATTACK_ARRIVES_MS);
    handheld.tap(side, 400, 300);
    handheld.run(100, () => handheld.board.asleep);
    expectRowsWaiting(handheld);
    return timePress(handheld, 'drop').press;
  });
  return { press: times };
}
