// Draws a page: a picture, a word and a value. Only a display too small for a line scrolls it.
import { beginPicture, drawImage, drawText, erase, eraseAll, fill, textWidth } from '../drivers/canvas';
import { Alarm, setAlarm } from '../drivers/clock';
import { COLUMNS, ROWS } from '../drivers/display.baked';
import { showColumns } from '../drivers/matrix';
import { FONT_HEIGHT } from '../art/images.baked';
import { max, min } from '../math';
import { stopPageAlarms, type Page, type Ui } from '../ui';
import { ARROWS, imageOfPicture, IS_TINY, IS_LARGE, PICTURE_X, TEXT } from './page.baked';

/** A line stands still for a moment, so that its start can be read. */
const STILL_MS = 500;
const SCROLL_MS = 70;
const PICTURE_MS = 700;
const REST_MS = 1000;

export function showBackground(): void {
  beginPicture();
  showColumns(0, COLUMNS);
}

function drawLine(text: string, x: number, y: number): void {
  erase(0, y, COLUMNS - 1, y + FONT_HEIGHT - 1);
  drawText(text, x, y);
}

/** Adds the lines to the background and shows it. */
export function showLines(lines: string[], y: number, scrolled = 0): void {
  lines.forEach((line, at) => {
    const width = textWidth(line);
    const x = width > COLUMNS ? COLUMNS - ((scrolled + COLUMNS) % (width + COLUMNS)) : (COLUMNS - width) >> 1;
    drawLine(line, x, y + TEXT.pitch * at);
    if (width > COLUMNS)
      setAlarm(Alarm.Scroll, () => showLines(lines, y, scrolled + 1), scrolled ? SCROLL_MS : STILL_MS);
  });
  showBackground();
}

function linesOf(page: Page): string[] {
  const lines = page.text.split('/');
  if (ARROWS.exist && page.act && !page.step && lines.length < TEXT.mostLines) lines.push('(A)');
  if (IS_LARGE) return lines;
  if (lines.length > TEXT.mostLines) lines.shift();
  if (lines.length > TEXT.mostLines) lines.push(lines.splice(TEXT.mostLines - 1).join(' '));
  return lines;
}

/** If there are more lines than fit under the picture, they take its place. */
function topOfText(lineCount: number): number {
  return max(0, TEXT.y - TEXT.pitch * max(0, lineCount - TEXT.mostLines));
}

export function topOfLastLine(page: Page): number {
  const count = linesOf(page).length;
  return topOfText(count) + TEXT.pitch * (count - 1);
}

function spellOut({ word, name }: NonNullable<Page['spelling']>, lines: string[]): void {
  const top = TEXT.y + TEXT.pitch * max(0, lines.indexOf(word));
  let x = 0;

  function step(): void {
    if (x < -textWidth(name)) return showLines(lines, TEXT.y);
    setAlarm(Alarm.Scroll, step, x ? SCROLL_MS : STILL_MS);
    drawLine(name, x--, top);
    showBackground();
  }

  if (name !== word) step();
}

/** Draws a dot for each page, as far as there is room, and a mark above the current one. */
function drawPlace(at: number, count: number): void {
  const pitch = count < COLUMNS / 3 ? 4 : 2;
  const span = min(pitch * (count - 1), COLUMNS - 2);
  const left = (COLUMNS - 1 - span) >> 1;
  const mark = left + (((at * span) / (count - 1) + 0.5) | 0);
  for (let x = left; x <= left + span; x += pitch) fill(x, ROWS - 1, x, ROWS - 1);
  fill(mark, ROWS - 2, mark, ROWS - 1);
}

/** `at` and `count` say which page of how many this is. */
export function showPage(ui: Ui, page: Page, at = 0, count = 1): void {
  const lines = linesOf(page);
  const showsPictureFirst = IS_TINY && (!ui.page || ui.page.picture !== page.picture);

  function showText(): void {
    if (IS_TINY) eraseAll();
    showLines(lines, topOfText(lines.length));
    if (page.spelling) setAlarm(Alarm.Spell, () => spellOut(page.spelling!, lines), REST_MS);
  }

  ui.page = page;
  stopPageAlarms();
  eraseAll();
  if (lines.length <= TEXT.mostLines) drawImage(imageOfPicture(page.picture), PICTURE_X, 0);
  if (count > 1 && lines.length <= TEXT.mostLines && ARROWS.exist) drawImage(ARROWS.image, 0, ARROWS.y);
  if (count > 1 && !IS_TINY) drawPlace(at, count);
  if (showsPictureFirst) {
    showBackground();
    setAlarm(Alarm.Scroll, showText, PICTURE_MS);
  } else {
    showText();
  }
  if (page.animate) page.animate();
}
