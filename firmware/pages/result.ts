// The screen at the end of a game. It asks for initials if the result is among the best, and then shows the statistics.
import { Picture } from '../art/picture-names.baked';
import { FONT_HEIGHT } from '../art/images.baked';
import { Animation } from '../art/animations.baked';
import { GameEvent, Phase } from '../core';
import { drawText, erase, textWidth } from '../drivers/canvas';
import { Alarm, clearAlarm, setAlarm } from '../drivers/clock';
import { COLUMNS } from '../drivers/display.baked';
import { ResultWord } from '../formats/results';
import type { PlaySession } from '../play/session';
import { playAnimation } from '../play/animations';
import { playEffect } from '../play/sound';
import { bestResults, saveInitials } from '../saves/best';
import { changeSetting, lastInitials, saveNow } from '../saves/profile';
import { FIRST_INITIAL, INITIALS, LETTERS } from '../saves/settings.baked';
import { ignoreMashing, Screen, setScreen, type Page } from '../ui';
import { statisticsPages, lettersOf, resultText, stylePages } from './statistics';
import { showBackground, topOfLastLine } from './page';
import { IS_LARGE } from './page.baked';
import { exitPage, openPages, type Pages } from './pager';

const LETTER_LIT_MS = 450;
const LETTER_DARK_MS = 150;
/** The press that has ended the game is often followed by more. */
const UNSKIPPABLE_SECONDS = 0.35;

function blinkLetter(letters: string, at: number, y: number, isLit = true): void {
  const left = (COLUMNS - textWidth(letters)) >> 1;
  const x = left + 1 + textWidth(letters.substr(0, at));
  if (isLit) drawText(letters, left, y);
  else erase(x, y, x + textWidth(letters[at]) - 1, y + FONT_HEIGHT - 1);
  showBackground();
  setAlarm(Alarm.Screen, () => blinkLetter(letters, at, y, !isLit), isLit ? LETTER_LIT_MS : LETTER_DARK_MS);
}

type ResultExits = Record<'again' | 'back', () => void>;

/** With `hasAnimation`, an animation plays in the well first. `initial` is the index of the letter at which to open. */
export function openResult(
  session: PlaySession,
  rank: number,
  hasAnimation: boolean,
  exits: ResultExits,
  initial?: number,
): void {
  const { game, ui, profile } = session;
  const isTimed = game.mode.isRace && !game.remaining;
  const progressText = game.goal - game.remaining + '/OF' + game.goal;
  const result =
    '/' + (game.mode.isRace && !isTimed ? progressText : resultText(isTimed ? game.now | 0 : game.score, isTimed));
  const place = rank > 1 ? 'NO.' + rank : 'BEST';

  function resultPage(): Page {
    if (rank) return { picture: Picture.Cup, text: place + result };
    if (game.phase === Phase.Finished) return { picture: Picture.Flag, text: 'DONE' + result };
    return { picture: Picture.Skull, text: 'OVER' + result };
  }

  function openStatistics(): void {
    // A new best is compared with the one that it has beaten.
    const best =
      isTimed && !session.isWatching ? bestResults(profile, game.options)[rank === 1 ? ResultWord.Count : 0] : 0;
    const pages = ([resultPage] as Pages).concat(statisticsPages(game), stylePages(game, best), exitPage(exits.back));
    openPages(ui, Screen.Over, pages, { start: exits.again });
    saveNow(profile);
  }

  function initialPage(at: number): Page {
    function step(by: number): void {
      changeSetting(profile, FIRST_INITIAL + at, (profile.settings[FIRST_INITIAL + at] + LETTERS + by) % LETTERS);
      saveInitials(profile, game.options, rank);
    }

    const letters = lettersOf(lastInitials(profile));
    const text = (IS_LARGE ? place + result : place) + '/' + (COLUMNS > 8 ? letters : letters[at]);
    const act = (): void => (at < INITIALS - 1 ? openInitials(at + 1) : openStatistics());
    const page: Page = { picture: Picture.Cup, text, step, act };
    if (COLUMNS > 8) page.animate = () => blinkLetter(letters, at, topOfLastLine(page));
    return page;
  }

  function openInitials(first?: number): void {
    openPages(ui, Screen.Over, new Array(INITIALS).fill(initialPage), { start: openStatistics }, first);
    saveNow(profile);
  }

  function open(): void {
    clearAlarm(Alarm.Animation);
    if (rank) openInitials(initial);
    else openStatistics();
  }

  if (!hasAnimation) return open();
  setScreen(ui, Screen.Over, () => open);
  ignoreMashing(ui, UNSKIPPABLE_SECONDS);
  if (rank === 1) playEffect(session.sound, GameEvent.Record);
  const ending = game.phase === Phase.Finished ? Animation.finish : Animation.topOut;
  playAnimation(session.scene.view, rank === 1 ? Animation.record : ending, open);
}
