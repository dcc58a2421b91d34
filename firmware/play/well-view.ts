// The well on the LEDs: the stack, the falling piece and its ghost.
import { dotsOfShape, SPRITES } from '../art/images.baked';
import { Phase, SHAPE_WIDTHS, type Game } from '../core';
import { beginPicture, drawOnPicture, drawRowsInWell } from '../drivers/canvas';
import { Alarm, setAlarm } from '../drivers/clock';
import { COLUMNS } from '../drivers/display.baked';
import { showColumns } from '../drivers/matrix';
import { FIRST_SHOWN_ROW, FLOOR, HIDDEN_COLUMNS, HIDDEN_ROWS } from './layout.baked';

// On LEDs of one colour the ghost is told from the stack by blinking: the whole shape quickly, and the two dots slowly.
// It stays lit while the player acts, as that is when they look for it.
const DOTS = 2;
const FULL_LIT_MS = 130;
const FULL_DARK_MS = 170;
const DOTS_LIT_MS = 550;
const DOTS_DARK_MS = 200;

export interface WellView {
  game: Readonly<Game>;
  /** The choice of the AIM setting: 0 for off, 1 for the whole shape, 2 for dots. */
  ghost: number;
  isGhostLit: number;
  justActed: number;
  /** The columns where the piece was last drawn. */
  drawnLeft: number;
  drawnEnd: number;
  /** The current frame of the animation that is playing, or 0. */
  frame: number;
}

export function newWellView(game: Readonly<Game>): WellView {
  return { game, ghost: 0, isGhostLit: 0, justActed: 0, frame: 0, drawnLeft: 0, drawnEnd: 0 };
}

/** Draws the stack's rows from `top` up to but not including `end`. */
export function drawRows(game: Readonly<Game>, top: number, end: number): void {
  drawRowsInWell(game.rows.subarray(top, end), -HIDDEN_COLUMNS, top - HIDDEN_ROWS);
}

/** Draws the stack with the last piece in it, and its full rows not yet removed. Unless `isAllStale`, only that piece is new. */
export function drawStackBeforeClear(game: Readonly<Game>, isAllStale: number): void {
  const { y, rows, count } = game.lastLock;
  if (isAllStale) {
    drawRowsInWell(game.rows.subarray(FIRST_SHOWN_ROW + count!, FLOOR), -HIDDEN_COLUMNS, FIRST_SHOWN_ROW - HIDDEN_ROWS);
    if (y + 4 < FLOOR) drawRows(game, y + 4, FLOOR);
  }
  drawRowsInWell(rows!, -HIDDEN_COLUMNS, y - HIDDEN_ROWS);
}

export function startGhost(view: WellView, ghost: number): void {
  view.isGhostLit = view.ghost = ghost;
  if (ghost) scheduleBlink(view);
}

export function keepGhostLit(view: WellView): void {
  view.isGhostLit = view.justActed = view.ghost;
}

function scheduleBlink(view: WellView): void {
  const ms =
    view.ghost === DOTS ? (view.isGhostLit ? DOTS_LIT_MS : DOTS_DARK_MS) : view.isGhostLit ? FULL_LIT_MS : FULL_DARK_MS;
  setAlarm(Alarm.Blink, () => blinkGhost(view), ms);
}

function blinkGhost(view: WellView): void {
  if (!view.justActed && view.game.phase === Phase.Falling) {
    view.isGhostLit = view.isGhostLit ? 0 : view.ghost;
    showPiece(view);
  }
  view.justActed = 0;
  scheduleBlink(view);
}

/** Shows the background with the piece on it. Only the columns that it has left or come to may have changed. */
export function showPiece(view: WellView): void {
  const { game } = view;
  const left = game.x - HIDDEN_COLUMNS;
  const end = left + SHAPE_WIDTHS[game.shape];
  beginPicture();
  if (game.phase === Phase.Falling) {
    if (view.isGhostLit)
      drawOnPicture(
        view.ghost === DOTS ? dotsOfShape(game.shape) : SPRITES[game.shape],
        left,
        game.landingY - HIDDEN_ROWS,
      );
    drawOnPicture(SPRITES[game.shape], left, game.y - HIDDEN_ROWS);
  }
  showColumns(left < view.drawnLeft ? left : view.drawnLeft, end > view.drawnEnd ? end : view.drawnEnd);
  view.drawnLeft = left;
  view.drawnEnd = end;
}

/** Shows everything. Call it after the background has changed. */
export function showAll(view: WellView): void {
  view.drawnLeft = 0;
  view.drawnEnd = COLUMNS;
  showPiece(view);
}
