import { isOver, Phase } from '../core';
import { Alarm, setAlarm } from '../drivers/clock';
import { COLUMNS } from '../drivers/display.baked';
import { reelOf } from '../formats/tape';
import { game } from '../inputs/live-game';
import { FIGURE_PAGES, figurePage, lettersOf, resultText } from './game-pages';
import { pageOf, type Page } from './page';
import { IS_ROOMY } from './page.baked';
import { exitPage, openPages } from './pager';
import { Picture } from './picture-names';
import { changeSetting, INITIALS, lastInitials, Setting, settings } from './profile';
import { keepReplay, keepResult, makeRoomAhead, signResult } from './result';
import { awaitCalm, nothing, Screen, setScreen } from './screen';
import { LETTERS } from './settings.baked';
import { stopMusic } from './sound';
import { playAgain } from './start';
import { openTitle } from './title';
import { isWatching, watchReplay } from './watch';

/** The final well stays up for `lookMs`. Only Start, or the last page, leaves the result. */
export function openGameOver(lookMs: number): void {
  const rank = isWatching ? 0 : keepResult();
  const isTimed = game.mode.isRace && !game.remaining;
  const result = '/' + resultText(isTimed ? game.now | 0 : game.score, isTimed);
  const place = rank > 1 ? 'NO.' + rank : 'BEST';

  function resultPage(at: number): Page {
    if (at > FIGURE_PAGES) return exitPage(openTitle);
    if (at) return figurePage(at - 1);
    if (rank) return pageOf(Picture.Cup, place + result);
    return game.phase === Phase.Finished
      ? pageOf(Picture.Flag, 'DONE' + result)
      : pageOf(Picture.Skull, 'OVER' + result);
  }

  function openResult(): void {
    openPages(Screen.Over, FIGURE_PAGES + 2, 0, resultPage, playAgain, nothing);
  }

  function initialPage(at: number): Page {
    function step(by: number): void {
      changeSetting(Setting.Initials + at, (settings[Setting.Initials + at] + LETTERS + by) % LETTERS);
      signResult(rank);
    }

    const letters = lettersOf(lastInitials());
    const onward = (): void => (at < INITIALS - 1 ? openInitials(at + 1) : openResult());
    return pageOf(
      Picture.Cup,
      (IS_ROOMY ? place + result : place) + '/' + (COLUMNS > 8 ? letters : letters[at]),
      onward,
      step,
    );
  }

  function openInitials(at: number): void {
    openPages(Screen.Over, INITIALS, at, initialPage, openResult, nothing);
  }

  stopMusic();
  setScreen(Screen.Over, nothing, nothing);
  if (lookMs) awaitCalm();
  const open = (): void => (rank ? openInitials(0) : openResult());
  if (lookMs) setAlarm(Alarm.Screen, open, lookMs);
  else open();
  if (isWatching) return;
  keepReplay();
  makeRoomAhead();
}

/** For the simulator. A game that was saved before its end stands still there. */
export function showReplay(replay: Uint8Array): void {
  watchReplay(reelOf(replay), Screen.Play, nothing, () => isOver(game) && openGameOver(0));
}
