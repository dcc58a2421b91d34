// The well on the LEDs: the stack, the falling piece, its ghost and the curtain over cleared lines.
import { GHOSTS, SPRITES } from '../art/images.baked';
import { Phase, SHAPE_WIDTHS, type Game, type Lock } from '../core';
import { beginPicture, drawOnPicture, drawRowsInWell, fillInWell } from '../drivers/canvas';
import { Alarm, setAlarm } from '../drivers/clock';
import { COLUMNS, PLAYFIELD, WELL_WIDTH } from '../drivers/display.baked';
import { showColumns } from '../drivers/matrix';
import { HIDDEN_COLUMNS, HIDDEN_ROWS } from './layout.baked';

// On LEDs of one colour the ghost is told from the stack by blinking, and by showing only its two ends.
const GHOST_ON_MS = 550;
const GHOST_OFF_MS = 200;
/** Each half of the curtain. Two columns stay open between them. */
const CURTAIN_COLUMNS = (WELL_WIDTH >> 1) - 1;
const CURTAIN_STEP_MS = 70;
const CURTAIN_STEP_COLUMNS = 2;

export interface WellView {
  game: Readonly<Game>;
  /** The choice of the setting. */
  ghost: number;
  isGhostLit: number;
  justActed: boolean;
  /** The columns where the piece was last drawn. */
  drawnLeft: number;
  drawnEnd: number;
}

export function newWellView(game: Readonly<Game>): WellView {
  return { game, ghost: 0, isGhostLit: 0, justActed: false, drawnLeft: 0, drawnEnd: 0 };
}

/** The stack's rows from `top` up to but not including `end`. */
export function drawRows(game: Readonly<Game>, top: number, end: number): void {
  drawRowsInWell(game.rows.subarray(top, end), -HIDDEN_COLUMNS, top - HIDDEN_ROWS);
}

export function startGhost(view: WellView, ghost: number): void {
  view.isGhostLit = view.ghost = ghost;
  if (ghost) setAlarm(Alarm.Blink, () => blinkGhost(view), GHOST_ON_MS);
}

/** The ghost is lit whenever the player acts, and then misses a blink. */
export function lightGhost(view: WellView): void {
  view.isGhostLit = view.ghost;
  view.justActed = true;
}

function blinkGhost(view: WellView): void {
  if (!view.justActed && view.game.phase === Phase.Falling) {
    view.isGhostLit = view.isGhostLit ? 0 : view.ghost;
    showPiece(view);
  }
  view.justActed = false;
  setAlarm(Alarm.Blink, () => blinkGhost(view), view.isGhostLit ? GHOST_ON_MS : GHOST_OFF_MS);
}

/** Shows the background with the piece on it. Only the columns that it has left or come to may have changed. */
export function showPiece(view: WellView): void {
  const { game } = view;
  const left = game.x - HIDDEN_COLUMNS;
  const end = left + SHAPE_WIDTHS[game.shape];
  beginPicture();
  if (game.phase === Phase.Falling) {
    if (view.isGhostLit) drawOnPicture(GHOSTS[game.shape], left, game.restY - HIDDEN_ROWS);
    drawOnPicture(SPRITES[game.shape], left, game.y - HIDDEN_ROWS);
  }
  showColumns(left < view.drawnLeft ? left : view.drawnLeft, end > view.drawnEnd ? end : view.drawnEnd);
  view.drawnLeft = left;
  view.drawnEnd = end;
}

/** The same, after a change to the background. */
export function showAll(view: WellView): void {
  view.drawnLeft = 0;
  view.drawnEnd = COLUMNS;
  showPiece(view);
}

/** The cleared rows stay lit in front of the stack, which has dropped, and part from the middle. */
export function drawCurtain(lock: Lock, columns = CURTAIN_COLUMNS): void {
  for (let row = 0; lock.fullRows >> row; row++) {
    if ((lock.fullRows >> row) & 1) {
      const y = lock.y + row - HIDDEN_ROWS;
      fillInWell(PLAYFIELD.x, y, PLAYFIELD.x - 1 + columns, y);
      fillInWell(PLAYFIELD.right + 1 - columns, y, PLAYFIELD.right, y);
    }
  }
}

/** For the curtain that has just been drawn. */
export function partCurtain(view: WellView, lock: Lock): void {
  let columns = CURTAIN_COLUMNS;

  function step(): void {
    drawRows(view.game, lock.y, lock.y + 4);
    columns -= CURTAIN_STEP_COLUMNS;
    if (columns > 0) {
      drawCurtain(lock, columns);
      setAlarm(Alarm.Curtain, step, CURTAIN_STEP_MS);
    }
    showAll(view);
  }

  setAlarm(Alarm.Curtain, step, CURTAIN_STEP_MS);
}
