// Lines of text, one to a module. A line that is too wide scrolls.
import { background, copyToPicture, drawText, erase, setFont, textWidth } from '../drivers/canvas';
import { Alarm, clearAlarm, setAlarm } from '../drivers/clock';
import { COLUMNS } from '../drivers/display.baked';
import { showPicture } from '../drivers/matrix';
import { SaveTrouble, saveTrouble } from '../drivers/saves';
import { FONT_BITMAP, FONT_HEIGHT, FONT_WIDTHS } from './images.baked';
import { LINE_PITCH, LINE_SLOTS } from './layout.baked';

/** A line stands still for a moment, so that its start can be read. */
const STILL_MS = 500;
const SCROLL_MS = 70;

let scrolled = 0;
let scrolling: { text: string; width: number; y: number }[] = [];

setFont(FONT_BITMAP, FONT_WIDTHS, FONT_HEIGHT);

export function showBackground(): void {
  copyToPicture(background);
  showPicture();
}

/** Adds lines to the background and shows it. Those beyond the display's last slot join the line in that slot. */
export function showLines(lines: string[], y: number): void {
  if (saveTrouble) lines[0] = (saveTrouble === SaveTrouble.Full ? 'STORAGE FULL - ' : 'NEWER SAVES - ') + lines[0];
  if (LINE_SLOTS < 4 && lines.length > LINE_SLOTS) lines.push(lines.splice(LINE_SLOTS - 1).join('  '));
  scrolling = [];
  scrolled = 0;
  lines.forEach((text) => {
    const width = textWidth(text);
    if (width > COLUMNS) scrolling.push({ text, width, y });
    drawText(text, width > COLUMNS ? 0 : (COLUMNS - width) >> 1, y);
    y += LINE_PITCH;
  });
  showBackground();
  if (scrolling.length) setAlarm(Alarm.Scroll, scrollLines, STILL_MS);
  else clearAlarm(Alarm.Scroll);
}

/** With room for one line only, the heading would hide the choice that the player has just made. */
export function afterChoice(lines: string[]): string[] {
  if (LINE_SLOTS === 1) lines.push(lines.shift()!);
  return lines;
}

function scrollLines(): void {
  scrolled++;
  scrolling.forEach((line) => {
    erase(0, line.y, COLUMNS - 1, line.y + FONT_HEIGHT - 1);
    drawText(line.text, COLUMNS - ((scrolled + COLUMNS) % (line.width + COLUMNS)), line.y);
  });
  showBackground();
  setAlarm(Alarm.Scroll, scrollLines, SCROLL_MS);
}
