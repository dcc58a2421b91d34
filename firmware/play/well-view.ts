// The well on the LEDs: the stack, the falling piece and its ghost.
import { dotsOfShape, SPRITES } from '../art/images.baked';
import { Phase, SHAPE_WIDTHS, type Game } from '../core';
import { beginPicture, drawOnPicture, drawRowsInWell } from '../drivers/canvas';
import { Alarm, setAlarm } from '../drivers/clock';
import { COLUMNS } from '../drivers/display.baked';
import { showColumns } from '../drivers/matrix';
import { HIDDEN_COLUMNS, HIDDEN_ROWS } from './layout.baked';

// On LEDs of one colour the ghost is told from the stack by blinking. The whole shape does so quickly, and always.
// The two dots do so slowly, and stay lit while the player acts.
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

export function startGhost(view: WellView, ghost: number): void {
  view.isGhostLit = view.ghost = ghost;
  if (ghost) scheduleBlink(view);
}

export function keepGhostLit(view: WellView): void {
  if (view.ghost === DOTS) view.isGhostLit = view.justActed = DOTS;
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
