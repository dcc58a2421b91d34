// The end of a game: the initials, if it is among the best, and then its figures.
import { Picture } from '../art/picture-names.baked';
import { Phase } from '../core';
import { Alarm, setAlarm } from '../drivers/clock';
import { COLUMNS } from '../drivers/display.baked';
import type { Hand } from '../play/hand';
import { signResult } from '../saves/best';
import { changeSetting, lastInitials, saveNow } from '../saves/profile';
import { FIRST_INITIAL, INITIALS, LETTERS } from '../saves/settings.baked';
import { awaitCalm, nothing, Screen, setScreen, type Page } from '../stage';
import { figurePages, lettersOf, resultText } from './figures';
import { IS_ROOMY } from './page.baked';
import { exitPage, openPages } from './pager';

/** The final well stays up for `lookMs`. Only Start, or the last page, leaves the result. */
export function openResult(hand: Hand, rank: number, lookMs: number, exits: { again(): void; back(): void }): void {
  const { game, stage, profile } = hand;
  const isTimed = game.mode.isRace && !game.remaining;
  const result = '/' + resultText(isTimed ? game.now | 0 : game.score, isTimed);
  const place = rank > 1 ? 'NO.' + rank : 'BEST';

  function resultPage(): Page {
    if (rank) return { picture: Picture.Cup, text: place + result };
    if (game.phase === Phase.Finished) return { picture: Picture.Flag, text: 'DONE' + result };
    return { picture: Picture.Skull, text: 'OVER' + result };
  }

  function openFigures(): void {
    openPages(stage, Screen.Over, [resultPage].concat(figurePages(game), [exitPage(exits.back)]), 0, exits.again);
    saveNow(profile);
  }

  function initialPage(at: number): Page {
    function step(by: number): void {
      changeSetting(profile, FIRST_INITIAL + at, (profile.settings[FIRST_INITIAL + at] + LETTERS + by) % LETTERS);
      signResult(profile, game.options, rank);
    }

    const letters = lettersOf(lastInitials(profile));
    const text = (IS_ROOMY ? place + result : place) + '/' + (COLUMNS > 8 ? letters : letters[at]);
    return { picture: Picture.Cup, text, step, act: () => (at < INITIALS - 1 ? openInitials(at + 1) : openFigures()) };
  }

  function openInitials(first: number): void {
    openPages(
      stage,
      Screen.Over,
      [0, 1, 2].map((at) => () => initialPage(at)),
      first,
      openFigures,
    );
    saveNow(profile);
  }

  const open = (): void => (rank ? openInitials(0) : openFigures());
  if (!lookMs) return open();
  setScreen(stage, Screen.Over, nothing);
  awaitCalm(stage);
  setAlarm(Alarm.Screen, open, lookMs);
}
