// The end of a game: the initials, if it is among the best, and then its figures.
import { Picture } from '../art/picture-names.baked';
import { FONT_HEIGHT } from '../art/images.baked';
import { Moment } from '../art/moments.baked';
import { GameEvent, Phase } from '../core';
import { drawText, erase, textWidth } from '../drivers/canvas';
import { Alarm, clearAlarm, setAlarm } from '../drivers/clock';
import { COLUMNS } from '../drivers/display.baked';
import type { Hand } from '../play/hand';
import { playMoment } from '../play/moments';
import { playEffect } from '../play/sound';
import { signResult } from '../saves/best';
import { changeSetting, lastInitials, saveNow } from '../saves/profile';
import { FIRST_INITIAL, INITIALS, LETTERS } from '../saves/settings.baked';
import { awaitCalm, Screen, setScreen, type Page } from '../stage';
import { figurePages, lettersOf, resultText } from './figures';
import { showBackground, topOfLastLine } from './page';
import { IS_ROOMY } from './page.baked';
import { exitPage, openPages } from './pager';

const LETTER_LIT_MS = 450;
const LETTER_DARK_MS = 150;
/** The press that has ended the game is often followed by more. */
const UNSKIPPED_SECONDS = 0.35;

function blinkLetter(letters: string, at: number, y: number, isLit = true): void {
  const left = (COLUMNS - textWidth(letters)) >> 1;
  const x = left + 1 + textWidth(letters.substr(0, at));
  if (isLit) drawText(letters, left, y);
  else erase(x, y, x + textWidth(letters[at]) - 1, y + FONT_HEIGHT - 1);
  showBackground();
  setAlarm(Alarm.Screen, () => blinkLetter(letters, at, y, !isLit), isLit ? LETTER_LIT_MS : LETTER_DARK_MS);
}

type ResultExits = Record<'again' | 'back', () => void>;

/** With `hasMoment` the well first has a moment of its own. `initial` is the letter at which it opens. */
export function openResult(hand: Hand, rank: number, hasMoment: boolean, exits: ResultExits, initial?: number): void {
  const { game, stage, profile } = hand;
  const isTimed = game.mode.isRace && !game.remaining;
  const headway = game.goal - game.remaining + '/OF' + game.goal;
  const result =
    '/' + (game.mode.isRace && !isTimed ? headway : resultText(isTimed ? game.now | 0 : game.score, isTimed));
  const place = rank > 1 ? 'NO.' + rank : 'BEST';

  function resultPage(): Page {
    if (rank) return { picture: Picture.Cup, text: place + result };
    if (game.phase === Phase.Finished) return { picture: Picture.Flag, text: 'DONE' + result };
    return { picture: Picture.Skull, text: 'OVER' + result };
  }

  function openFigures(): void {
    openPages(stage, Screen.Over, [resultPage].concat(figurePages(game), [exitPage(exits.back)]), {
      start: exits.again,
    });
    saveNow(profile);
  }

  function initialPage(at: number): Page {
    function step(by: number): void {
      changeSetting(profile, FIRST_INITIAL + at, (profile.settings[FIRST_INITIAL + at] + LETTERS + by) % LETTERS);
      signResult(profile, game.options, rank);
    }

    const letters = lettersOf(lastInitials(profile));
    const text = (IS_ROOMY ? place + result : place) + '/' + (COLUMNS > 8 ? letters : letters[at]);
    const act = (): void => (at < INITIALS - 1 ? openInitials(at + 1) : openFigures());
    const page: Page = { picture: Picture.Cup, text, step, act };
    if (COLUMNS > 8) page.animate = () => blinkLetter(letters, at, topOfLastLine(page));
    return page;
  }

  function openInitials(first?: number): void {
    const pages = [0, 1, 2].map((at) => () => initialPage(at));
    openPages(stage, Screen.Over, pages, { start: openFigures }, first);
    saveNow(profile);
  }

  function open(): void {
    clearAlarm(Alarm.Moment);
    if (rank) openInitials(initial);
    else openFigures();
  }

  if (!hasMoment) return open();
  setScreen(stage, Screen.Over, open);
  awaitCalm(stage, UNSKIPPED_SECONDS);
  if (rank === 1) playEffect(hand.sound, GameEvent.Record);
  const ending = game.phase === Phase.Finished ? Moment.finish : Moment.topOut;
  playMoment(hand.scene.view, rank === 1 ? Moment.record : ending, open);
}
