// The well on the LEDs: the stack, the falling piece, its ghost and the line-clear curtain.
import { lockedY, phase } from '../core/game';
import { Phase } from '../core/names';
import { pieceShape, pieceX, pieceY, restY } from '../core/piece';
import { SHAPE_WIDTHS } from '../core/shapes.baked';
import { FLOOR, LEFT, WIDTH } from '../core/size.baked';
import { clearedRows, rows } from '../core/well';
import { background, copyToPicture, drawInWell, drawOnPicture } from '../drivers/canvas';
import { moment } from '../drivers/clock';
import { showColumns, showPicture } from '../drivers/matrix';
import { max, NEVER } from '../math';
import { SPRITES } from './images.baked';
import { FIRST_SHOWN_ROW, HIDDEN_ROWS } from './layout.baked';

// On LEDs of one colour only blinking sets the ghost apart from the stack.
const GHOST_ON_SECONDS = 0.45;
const GHOST_OFF_SECONDS = 0.2;
const CURTAIN_STEP_SECONDS = 0.06;
const CURTAIN_STEP_COLUMNS = 2;

export let blinkAt = NEVER;
export let curtainAt = NEVER;

let ghostWanted = false;
let ghostLit = false;
/** The columns where the piece was last drawn. */
let drawnLeft = 0;
let drawnEnd = 0;
/** The cleared rows as bits of a display column, their top, and how many columns they still cover on each side. */
let curtainBits = 0;
let curtainTop = 0;
let curtainColumns = 0;

/** Draws the well's rows from `top` up to but not including `end` on the background. */
export function drawRows(top: number, end: number): void {
  top = max(top, FIRST_SHOWN_ROW);
  if (top >= end) return;
  const image = { width: 16, height: end - top, buffer: rows.subarray(top, end) };
  // In memory a row's right half comes first, so each half takes a pass while the other falls outside.
  drawInWell(image, -8 - LEFT, top - HIDDEN_ROWS);
  drawInWell(image, 8 - LEFT, top - HIDDEN_ROWS);
}

export function resetPlayfield(withGhost: boolean): void {
  ghostWanted = withGhost;
  blinkAt = curtainAt = NEVER;
  drawRows(0, FLOOR);
}

/** The ghost is lit whenever the player has just acted. */
export function lightGhost(): void {
  ghostLit = ghostWanted;
  if (ghostLit) blinkAt = moment + GHOST_ON_SECONDS;
}

export function blinkGhost(): void {
  ghostLit = !ghostLit;
  blinkAt = moment + (ghostLit ? GHOST_ON_SECONDS : GHOST_OFF_SECONDS);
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
export function openCurtain(): void {
  if (curtainAt < NEVER) drawRows(curtainTop, curtainTop + 4);
  const y = lockedY - HIDDEN_ROWS;
  curtainBits = y < 0 ? clearedRows >> -y : clearedRows << y;
  curtainTop = lockedY;
  curtainColumns = (WIDTH >> 1) - 1;
  drawCurtain();
}

export function partCurtain(): void {
  drawRows(curtainTop, curtainTop + 4);
  curtainColumns -= CURTAIN_STEP_COLUMNS;
  drawCurtain();
}

function drawCurtain(): void {
  for (let x = 0; x < curtainColumns; x++) {
    background[x] |= curtainBits;
    background[WIDTH - 1 - x] |= curtainBits;
  }
  curtainAt = curtainColumns > 0 ? moment + CURTAIN_STEP_SECONDS : NEVER;
}
