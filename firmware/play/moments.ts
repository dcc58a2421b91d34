// Plays the animations of art/moments.baked.ts behind the piece, which never waits for them.
import { imageOfFrame, Moment } from '../art/moments.baked';
import { TOP } from '../core';
import { drawInWell } from '../drivers/canvas';
import { Alarm, clearAlarm, setAlarm } from '../drivers/clock';
import { PLAYFIELD } from '../drivers/display.baked';
import { FIRST_SHOWN_ROW, FLOOR, HIDDEN_ROWS } from './layout.baked';
import { drawRows, showAll, type WellView } from './well-view';

const FRAME_MS = 70;

function isOnClearedRows(view: WellView): boolean {
  return view.frame < Moment.perfectClear;
}

/** After a moment's last frame, it draws nothing and ends the moment. */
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

/** For the frame that has just been drawn. */
export function awaitFrame(view: WellView, onEnd?: () => void): void {
  function step(): void {
    eraseFrame(view);
    drawFrame(view, view.frame + 1);
    if (view.frame) setAlarm(Alarm.Moment, step, FRAME_MS);
    else if (onEnd) return onEnd();
    showAll(view);
  }

  setAlarm(Alarm.Moment, step, FRAME_MS);
}

export function playMoment(view: WellView, moment: number, onEnd: () => void): void {
  view.frame = moment - 1;
  awaitFrame(view, onEnd);
}

/** The next lock may have come, so it is no longer known which rows it was on. */
export function endMoment(view: WellView): void {
  clearAlarm(Alarm.Moment);
  view.frame = 0;
  drawRows(view.game, FIRST_SHOWN_ROW, FLOOR);
}

/** The curtain of a plain clear is too short to be in the way. */
export function skipMoment(view: WellView): void {
  if (view.frame < Moment.fourLines) return;
  clearAlarm(Alarm.Moment);
  eraseFrame(view);
  view.frame = 0;
  showAll(view);
}
