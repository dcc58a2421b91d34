// The handheld in a match, against a script that keeps the cable as busy as a quick player would.
import { Field, FRAME_BYTES } from '../firmware/formats/frame';
import { usualLink } from '../hardware/boards';
import type { Config } from '../hardware/config';
import { Bot } from '../sim/bot/bot';
import { attackingMerit } from '../sim/bot/planner';
import { bytesOfText } from '../sim/bytes';
import { sealed } from '../sim/cable';
import type { Handheld } from '../sim/handheld';
import type { RigBoard } from '../sim/rig/rig-board';
import { metered, playPieces, timePress } from './latency';
import type { Samples } from './meter';
import { COUNTDOWN_MS, jitter, onRig, programFor, TITLE_MS } from './rig';

const FRAME_EVERY_MS = 205;
/** Its stack changes with two pieces a second. */
const FRAMES_A_PIECE = 2.5;
const PIECES_AN_ATTACK = 6;

interface Sparring {
  handheld: Handheld<RigBoard>;
  attack(rows: number): void;
}

/** Its own attacks are of no rows, so that the bot's stack stays as the bot believes. */
async function inMatch(plain: Config, { ticket = 1, music = false, extraCode = '' } = {}): Promise<Sparring> {
  const config = { ...plain, pins: { ...plain.pins, ...usualLink(plain.board) } };
  const handheld = onRig(config, (await programFor(config)) + extraCode, { music });
  const { board } = handheld;
  const fields = new Uint8Array(Field.Count);
  const attack = (rows: number): void => fields.set([fields[Field.AttackNumber] + 1, rows], Field.AttackNumber);
  let [heard, frames] = ['', 0];
  board.onCable = (bytes) => {
    if ((heard += bytes).length < 2 * FRAME_BYTES) return;
    const its = bytesOfText(heard);
    heard = '';
    fields.set([its[Field.Version], its[Field.Well], 0, ticket, 0, its[Field.Ticket]]);
    fields[Field.AttackTaken] = its[Field.AttackNumber];
    if (its[Field.AttackTaken] === fields[Field.AttackNumber]) fields[Field.AttackRows] = 0;
  };

  const run = handheld.run.bind(handheld);
  handheld.run = (ms, done) => {
    const end = board.ms + ms;
    while (FRAME_EVERY_MS * frames <= end) {
      if (run(Math.max(0, FRAME_EVERY_MS * frames - board.ms), done)) return true;
      const pieces = ++frames / FRAMES_A_PIECE;
      fields[Field.Height] = 2 + (Math.floor(pieces) % 2);
      if (pieces % PIECES_AN_ATTACK === 0 && fields[Field.RivalTicket] && !fields[Field.AttackRows]) attack(0);
      board.receiveFromCable(sealed(fields).repeat(2));
    }
    return run(Math.max(0, end - board.ms), done);
  };
  handheld.run(config.board === 'wifi' ? 2 * TITLE_MS : TITLE_MS);
  handheld.tap('start', 35, COUNTDOWN_MS + 300);
  return { handheld, attack };
}

/**
 * The ticket chooses the pieces, and an even one brings music. The handheld listens just after a press. With `isSlow` the
 * next comes up to 0.4 s later, and can meet the link's work.
 */
export async function botPlaysMatch(config: Config, ticket: number, isSlow = false): Promise<Samples> {
  const { handheld } = await inMatch(config, { ticket, music: ticket % 2 === 0 });
  const bot = new Bot(handheld);
  const meter = metered(bot, handheld, ticket);
  const between = jitter();
  bot.merit = attackingMerit;
  if (isSlow) bot.rhythm = () => [between(25, 45), between(100, 350)];
  return playPieces(bot, meter, handheld, () => (isSlow ? [] : ['down', 'a', 'b']));
}

/** Eight rows, and then four more under those. */
export async function dropsUnderGarbage(config: Config): Promise<Samples> {
  const { handheld, attack } = await inMatch(config);
  const times = [8, 4].flatMap((rows) => {
    attack(rows);
    handheld.run(500);
    handheld.run(100, () => handheld.board.asleep);
    return timePress(handheld, 'drop').press;
  });
  return { press: times };
}

/** With twelve rows waiting, and in pause. There is no console, so an edge on a spare pin has the board note its usage. */
export async function blocksInMatch(config: Config): Promise<number> {
  const pin = config.board === 'rp2040' ? 'D22' : 'A2';
  const note = 'require("Storage").write("usage",""+process.memory().usage)';
  const probe = `;pinMode(${pin},"input_pullup");setWatch(function(){${note}},${pin},{repeat:true,edge:"both"})`;
  const { handheld, attack } = await inMatch(config, { extraCode: probe });
  attack(12);
  const usages = (['a', 'start'] as const).map((button, at) => {
    handheld.tap(button, 35, 500);
    handheld.board.setSwitch(pin, at === 0);
    handheld.run(300);
    return Number(handheld.board.files.usage);
  });
  return Math.max(...usages);
}
