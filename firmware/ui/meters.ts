// What a match adds to the play screen: the rows that are waiting, and the height of the other stack.
import { erase, fill } from '../drivers/canvas';
import { PLAYFIELD } from '../drivers/display.baked';
import { ceil, max, min } from '../math';
import { drawBar } from './hud';
import { FIRST_SHOWN_ROW, PROGRESS, WAITING, WELL_HEIGHT, WELL_WIDTH } from './layout.baked';
import { drawRows } from './playfield';

const HALF_ROW = WELL_WIDTH >> 1;
/** There a lock can draw over them. */
export const ARE_METERS_IN_WELL = !WAITING.exists || !PROGRESS.exists;

/** A match has no goal, so the progress bar is free for the other stack. */
export function drawMeters(waiting: number, rivalHeight: number): void {
  if (ARE_METERS_IN_WELL) return drawOverTopRow(waiting, ((rivalHeight * HALF_ROW) / WELL_HEIGHT) | 0);
  drawBar(PROGRESS.x, PROGRESS.y, PROGRESS.width, ceil((rivalHeight * PROGRESS.width) / WELL_HEIGHT));
  if (WAITING.height === 1) return drawBar(WAITING.x, WAITING.y, WAITING.width, waiting);
  erase(WAITING.x, WAITING.y, WAITING.x, WAITING.bottom);
  if (waiting) fill(WAITING.x, max(WAITING.y, WAITING.bottom + 1 - waiting), WAITING.x, WAITING.bottom);
}

function drawOverTopRow(fromLeft: number, fromRight: number): void {
  drawRows(FIRST_SHOWN_ROW, FIRST_SHOWN_ROW + 1);
  if (fromLeft) fill(PLAYFIELD.x, PLAYFIELD.y, PLAYFIELD.x - 1 + min(fromLeft, HALF_ROW), PLAYFIELD.y);
  if (fromRight) fill(PLAYFIELD.right + 1 - min(fromRight, HALF_ROW), PLAYFIELD.y, PLAYFIELD.right, PLAYFIELD.y);
}
