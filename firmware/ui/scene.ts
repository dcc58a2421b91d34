// Turns what happened in the game into the least drawing that shows it.
import { GameEvent, type Events } from '../core';
import { eraseAll } from '../drivers/canvas';
import { Alarm, clearAlarm, setAlarm } from '../drivers/clock';
import { game } from '../inputs/live-game';
import { NEVER } from '../math';
import {
  drawBanner,
  drawGauge,
  drawHold,
  drawHud,
  drawLevel,
  drawNext,
  drawProgress,
  drawScore,
  firstCue,
  NEW_RECORD,
  removeBanner,
  shortenProgress,
} from './hud';
import { SCORE } from './layout.baked';
import {
  animateCurtain,
  drawCurtain,
  drawLockedPiece,
  drawWholeWell,
  lightGhost,
  resetPlayfield,
  showPiece,
  showScene,
  showWholeScene,
  stopPlayfield,
} from './playfield';
import { bestResults, Setting, settings } from './profile';

const BANNER_MS = 700;
const CELEBRATED =
  GameEvent.TSpin |
  GameEvent.Quad |
  GameEvent.LevelUp |
  GameEvent.Combo |
  GameEvent.PerfectClear |
  GameEvent.BackToBack;
const PLAYER_MOVED = GameEvent.Shifted | GameEvent.Turned;
export const ONLY_THE_PIECE = GameEvent.Fell | PLAYER_MOVED;
const ONLY_A_RISE = GameEvent.Locked | GameEvent.Restacked | GameEvent.Entered;

/** The best score so far, until this game passes it. */
let scoreToBeat = NEVER;
/** The events whose banners are still to be shown. */
let waitingBanners = 0;

export function showWholeGame(): void {
  const best = bestResults(game.options.rulesIndex, game.options.modeIndex)[0];
  scoreToBeat = best && best >= game.score && !game.mode.isRace && !game.waitingRows ? best : NEVER;
  waitingBanners = 0;
  eraseAll();
  resetPlayfield(game.rules.hasAssists && settings[Setting.Ghost] > 0);
  drawHud();
  showScene();
}

export function showProgress(): void {
  drawProgress();
  showScene();
}

export function stopAnimations(): void {
  stopPlayfield();
  clearAlarm(Alarm.Banner);
}

/** For the banner that has just been drawn. */
function timeBanner(): void {
  waitingBanners ^= firstCue(waitingBanners);
  setAlarm(Alarm.Banner, endBanner, BANNER_MS);
}

function endBanner(): void {
  if (waitingBanners) drawBanner(waitingBanners);
  else removeBanner();
  showScene();
  if (waitingBanners) timeBanner();
}

function drawClear(events: Events): void {
  drawCurtain(game.lastLock!);
  shortenProgress();
  if (events & GameEvent.LevelUp) drawLevel();
}

/** After a hold, or when the stack has changed by more than a lock. */
function drawAfresh(events: Events): void {
  if (events & (GameEvent.Locked | GameEvent.Restacked)) drawWholeWell();
  if (events & GameEvent.Cleared) drawClear(events);
  if (events & GameEvent.Held) drawHold();
}

/** Notes the cues of the banner that has just been drawn. */
function celebrate(events: Events): void {
  waitingBanners |= events & CELEBRATED;
  if (game.score > scoreToBeat) {
    scoreToBeat = NEVER;
    waitingBanners |= NEW_RECORD;
  }
  timeBanner();
}

function showNewPiece(events: Events): void {
  const celebrates = events & CELEBRATED || game.score > scoreToBeat;
  if (events & (GameEvent.Held | GameEvent.Restacked)) drawAfresh(events);
  else if (events & GameEvent.Cleared) drawClear(events);
  else if (events & GameEvent.Locked) drawLockedPiece(game.lastLock!);
  if (celebrates) drawBanner(waitingBanners | events);
  else drawScore();
  if (!SCORE.isUnderBanner && celebrates) drawScore();
  drawGauge();
  if (events & GameEvent.Entered) drawNext();
  lightGhost();
  showScene();

  if (events & GameEvent.Cleared) animateCurtain(game.lastLock!);
  if (celebrates) celebrate(events);
}

/** A rise of garbage has a way of its own, as it must be as quick as any other drop. */
function showRise(): void {
  drawWholeWell();
  drawScore();
  drawGauge();
  drawNext();
  lightGhost();
  showWholeScene();
}

export function showEvents(events: Events): void {
  if (events & ~ONLY_THE_PIECE) {
    if (events === ONLY_A_RISE && game.waitingRows) showRise();
    else showNewPiece(events);
  } else if (events) {
    if (events & PLAYER_MOVED) lightGhost();
    showPiece();
  }
}
