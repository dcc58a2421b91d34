// Draws a page: a picture, a word and a value. Only a display too small for a line scrolls it.
import {
  background,
  copyToPicture,
  drawImage,
  drawText,
  erase,
  eraseAll,
  fill,
  setFont,
  textWidth,
} from '../drivers/canvas';
import { Alarm, clearAlarm, setAlarm } from '../drivers/clock';
import { COLUMNS, ROWS } from '../drivers/display.baked';
import { showPicture } from '../drivers/matrix';
import { min } from '../math';
import { Trouble } from '../saves/saves';
import { FONT_BITMAP, FONT_HEIGHT, FONT_WIDTHS } from './images.baked';
import {
  ARROWS,
  ARROWS_Y,
  HAS_ARROWS,
  IS_CRAMPED,
  IS_ROOMY,
  LINE_PITCH,
  MOST_LINES,
  NEW_LINE,
  PICTURE_BYTES,
  PICTURE_SIZE,
  PICTURE_X,
  PICTURES,
  TEXT_Y,
} from './page.baked';
import { Picture } from './picture-names';
import { saves } from './profile';
import { notePage, shownPicture, shownText } from './screen';

export interface Page {
  picture: Picture;
  /** The word, and then the lines of the value. The word is left out where there is no room for it. */
  text: string;
  /** What A does. */
  act: (() => void) | undefined;
  /** What Left and Right do, by -1 and 1, where they do not turn the page. */
  step: ((by: number) => void) | undefined;
  animate: (() => void) | undefined;
}

/** A line stands still for a moment, so that its start can be read. */
const STILL_MS = 500;
const SCROLL_MS = 70;
const PICTURE_MS = 700;

setFont(FONT_BITMAP, FONT_WIDTHS, FONT_HEIGHT);

export function pageOf(
  picture: Picture,
  text: string,
  act?: Page['act'],
  step?: Page['step'],
  animate?: Page['animate'],
): Page {
  return { picture, text, act, step, animate };
}

export function troublePage(): Page {
  return pageOf(Picture.Warning, saves.trouble === Trouble.NoFlash ? 'NO/SAVE' : 'SAVE/TOO/NEW');
}

export function showBackground(): void {
  copyToPicture(background);
  showPicture();
}

function drawLine(text: string, y: number): void {
  drawText(text, (COLUMNS - textWidth(text)) >> 1, y);
}

/** The next step is bound, not a closure, which would keep every earlier step's variables alive. */
function scrollLines(lines: string[], y: number, scrolled: number): void {
  const tooWide = lines.filter((text, at) => {
    const width = textWidth(text);
    const top = y + LINE_PITCH * at;
    erase(0, top, COLUMNS - 1, top + FONT_HEIGHT - 1);
    if (width <= COLUMNS) return drawLine(text, top);
    drawText(text, COLUMNS - ((scrolled + COLUMNS) % (width + COLUMNS)), top);
    return true;
  });
  if (tooWide.length)
    setAlarm(Alarm.Scroll, scrollLines.bind(null, lines, y, scrolled + 1), scrolled ? SCROLL_MS : STILL_MS);
  showBackground();
}

/** Adds the lines to the background and shows it. */
export function showLines(lines: string[], y: number): void {
  if (!IS_ROOMY) return scrollLines(lines, y, 0);
  for (let at = 0; at < lines.length; at++) drawLine(lines[at], y + LINE_PITCH * at);
  showBackground();
}

function linesOf(page: Page): string[] {
  const lines = page.text.split(NEW_LINE);
  if (HAS_ARROWS && page.act && !page.step && lines.length < MOST_LINES) lines.push('(A)');
  if (IS_ROOMY) return lines.slice(-MOST_LINES);
  if (lines.length > MOST_LINES) lines.shift();
  if (lines.length > MOST_LINES) lines.push(lines.splice(MOST_LINES - 1).join(' '));
  return lines;
}

/** A dot for each page as far as there is room, and a mark above the place of this one. */
function drawPlace(at: number, count: number): void {
  const pitch = count < COLUMNS / 3 ? 4 : 2;
  const span = min(pitch * (count - 1), COLUMNS - 2);
  const left = (COLUMNS - 1 - span) >> 1;
  const mark = left + (((at * span) / (count - 1) + 0.5) | 0);
  for (let x = left; x <= left + span; x += pitch) fill(x, ROWS - 1, x, ROWS - 1);
  fill(mark, ROWS - 2, mark, ROWS - 1);
  if (HAS_ARROWS) drawImage(ARROWS, 0, ARROWS_Y);
}

/** It is page `at` of `count`. */
export function showPage(page: Page, at: number, count: number): void {
  const isNewPicture = IS_CRAMPED && (page.picture !== shownPicture || !shownText);
  notePage(page.picture, page.text);
  if (!IS_ROOMY) clearAlarm(Alarm.Scroll);
  eraseAll();
  const buffer = PICTURES.substr(PICTURE_BYTES * page.picture, PICTURE_BYTES);
  drawImage({ width: PICTURE_SIZE, height: PICTURE_SIZE, buffer }, PICTURE_X, 0);
  if (count > 1 && !IS_CRAMPED) drawPlace(at, count);
  if (!IS_CRAMPED) return showLines(linesOf(page), TEXT_Y);

  const showText = (): void => {
    eraseAll();
    showLines(linesOf(page), TEXT_Y);
  };
  if (!isNewPicture) return showText();
  showBackground();
  setAlarm(Alarm.Scroll, showText, PICTURE_MS);
}
