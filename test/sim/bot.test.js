import { describe, expect, it } from 'vitest';
import { Bot } from '../../sim/bot/bot';
import { beginSparring } from '../../sim/bot/sparring';
import { usualLink } from '../../hardware/boards';
import { bundled } from '../support/handheld';
import { linked, Match } from '../support/match';

describe('the bot in a match', () => {
  it.each([
    ['8x8', 'easy', 60000],
    ['8x8', 'hard', 60000],
    ['8x16', 'hard', 200000],
  ])('on %s the %s one outlasts a player who does nothing', async (layout, strength, ms) => {
    const options = await bundled({ layout, pins: usualLink('pico') });
    const match = new Match(linked(options), linked({ ...options, seed: 50 })).begin();
    match.play(match.bots(strength), ms);
    match.run(500);
    expect(match.sides[0].board.evaluate('global.brickfallService().shownText')).toMatch(/^WIN/);
    expect(match.sides[0].status().lines).toBeGreaterThan(0);
  });

  it('sees a rise, although its first look after the drop makes no sense', () => {
    const handheld = linked();
    beginSparring(handheld).attack(1);
    const bot = new Bot(handheld);
    const lit = handheld.lit.bind(handheld);
    bot.wellsAfterLock = (well) => [well, ...Array.from({ length: 10 }, (_, hole) => well.withGarbage(1, hole))];
    bot.onPress = (action) => {
      const drawnAtMs = handheld.board.ms + 45;
      if (action === 'drop') handheld.lit = (x, y) => handheld.board.ms > drawnAtMs && lit(x, y);
    };
    bot.playPiece(['a']);
    expect(bot.well.grid.at(-1).filter(Boolean)).toHaveLength(9);
    expect(bot.playPiece()).toBe(true);
  });

  it('does not take a piece that stays where the round ended for a lost press', () => {
    const handheld = linked();
    const partner = beginSparring(handheld);
    const bot = new Bot(handheld);
    bot.isOut = () => partner.isRivalOut;
    bot.evaluate = (_, piece) => -piece.y - Math.abs(piece.x - 3) - 9 * piece.turns;
    while (partner.rivalHeight < 18 && bot.playPiece()) handheld.run(250);
    bot.rhythm = () => [20, 1500];
    expect(bot.playPiece(['a', 'left'])).toBe(false);
    expect(partner.isRivalOut).toBe(true);
  });
});
