// Turns what happened in the game into the drawing that shows it.
import { CUE_EVENTS, EVENTS_WITH_CUE } from '../art/cues.baked';
import { Moment } from '../art/moments.baked';
import { GameEvent, type Events, type Game } from '../core';
import { eraseAll } from '../drivers/canvas';
import { Alarm, clearAlarm, setAlarm } from '../drivers/clock';
import { NEVER } from '../math';
import * as widgets from './header';
import { newHeader, type Header } from './header';
import { FIRST_SHOWN_ROW, FLOOR } from './layout.baked';
import { awaitFrame, drawFrame, endMoment } from './moments';
import { drawRows, noteAction, newWellView, showAll, showPiece, startGhost, type WellView } from './well-view';

const BANNER_MS = 700;
const PLAYER_MOVED = GameEvent.Shifted | GameEvent.Turned;
const ONLY_THE_PIECE = GameEvent.Fell | PLAYER_MOVED;

export interface Scene {
  game: Readonly<Game>;
  view: WellView;
  header: Header;
  /** The best score so far, until this game passes it. */
  scoreToBeat: number;
  /** The events whose banners are still to be shown. */
  waitingCues: Events;
  rivalHeight: number;
}

export function newScene(game: Readonly<Game>): Scene {
  return { game, view: newWellView(game), header: newHeader(game), scoreToBeat: NEVER, waitingCues: 0, rivalHeight: 0 };
}

/** `best` is 0 if there is no score to beat. */
export function showWholeGame(scene: Scene, ghost: number, best: number): void {
  const { game } = scene;
  scene.scoreToBeat = best && best >= game.score ? best : NEVER;
  scene.waitingCues = scene.rivalHeight = scene.view.frame = 0;
  eraseAll();
  drawRows(game, FIRST_SHOWN_ROW, FLOOR);
  widgets.drawHeader(scene.header);
  if (game.waitingRows.length) widgets.drawMeters(game, 0);
  startGhost(scene.view, ghost);
  showAll(scene.view);
}

export function showEvents(scene: Scene, events: Events): void {
  if (events & ~ONLY_THE_PIECE) {
    showNewPiece(scene, events);
  } else if (events) {
    if (events & PLAYER_MOVED) noteAction(scene.view);
    showPiece(scene.view);
  }
}

/** After a lock, a hold or the end. */
function showNewPiece(scene: Scene, events: Events): void {
  const { game, header } = scene;
  if (game.score > scene.scoreToBeat) {
    scene.scoreToBeat = NEVER;
    events |= GameEvent.Record;
  }
  if (scene.view.frame) endMoment(scene.view);
  if (events & (GameEvent.Cleared | GameEvent.Restacked)) drawRows(game, FIRST_SHOWN_ROW, FLOOR);
  else if (events & GameEvent.Locked) drawRows(game, game.lastLock.y, game.lastLock.y + 4);
  if (events & (EVENTS_WITH_CUE | GameEvent.Cleared | GameEvent.Held)) drawNews(scene, events);
  if (game.isMatch || game.mode.garbageMs) widgets.drawMeters(game, scene.rivalHeight);
  widgets.drawScore(header);
  widgets.drawGauge(header);
  if (events & GameEvent.Entered) widgets.drawNext(header);
  noteAction(scene.view);
  showAll(scene.view);

  if (events & GameEvent.Cleared) awaitFrame(scene.view);
  if (events & EVENTS_WITH_CUE) awaitBannerEnd(scene);
}

function momentOf(events: Events): number {
  if (events & GameEvent.PerfectClear) return Moment.perfectClear;
  return events & GameEvent.TSpin ? Moment.spin : events & GameEvent.Quad ? Moment.fourLines : Moment.lines;
}

/** What only some pieces bring. */
function drawNews(scene: Scene, events: Events): void {
  const { header } = scene;
  if (events & GameEvent.Held) widgets.drawHold(header);
  if (events & GameEvent.LevelUp) widgets.drawLevel(header);
  if (events & GameEvent.Cleared) {
    drawFrame(scene.view, momentOf(events));
    widgets.drawProgress(header);
  }
  scene.waitingCues |= events & EVENTS_WITH_CUE;
  if (events & EVENTS_WITH_CUE) drawNextCue(scene);
}

function drawNextCue(scene: Scene): void {
  let cue = 0;
  while (!(scene.waitingCues & CUE_EVENTS[cue])) cue++;
  scene.waitingCues ^= CUE_EVENTS[cue];
  widgets.drawBanner(scene.header, cue);
}

function awaitBannerEnd(scene: Scene): void {
  setAlarm(Alarm.Banner, () => endBanner(scene), BANNER_MS);
}

function endBanner(scene: Scene): void {
  if (scene.waitingCues) {
    drawNextCue(scene);
    awaitBannerEnd(scene);
  } else {
    widgets.drawHeader(scene.header);
  }
  showAll(scene.view);
}

/** If the bar of a time limit is due to shorten. */
export function showProgress(scene: Scene): void {
  if (scene.game.now < scene.header.progressAt) return;
  widgets.drawProgress(scene.header);
  showAll(scene.view);
}

export function showMeters(scene: Scene, rivalHeight: number): void {
  scene.rivalHeight = rivalHeight;
  widgets.drawMeters(scene.game, rivalHeight);
  showAll(scene.view);
}

export function showCount(scene: Scene, beats: number): void {
  widgets.drawCount(beats);
  showAll(scene.view);
}

export function stopAnimations(): void {
  clearAlarm(Alarm.Blink);
  clearAlarm(Alarm.Moment);
  clearAlarm(Alarm.Banner);
}
