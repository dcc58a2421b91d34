// The well on the LEDs: the stack, the falling piece, its ghost and the line-clear curtain.
import { LATER_RUNS, Phase, RUN_LENGTHS, RUN_STARTS, SHAPE_WIDTHS, type Lock } from '../core';
import { background, copyToPicture, drawInWell, drawOnPicture, drawRowsInWell, fillInWell } from '../drivers/canvas';
import { Alarm, chainAlarm, clearAlarm, setAlarm } from '../drivers/clock';
import { PLAYFIELD } from '../drivers/display.baked';
import { showColumns, showPicture, showWholePicture } from '../drivers/matrix';
import { game } from '../inputs/live-game';
import { GHOSTS, SPRITES } from './images.baked';
import { FIRST_SHOWN_ROW, FLOOR, HIDDEN_COLUMNS, HIDDEN_ROWS, WELL_WIDTH } from './layout.baked';

// On LEDs of one colour the ghost is told from the stack by blinking, and by showing only its two ends.
const GHOST_ON_MS = 550;
const GHOST_OFF_MS = 200;
/** In a match it stays lit for longer after a press, so that the link has the time that blinking would take. */
const GHOST_ON_IN_MATCH_MS = 1500;
/** Each half of the line-clear curtain. Two columns stay open between them. */
const CURTAIN_COLUMNS = (WELL_WIDTH >> 1) - 1;
const CURTAIN_STEP_MS = 70;
const CURTAIN_STEP_COLUMNS = 2;

/** A live view of the game's rows. */
let shownRows: Uint16Array;
let ghostWanted = false;
let ghostLit = false;
let justActed = false;
/** The columns where the piece was last drawn. */
let drawnLeft = 0;
let drawnEnd = 0;
/** The lock whose curtain was last up, and how many columns of each half are left. */
let curtain: Lock;
let curtainColumns = 0;

function ledRow(row: number): number {
  return HIDDEN_ROWS ? row - HIDDEN_ROWS : row;
}

/** The rows from `top` up to but not including `end`. */
export function drawRows(top: number, end: number): void {
  drawRowsInWell(game.rows.subarray(top, end), end - top, -HIDDEN_COLUMNS, ledRow(top));
}

/** From the top of the well, up to but not including the row `end`. */
function drawWellDownTo(end: number): void {
  if (end > FIRST_SHOWN_ROW) drawRowsInWell(shownRows, end - FIRST_SHOWN_ROW, -HIDDEN_COLUMNS, PLAYFIELD.y);
}

export function drawWholeWell(): void {
  drawRowsInWell(shownRows, FLOOR - FIRST_SHOWN_ROW, -HIDDEN_COLUMNS, PLAYFIELD.y);
}

export function drawLockedPiece(lock: Lock): void {
  drawInWell(SPRITES[lock.shape], lock.x - HIDDEN_COLUMNS, ledRow(lock.y));
}

export function resetPlayfield(withGhost: boolean): void {
  ghostLit = ghostWanted = withGhost;
  curtainColumns = 0;
  shownRows = game.rows.subarray(FIRST_SHOWN_ROW, FLOOR);
  drawWholeWell();
  if (withGhost) setAlarm(Alarm.Blink, blinkGhost, GHOST_ON_MS);
}

export function stopPlayfield(): void {
  clearAlarm(Alarm.Blink);
  clearAlarm(Alarm.Curtain);
}

/** The ghost is lit whenever the player acts, and then misses a blink. */
export function lightGhost(): void {
  ghostLit = justActed = ghostWanted;
}

function blinkGhost(): void {
  if (!justActed && game.phase === Phase.Falling) {
    ghostLit = !ghostLit;
    showPiece();
  }
  const onMs = justActed && game.waitingRows ? GHOST_ON_IN_MATCH_MS : GHOST_ON_MS;
  justActed = false;
  chainAlarm(Alarm.Blink, blinkGhost, ghostLit ? onMs : GHOST_OFF_MS);
}

function stampPiece(left: number): void {
  if (ghostLit) drawOnPicture(GHOSTS[game.shape], left, ledRow(game.restY));
  drawOnPicture(SPRITES[game.shape], left, ledRow(game.y));
}

/** Shows the piece where it is now, when nothing else has changed. */
export function showPiece(): void {
  const left = game.x - HIDDEN_COLUMNS;
  const end = left + SHAPE_WIDTHS[game.shape];
  copyToPicture(background);
  stampPiece(left);
  showColumns(left < drawnLeft ? left : drawnLeft, end > drawnEnd ? end : drawnEnd);
  drawnLeft = left;
  drawnEnd = end;
}

/** Shows the background, with the piece if there is one. */
export function showScene(): void {
  copyToPicture(background);
  drawnLeft = game.x - HIDDEN_COLUMNS;
  if (game.phase === Phase.Falling) stampPiece(drawnLeft);
  showPicture();
  drawnEnd = drawnLeft + SHAPE_WIDTHS[game.shape];
}

/** As `showScene`, when there is a piece and every column has changed. */
export function showWholeScene(): void {
  copyToPicture(background);
  stampPiece((drawnLeft = game.x - HIDDEN_COLUMNS));
  showWholePicture();
  drawnEnd = drawnLeft + SHAPE_WIDTHS[game.shape];
}

/** Draws the stack as it has dropped. The cleared rows stay lit in front of it, and part from the middle. */
export function drawCurtain(lock: Lock): void {
  drawWellDownTo(curtainColumns > 0 ? FLOOR : lock.y + 4);
  drawCurtainHalves(lock, CURTAIN_COLUMNS);
}

function drawCurtainHalves(lock: Lock, columns: number): void {
  let full = lock.fullRows;
  do {
    const top = ledRow(lock.y) + RUN_STARTS[full];
    const bottom = top + RUN_LENGTHS[full] - 1;
    fillInWell(PLAYFIELD.x, top, PLAYFIELD.x - 1 + columns, bottom);
    fillInWell(PLAYFIELD.right + 1 - columns, top, PLAYFIELD.right, bottom);
  } while ((full = LATER_RUNS[full]));
}

/** For the curtain that has just been drawn. */
export function animateCurtain(lock: Lock): void {
  curtain = lock;
  curtainColumns = CURTAIN_COLUMNS;
  setAlarm(Alarm.Curtain, partCurtain, CURTAIN_STEP_MS);
}

function partCurtain(): void {
  drawRows(curtain.y, curtain.y + 4);
  curtainColumns -= CURTAIN_STEP_COLUMNS;
  if (curtainColumns > 0) {
    drawCurtainHalves(curtain, curtainColumns);
    setAlarm(Alarm.Curtain, partCurtain, CURTAIN_STEP_MS);
  }
  showScene();
}
