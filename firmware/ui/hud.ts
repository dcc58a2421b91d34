// What stands around the well. docs/playing.md has the pictures.
import { heldPiece } from '../core/game';
import { GameEvent, Mode, Piece } from '../core/names';
import { queue } from '../core/queue';
import { rules } from '../core/rules';
import { FLOOR, HEIGHT } from '../core/size.baked';
import { DIG_ROWS, isRace, level, mode, remaining, score, SPRINT_LINES, ULTRA_MS } from '../core/tally';
import { now } from '../core/timeline';
import { stackTop } from '../core/well';
import { drawImage, drawText, erase, fill } from '../drivers/canvas';
import { COLUMNS } from '../drivers/display.baked';
import { ceil, min, NEVER } from '../math';
import { HOLD_MARK, PREVIEWS, SPARKS } from './images.baked';
import { FIRST_SHOWN_ROW, HAS_HUD, HAS_PANEL } from './layout.baked';
import { drawRows } from './playfield';

/** Gets a banner as some of the `GameEvent` bits do. */
export const NEW_RECORD = 1;

const HEADLINE_BOTTOM = 4;
const LEVEL_Y = 6;
const PROGRESS_Y = HAS_PANEL ? 8 : 4;
const GAUGE_X = 10;
const GAUGE_Y = 9;
const PANEL_X = 12;
const NEXT_X = HAS_PANEL ? PANEL_X : 2;
const NEXT_Y = HAS_PANEL ? 11 : 6;
const DIVIDER_Y = 26;
const HOLD_X = HAS_PANEL ? PANEL_X : 4;
const HOLD_Y = HAS_PANEL ? 28 : 0;

/** An image: its width, height and depth, then a byte for each preview and for each gap between them. */
const previews = new Uint8Array([4, 2, 1, 0, 0, 0, 0, 0]);
let firstPreview = 0;
let bannerUp = false;
/** The game time at which Ultra's bar next loses an LED. */
export let progressAt = NEVER;

function drawBar(y: number, length: number): void {
  erase(0, y, COLUMNS - 1, y);
  if (length > 0) fill(0, y, length - 1, y);
}

function drawHeadline(text: string): void {
  erase(0, 0, COLUMNS - 1, HEADLINE_BOTTOM);
  drawText(text, 0, 0);
}

/** On 8x32 a banner covers the hold and the progress bar. */
function isCovered(): boolean {
  return !HAS_PANEL && bannerUp;
}

/** Gets the previews ready for `drawNext`. `pieces` is a queue. */
export function prepareNext(pieces: number): void {
  if (HAS_HUD) previews[3] = PREVIEWS[firstPreview + (pieces & 7)];
  if (HAS_PANEL) {
    previews[5] = PREVIEWS[(pieces >> 3) & 7];
    previews[7] = PREVIEWS[(pieces >> 6) & 7];
  }
}

export function drawNext(): void {
  if (HAS_HUD) drawImage(previews, NEXT_X, NEXT_Y);
}

export function drawHold(): void {
  if (!HAS_HUD || heldPiece === Piece.None || isCovered()) return;
  drawImage(new Uint8Array([4, 2, 1, PREVIEWS[heldPiece]]), HOLD_X, HOLD_Y);
}

/** A notch in the wall beside the well, or a bar above it. The bar's first LED is always lit, to mark the row. */
export function drawGauge(): void {
  if (HAS_PANEL) {
    fill(GAUGE_X, FIRST_SHOWN_ROW, GAUGE_X, FLOOR - 1);
    if (stackTop >= FIRST_SHOWN_ROW) erase(GAUGE_X, stackTop, GAUGE_X, stackTop);
  } else if (HAS_HUD) {
    drawBar(GAUGE_Y, 1 + ceil(((FLOOR - stackTop) * (COLUMNS - 1)) / HEIGHT));
  }
}

/** The score in four characters, or in a race what is left to clear. */
export function drawScore(): void {
  if (!HAS_PANEL || bannerUp) return;
  const value = isRace(mode) ? remaining : score;
  drawHeadline(value < 1e4 ? '' + value : shortened(value));
}

function shortened(value: number): string {
  return value < 1e6 ? ((value / 1e3) | 0) + 'K' : min(99, (value / 1e6) | 0) + 'M';
}

export function drawLevel(): void {
  if (!HAS_PANEL) return;
  drawBar(LEVEL_Y, level);
  drawBar(LEVEL_Y + 1, level - COLUMNS);
}

/** What is left of the mode's time, lines or garbage. */
export function drawProgress(): void {
  if (!HAS_HUD || mode === Mode.Marathon) return;
  const share = mode === Mode.Ultra ? 1 - now / ULTRA_MS : remaining / (mode === Mode.Dig ? DIG_ROWS : SPRINT_LINES);
  const length = ceil(share * COLUMNS);
  if (mode === Mode.Ultra) progressAt = (COLUMNS + 1 - length) * (ULTRA_MS / COLUMNS);
  if (!isCovered()) drawBar(PROGRESS_Y, length);
}

export function drawBanner(event: number): void {
  const place = [GameEvent.TSpin, GameEvent.Quad, GameEvent.LevelUp, NEW_RECORD].indexOf(event);
  bannerUp = true;
  if (HAS_PANEL) {
    drawHeadline(['SPIN', 'QUAD', 'L' + level, 'BEST'][place]);
  } else if (HAS_HUD) {
    drawHeadline(['TS', '4', level < 10 ? 'L' + level : '' + level, 'HI'][place]);
  } else {
    drawRows(FIRST_SHOWN_ROW, FIRST_SHOWN_ROW + 1);
    drawImage(SPARKS[place], 0, 0);
  }
}

export function removeBanner(): void {
  bannerUp = false;
  if (HAS_PANEL) {
    drawScore();
  } else if (HAS_HUD) {
    erase(0, 0, COLUMNS - 1, HEADLINE_BOTTOM);
    drawHold();
    drawProgress();
  } else {
    drawRows(FIRST_SHOWN_ROW, FIRST_SHOWN_ROW + 1);
  }
}

/** On an empty background. */
export function drawHud(): void {
  bannerUp = false;
  progressAt = NEVER;
  firstPreview = rules.firstPose / 4;
  previews[1] = HAS_PANEL && rules.hasAssists ? 10 : 2;
  if (HAS_PANEL && rules.hasAssists) drawImage(HOLD_MARK, PANEL_X, DIVIDER_Y);
  prepareNext(queue);
  drawNext();
  drawHold();
  drawGauge();
  drawScore();
  drawLevel();
  drawProgress();
}
