// The well on the LEDs: the stack, the falling piece, its ghost and the line-clear curtain.
import { lockedShape, lockedX, lockedY, phase } from '../core/game';
import { Phase } from '../core/names';
import { pieceShape, pieceX, pieceY, restY } from '../core/piece';
import { SHAPE_WIDTHS } from '../core/shapes.baked';
import { FLOOR, LEFT, WIDTH } from '../core/size.baked';
import { clearedRows, rowsBetween } from '../core/well';
import { background, copyToPicture, drawInWell, drawOnPicture } from '../drivers/canvas';
import { Alarm, clearAlarm, setAlarm } from '../drivers/clock';
import { showColumns, showPicture } from '../drivers/matrix';
import { CURTAIN_BYTES, CURTAIN_COLUMNS, CURTAINS, SPRITES } from './images.baked';
import { FIRST_SHOWN_ROW, HIDDEN_ROWS } from './layout.baked';

// On LEDs of one colour only blinking sets the ghost apart from the stack.
const GHOST_ON_MS = 550;
const GHOST_OFF_MS = 200;
const CURTAIN_STEP_MS = 70;
const CURTAIN_STEP_COLUMNS = 2;

let ghostWanted = false;
let ghostLit = false;
let justActed = false;
/** The columns where the piece was last drawn. */
let drawnLeft = 0;
let drawnEnd = 0;
/** The curtain's image, if it is up, its top row, and how far each half has slid out. */
let curtain = '';
let curtainTop = 0;
let curtainSlide = 0;

/** Draws the well's rows from `top` up to but not including `end` on the background. */
export function drawRows(top: number, end: number): void {
  if (top < FIRST_SHOWN_ROW) top = FIRST_SHOWN_ROW;
  if (top >= end) return;
  const image = { width: 16, height: end - top, buffer: rowsBetween(top, end) };
  // In memory a row's right half comes first, so each half takes a pass while the other falls outside.
  drawInWell(image, -8 - LEFT, top - HIDDEN_ROWS);
  drawInWell(image, 8 - LEFT, top - HIDDEN_ROWS);
}

export function drawLockedPiece(): void {
  drawInWell(SPRITES[lockedShape], lockedX - LEFT, lockedY - HIDDEN_ROWS);
}

export function resetPlayfield(withGhost: boolean): void {
  ghostLit = ghostWanted = withGhost;
  curtain = '';
  drawRows(0, FLOOR);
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
  if (!justActed && phase === Phase.Falling) {
    ghostLit = !ghostLit;
    showPiece();
  }
  justActed = false;
  setAlarm(Alarm.Blink, blinkGhost, ghostLit ? GHOST_ON_MS : GHOST_OFF_MS);
}

function stampPiece(left: number): void {
  const sprite = SPRITES[pieceShape];
  if (ghostLit) drawOnPicture(sprite, left, restY - HIDDEN_ROWS);
  drawOnPicture(sprite, left, pieceY - HIDDEN_ROWS);
}

/** Shows the piece where it is now, when nothing else has changed. */
export function showPiece(): void {
  const left = pieceX - LEFT;
  const end = left + SHAPE_WIDTHS[pieceShape];
  copyToPicture(background);
  stampPiece(left);
  showColumns(left < drawnLeft ? left : drawnLeft, end > drawnEnd ? end : drawnEnd);
  drawnLeft = left;
  drawnEnd = end;
}

/** Shows the background, with the piece if there is one. */
export function showScene(): void {
  copyToPicture(background);
  drawnLeft = pieceX - LEFT;
  if (phase === Phase.Falling) stampPiece(drawnLeft);
  showPicture();
  drawnEnd = drawnLeft + SHAPE_WIDTHS[pieceShape];
}

/** The stack has already dropped. The cleared rows stay lit in front of it, and part from the middle. */
export function drawCurtain(): void {
  if (curtain) drawRows(curtainTop, curtainTop + 4);
  curtain = CURTAINS.substr(CURTAIN_BYTES * clearedRows, CURTAIN_BYTES);
  curtainTop = lockedY;
  curtainSlide = 0;
  drawCurtainHalves();
}

function drawCurtainHalves(): void {
  drawInWell(curtain, -curtainSlide, curtainTop - HIDDEN_ROWS);
  drawInWell(curtain, WIDTH - CURTAIN_COLUMNS + curtainSlide, curtainTop - HIDDEN_ROWS);
}

export function animateCurtain(): void {
  setAlarm(Alarm.Curtain, partCurtain, CURTAIN_STEP_MS);
}

function partCurtain(): void {
  drawRows(curtainTop, curtainTop + 4);
  curtainSlide += CURTAIN_STEP_COLUMNS;
  if (curtainSlide < CURTAIN_COLUMNS) {
    drawCurtainHalves();
    animateCurtain();
  } else {
    curtain = '';
  }
  showScene();
}
