// The figures of a game, as pages.
import { game } from '../inputs/live-game';
import { pageOf, type Page } from './page';
import { BREAK, IS_ROOMY } from './page.baked';
import { Picture } from './picture-names';
import { timeText } from './words';

/** Lines, level and time. */
export const FIGURE_PAGES = 3;
const TEN_MINUTES_MS = 600000;

/** More than four digits are broken at the thousands. */
export function scoreText(score: number): string {
  let text = '' + score;
  if (IS_ROOMY && score > 9999)
    for (let at = text.length - 3; at > 0; at -= 3) text = text.substr(0, at) + BREAK + text.substr(at);
  return text;
}

export function resultText(value: number, isTime: boolean): string {
  return isTime ? timeText(value, value < TEN_MINUTES_MS ? '' : BREAK, BREAK) : scoreText(value);
}

export function figurePage(at: number): Page {
  if (at > 1) return pageOf(Picture.Stopwatch, 'TIME/' + resultText(game.now | 0, true));
  return at ? pageOf(Picture.Stairs, 'LVL/' + game.level) : pageOf(Picture.Lines, 'LINE/' + scoreText(game.lines));
}

/** Of three initials. A byte that is no letter shows as a dash. */
export function lettersOf(name: number): string {
  let letters = '';
  for (; letters.length < 3; name >>= 8)
    letters += (name & 255) > 64 && (name & 255) < 91 ? String.fromCharCode(name & 255) : '-';
  return letters;
}
