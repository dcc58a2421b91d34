import type { Game } from '../core';

function twoDigits(value: number): string {
  return (value < 10 ? '0' : '') + (value | 0);
}

/** As in 1:02.34. */
export function timeText(ms: number): string {
  return ((ms / 60000) | 0) + ':' + twoDigits((ms / 1000) % 60) + '.' + twoDigits((ms % 1000) / 10);
}

export function statsText(game: Readonly<Game>): string {
  return 'LEVEL ' + game.level + '  LINES ' + game.lines + '  TIME ' + timeText(game.now | 0);
}
