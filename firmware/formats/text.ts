function twoDigits(value: number): string {
  return (value < 10 ? '0' : '') + (value | 0);
}

/** Formats a time such as 1:02.34. The two strings are inserted before the seconds and before the hundredths. */
export function timeText(ms: number, beforeSeconds: string, beforeHundredths: string): string {
  const seconds = beforeSeconds + twoDigits((ms / 1000) % 60);
  return ((ms / 60000) | 0) + ':' + seconds + beforeHundredths + '.' + twoDigits((ms % 1000) / 10);
}
