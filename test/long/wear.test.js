import { expect, test } from 'vitest';
import { BOARD_NAMES } from '../../hardware/boards';
import { entriesIn, bankOf } from '../../tools/stored/saves/bank';
import { resultsIn, tablesIn } from '../../tools/stored/saves/results';
import { atTitle, start, taps } from '../support/handheld';
import { fullSaves, mostErases, savesOf } from '../support/saves';
import { END_GAME } from '../support/steps';
import { repeats } from '../support/suite';

const GAMES = repeats(5000);
const firstPlacesWithReplay = (saves) =>
  tablesIn(saves).filter((table) => resultsIn(saves, table)[0].replayBytes).length;

test.each(BOARD_NAMES)(
  'with every table full, the %s still saves after thousands of games with two pauses each',
  (board) => {
    const saves = entriesIn(bankOf(fullSaves(800), 16384, 16384));
    const handheld = atTitle({ board, saves });
    for (let game = 0; game < GAMES; game++) {
      for (const then of ['start', 'start', END_GAME]) {
        start(handheld);
        handheld.run(3000, () => handheld.status().screen === 'play');
        taps(handheld, `left drop ${then}`);
      }
      handheld.run(1500);
      expect(handheld.status().screen).toBe('over');
    }
    start(handheld);
    taps(handheld, 'drop start');
    const { score } = handheld.status();
    handheld.powerCycle();
    handheld.run(1500);
    start(handheld);
    console.log(`${board}: the most worn page was erased ${mostErases(handheld)} times`);
    expect([handheld.status().score, firstPlacesWithReplay(savesOf(handheld))]).toEqual([score, 12]);
    expect(mostErases(handheld)).toBeLessThanOrEqual(GAMES);
  },
);
