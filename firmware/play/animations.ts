// Plays the animations of art/animations.baked.ts behind the piece. Play never waits for them.
import { imageOfFrame, Animation } from '../art/animations.baked';
import { TOP } from '../core';
import { drawInWell } from '../drivers/canvas';
import { Alarm, clearAlarm, setAlarm } from '../drivers/clock';
import { PLAYFIELD } from '../drivers/display.baked';
import { FIRST_SHOWN_ROW, FLOOR, HIDDEN_ROWS } from './layout.baked';
import { drawRows, showAll, type WellView } from './well-view';

const FRAME_MS = 70;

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

function eraseFrame(view: WellView): void {
  const { game } = view;
  if (isOnClearedRows(view)) drawRows(game, game.lastLock.y, game.lastLock.y + 4);
  // On a small display the top row has the sparks and the meters.
  else drawRows(game, TOP + 1, FLOOR);
}

/** Schedules the frame after the one that has just been drawn. */
export function scheduleFrame(view: WellView, onEnd?: () => void): void {
  function step(): void {
    eraseFrame(view);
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

/** Another piece may have locked, so the animation's rows are no longer known, and the whole well is redrawn. */
export function endAnimation(view: WellView): void {
  clearAlarm(Alarm.Animation);
  view.frame = 0;
  drawRows(view.game, FIRST_SHOWN_ROW, FLOOR);
}

/** Ends an animation at a press. That of a plain clear is too short to be in the way, and is left to run. */
export function skipAnimation(view: WellView): void {
  if (view.frame < Animation.fourLines) return;
  clearAlarm(Alarm.Animation);
  eraseFrame(view);
  view.frame = 0;
  showAll(view);
}
