import { level, lines } from '../core/tally';
import { now } from '../core/timeline';

function twoDigits(value: number): string {
  return (value < 10 ? '0' : '') + (value | 0);
}

/** As in 1:02.34. */
export function timeText(ms: number): string {
  return ((ms / 60000) | 0) + ':' + twoDigits((ms / 1000) % 60) + '.' + twoDigits((ms % 1000) / 10);
}

export function statsText(): string {
  return 'LEVEL ' + level + '  LINES ' + lines + '  TIME ' + timeText(now | 0);
}
