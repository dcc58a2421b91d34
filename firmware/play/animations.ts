// Plays the animations of art/animations.baked.ts behind the piece. Play never waits for them.
import { imageOfFrame, Animation } from '../art/animations.baked';
import { TOP } from '../core';
import { drawInWell } from '../drivers/canvas';
import { Alarm, clearAlarm, setAlarm } from '../drivers/clock';
import { PLAYFIELD } from '../drivers/display.baked';
import { max, min } from '../math';
import { FIRST_SHOWN_ROW, FLOOR, HIDDEN_ROWS } from './layout.baked';
import { drawRows, showAll, type WellView } from './well-view';

const FRAME_MS = 70;
const MOST_CLEARED_ROWS = 4;

function isOnClearedRows(view: WellView): boolean {
  return view.frame < Animation.perfectClear;
}

/** Past the animation's last frame, this draws nothing and ends the animation. */
export function drawFrame(view: WellView, frame: number): void {
  const { game } = view;
  const image = imageOfFrame(frame);
  view.frame = image ? frame : 0;
  if (!image) return;
  if (!isOnClearedRows(view)) return void drawInWell(image, PLAYFIELD.x, TOP - HIDDEN_ROWS);
  for (let row = 0; game.lastLock.fullRows >> row; row++) {
    if ((game.lastLock.fullRows >> row) & 1) drawInWell(image, PLAYFIELD.x, game.lastLock.y + row - HIDDEN_ROWS);
  }
}

/** Draws the stack as it is now, which after a clear makes it fall. */
function eraseFrame(view: WellView): void {
  const { game } = view;
  // On a small display the top row has the sparks and the meters, so it is left alone unless the stack was that high.
  drawRows(game, max(FIRST_SHOWN_ROW, min(TOP + 1, game.stackTop - MOST_CLEARED_ROWS)), FLOOR);
}

/** Schedules the frame after the one that has just been drawn. */
export function scheduleFrame(view: WellView, onEnd?: () => void): void {
  function step(): void {
    // A frame on the cleared rows covers the one before it.
    if (!isOnClearedRows(view) || !imageOfFrame(view.frame + 1)) eraseFrame(view);
    drawFrame(view, view.frame + 1);
    if (view.frame) setAlarm(Alarm.Animation, step, FRAME_MS);
    else if (onEnd) return onEnd();
    showAll(view);
  }

  setAlarm(Alarm.Animation, step, FRAME_MS);
}

export function playAnimation(view: WellView, animation: number, onEnd: () => void): void {
  view.frame = animation - 1;
  scheduleFrame(view, onEnd);
}

/** What it has drawn stays, so the well must be drawn afresh. */
export function endAnimation(view: WellView): void {
  clearAlarm(Alarm.Animation);
  view.frame = 0;
}

/** Ends an animation at a press. That of a plain clear is too short to be in the way, and is left to run. */
export function skipAnimation(view: WellView): void {
  if (view.frame < Animation.fourLines) return;
  eraseFrame(view);
  endAnimation(view);
  showAll(view);
}
