// Turns what happened in the game into the drawing that shows it.
import { BANNER_EVENTS, EVENTS_WITH_BANNER } from '../art/banners.baked';
import { Animation } from '../art/animations.baked';
import { GameEvent, type Events, type Game } from '../core';
import { eraseAll } from '../drivers/canvas';
import { Alarm, clearAlarm, setAlarm } from '../drivers/clock';
import { NEVER } from '../math';
import {
  drawBanner,
  drawCount,
  drawGauge,
  drawHold,
  drawHud,
  drawLevel,
  drawMeters,
  drawNext,
  drawProgress,
  drawScore,
  newHud,
  type Hud,
} from './hud';
import { FIRST_SHOWN_ROW, FLOOR } from './layout.baked';
import { scheduleFrame, drawFrame, endAnimation } from './animations';
import {
  drawRows,
  drawStackBeforeClear,
  keepGhostLit,
  newWellView,
  showAll,
  showPiece,
  startGhost,
  type WellView,
} from './well-view';

const BANNER_MS = 700;
const PLAYER_MOVED = GameEvent.Shifted | GameEvent.Turned;
const ONLY_THE_PIECE = GameEvent.Fell | PLAYER_MOVED;

export interface Scene {
  game: Readonly<Game>;
  view: WellView;
  hud: Hud;
  /** The best score so far, until this game passes it. */
  scoreToBeat: number;
  /** The events whose banners are still to be shown. */
  waitingBanners: Events;
  rivalHeight: number;
}

export function newScene(game: Readonly<Game>): Scene {
  return { game, view: newWellView(game), hud: newHud(game), scoreToBeat: NEVER, waitingBanners: 0, rivalHeight: 0 };
}

/** `best` is 0 if there is no score to beat. */
export function showWholeGame(scene: Scene, ghost: number, best: number): void {
  const { game } = scene;
  scene.scoreToBeat = best && best >= game.score ? best : NEVER;
  scene.waitingBanners = scene.rivalHeight = scene.view.frame = 0;
  eraseAll();
  drawRows(game, FIRST_SHOWN_ROW, FLOOR);
  drawHud(scene.hud);
  if (game.waitingRows.length) drawMeters(game, 0);
  startGhost(scene.view, ghost);
  showAll(scene.view);
}

export function showEvents(scene: Scene, events: Events): void {
  if (events & ~ONLY_THE_PIECE) {
    showNewPiece(scene, events);
  } else if (events) {
    if (events & PLAYER_MOVED || scene.game.softDropping) keepGhostLit(scene.view);
    showPiece(scene.view);
  }
}

/** Redraws after a lock, a hold or the end of the game. The player is watching the well, so that goes out first. */
function showNewPiece(scene: Scene, events: Events): void {
  showWell(scene.view, events);
  updateWidgets(scene, events);
  if (events & GameEvent.Cleared) scheduleFrame(scene.view);
}

function showWell(view: WellView, events: Events): void {
  const { game } = view;
  keepGhostLit(view);
  if (view.frame || events & (GameEvent.StackChanged | GameEvent.Cleared) || game.lastLock.y <= FIRST_SHOWN_ROW) {
    drawChangedStack(view, events);
    showAll(view);
  } else {
    // Only the columns of the old piece and of the new one have changed.
    if (events & GameEvent.Locked) drawRows(game, game.lastLock.y, game.lastLock.y + 4);
    showPiece(view);
  }
}

function drawChangedStack(view: WellView, events: Events): void {
  const { game } = view;
  const wasAnimating = view.frame;
  if (wasAnimating) endAnimation(view);
  // After a clear the stack is shown to fall only once the rows have been seen to go.
  if (!(events & GameEvent.Cleared) || events & (GameEvent.StackChanged | GameEvent.PerfectClear))
    drawRows(game, FIRST_SHOWN_ROW, FLOOR);
  else drawStackBeforeClear(game, wasAnimating);
  if (events & GameEvent.Cleared) drawFrame(view, animationFor(events));
}

function animationFor(events: Events): number {
  if (events & GameEvent.PerfectClear) return Animation.perfectClear;
  return events & GameEvent.TSpin ? Animation.spin : events & GameEvent.Quad ? Animation.fourLines : Animation.lines;
}

function updateWidgets(scene: Scene, events: Events): void {
  const { game, hud } = scene;
  if (game.score > scene.scoreToBeat) {
    scene.scoreToBeat = NEVER;
    events |= GameEvent.Record;
  }
  if (events & (EVENTS_WITH_BANNER | GameEvent.Cleared | GameEvent.Held)) drawSpecialEvents(scene, events);
  if (game.isMatch || game.mode.garbageMs) drawMeters(game, scene.rivalHeight);
  drawScore(hud);
  drawGauge(hud);
  if (events & GameEvent.Entered) drawNext(hud);
  showAll(scene.view);
}

/** Draws what only some locks bring: a clear, a new level or a banner. */
function drawSpecialEvents(scene: Scene, events: Events): void {
  const { hud } = scene;
  if (events & GameEvent.Held) drawHold(hud);
  if (events & GameEvent.LevelUp) drawLevel(hud);
  if (events & GameEvent.Cleared) drawProgress(hud);
  if (!(events & EVENTS_WITH_BANNER)) return;
  scene.waitingBanners |= events & EVENTS_WITH_BANNER;
  drawNextBanner(scene);
  scheduleBannerEnd(scene);
}

function drawNextBanner(scene: Scene): void {
  let banner = 0;
  while (!(scene.waitingBanners & BANNER_EVENTS[banner])) banner++;
  scene.waitingBanners ^= BANNER_EVENTS[banner];
  drawBanner(scene.hud, banner);
}

function scheduleBannerEnd(scene: Scene): void {
  setAlarm(Alarm.Banner, () => endBanner(scene), BANNER_MS);
}

function endBanner(scene: Scene): void {
  if (scene.waitingBanners) {
    drawNextBanner(scene);
    scheduleBannerEnd(scene);
  } else {
    drawHud(scene.hud);
  }
  showAll(scene.view);
}

/** Redraws the bar of a time limit if it is due to shorten. */
export function showProgress(scene: Scene): void {
  if (scene.game.now < scene.hud.progressAt) return;
  drawProgress(scene.hud);
  showAll(scene.view);
}

export function showMeters(scene: Scene, rivalHeight: number): void {
  scene.rivalHeight = rivalHeight;
  drawMeters(scene.game, rivalHeight);
  drawGauge(scene.hud);
  showAll(scene.view);
}

export function showCount(scene: Scene, beats: number): void {
  drawCount(beats);
  showAll(scene.view);
}

export function stopAnimations(): void {
  clearAlarm(Alarm.Blink);
  clearAlarm(Alarm.Animation);
  clearAlarm(Alarm.Banner);
}
