// The pages that show a game's lines, level and time.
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

/** Unpacks three initials. A byte that is not a letter shows as a dash. */
export function lettersOf(name: number): string {
  let letters = '';
  for (; letters.length < 3; name >>= 8)
    letters += (name & 255) > 64 && (name & 255) < 91 ? String.fromCharCode(name & 255) : '-';
  return letters;
}
