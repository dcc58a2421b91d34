// The pages that show a game's figures.
import { Picture } from '../art/picture-names.baked';
import type { Game } from '../core';
import { timeText } from '../formats/text';
import { BREAK, IS_LARGE } from './page.baked';
import type { Pages } from './pager';

const TEN_MINUTES_MS = 600000;

/** More than four digits are broken at the thousands. */
export function scoreText(score: number): string {
  let text = '' + score;
  if (IS_LARGE && score > 9999)
    for (let at = text.length - 3; at > 0; at -= 3) text = text.substr(0, at) + BREAK + text.substr(at);
  return text;
}

export function resultText(value: number, isTime: boolean): string {
  return isTime ? timeText(value, value < TEN_MINUTES_MS ? '' : BREAK, BREAK) : scoreText(value);
}

export function statisticsPages(game: Readonly<Game>): Pages {
  return [
    () => ({ picture: Picture.Lines, text: 'LINE/' + scoreText(game.lines) }),
    () => ({ picture: Picture.Stairs, text: 'LVL/' + game.level }),
    () => ({ picture: Picture.Stopwatch, text: 'TIME/' + resultText(game.now | 0, true) }),
  ];
}

/** Three digits fit the display. */
function threeDigits(value: number): string {
  return value.toFixed(value < 9.995 ? 2 : value < 99.95 ? 1 : 0);
}

/** The pages that say how a game was played. `bestMs` is the time to compare a finished race with, or 0. */
export function stylePages(game: Readonly<Game>, bestMs: number): Pages {
  const pages: Pages = [];
  const behindMs = (game.now | 0) - bestMs;
  const gap = behindMs < 0 ? 'LEAD/' + threeDigits(-behindMs / 1000) : 'LAG/' + threeDigits(behindMs / 1000);
  if (bestMs) pages.push(() => ({ picture: Picture.Flag, text: gap }));
  if (!(game.pieces > 0 && game.now > 0)) return pages;
  const share = ((100 * game.linesInFours) / (game.lines || 1) + 0.5) | 0;
  pages.push(() => ({ picture: Picture.Down, text: 'PPS/' + threeDigits((1000 * game.pieces) / game.now) }));
  pages.push(() => ({ picture: Picture.Lines, text: 'FOUR/' + share + '%' }));
  return pages;
}

/** Unpacks three initials. A byte that is not a letter shows as a dash. */
export function lettersOf(name: number): string {
  let letters = '';
  for (; letters.length < 3; name >>= 8)
    letters += (name & 255) > 64 && (name & 255) < 91 ? String.fromCharCode(name & 255) : '-';
  return letters;
}
