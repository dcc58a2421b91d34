// Turns what happened in the game into the least drawing that shows it, and then into sound.
import { lockedY } from '../core/game';
import { GameEvent, Mode } from '../core/names';
import { fillQueue, queue } from '../core/queue';
import { rules, rulesIndex } from '../core/rules';
import { FLOOR } from '../core/size.baked';
import { isRace, mode, score } from '../core/tally';
import { clearEvents, events } from '../core/timeline';
import { topBeforeClear } from '../core/well';
import { eraseAll } from '../drivers/canvas';
import { Alarm, clearAlarm, setAlarm } from '../drivers/clock';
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
  NEW_RECORD,
  prepareNext,
  removeBanner,
} from './hud';
import {
  animateCurtain,
  drawCurtain,
  drawLockedPiece,
  drawRows,
  lightGhost,
  resetPlayfield,
  showPiece,
  showScene,
  stopPlayfield,
} from './playfield';
import { bestResults, Setting, settings } from './profile';
import { playEffect } from './sound';

const BANNER_MS = 900;
const CELEBRATED = GameEvent.TSpin | GameEvent.Quad | GameEvent.LevelUp;

/** The best score so far, until this game passes it. */
let scoreToBeat = NEVER;
/** The events whose banners are still to be shown. */
let waitingBanners = 0;

/** While this piece falls, chooses a new one and prepares the previews that the next will enter with. */
function lookAhead(): void {
  fillQueue();
  prepareNext(queue >> 3);
}

export function showWholeGame(): void {
  const best = bestResults(rulesIndex, mode)[0];
  scoreToBeat = best && best >= score && !isRace(mode) ? best : NEVER;
  waitingBanners = 0;
  eraseAll();
  resetPlayfield(rules.hasAssists && settings[Setting.Ghost] > 0);
  drawHud();
  showScene();
  clearEvents();
  lookAhead();
}

export function stopAnimations(): void {
  stopPlayfield();
  clearAlarm(Alarm.Banner);
}

function drawNextBanner(): void {
  const banner =
    waitingBanners & GameEvent.TSpin ||
    waitingBanners & GameEvent.Quad ||
    waitingBanners & GameEvent.LevelUp ||
    NEW_RECORD;
  waitingBanners ^= banner;
  drawBanner(banner);
}

function endBanner(): void {
  if (waitingBanners) {
    drawNextBanner();
    setAlarm(Alarm.Banner, endBanner, BANNER_MS);
  } else {
    removeBanner();
  }
  showScene();
}

function noteRecord(): void {
  scoreToBeat = NEVER;
  waitingBanners |= NEW_RECORD;
}

function drawRareChanges(): void {
  if (events & (GameEvent.Held | GameEvent.LockedAgain)) drawAfresh();
  else drawRows(topBeforeClear, lockedY + 4);
  if (events & GameEvent.Cleared) drawCurtain();
  if (mode !== Mode.Marathon) drawProgress();
  if (events & GameEvent.LevelUp) drawLevel();
}

function drawAfresh(): void {
  if (events & GameEvent.Locked) drawRows(0, FLOOR);
  drawHold();
  prepareNext(queue);
}

function showNewPiece(): void {
  const celebrates = events & CELEBRATED || score > scoreToBeat;
  if (events & (GameEvent.Cleared | GameEvent.Held | GameEvent.LockedAgain)) drawRareChanges();
  else if (events & GameEvent.Locked) drawLockedPiece();
  if (celebrates) celebrate();
  else drawScore();
  drawGauge();
  if (events & GameEvent.Entered) drawNext();
  lightGhost();
  showScene();

  if (events & GameEvent.Cleared) animateCurtain();
  if (celebrates) setAlarm(Alarm.Banner, endBanner, BANNER_MS);
  lookAhead();
}

function celebrate(): void {
  waitingBanners |= events & CELEBRATED;
  if (score > scoreToBeat) noteRecord();
  drawNextBanner();
}

function showMove(): void {
  if (events > GameEvent.Fell) lightGhost();
  showPiece();
}

export function showEvents(): void {
  if (events >= GameEvent.Held) showNewPiece();
  else if (events) showMove();
  if (events > GameEvent.Fell) playEffect(events);
  clearEvents();
}
