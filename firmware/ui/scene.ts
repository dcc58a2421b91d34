// Turns what happened in the game into the least drawing that shows it, and then into sound.
import { phase } from '../core/game';
import { GameEvent, Phase } from '../core/names';
import { rules, rulesIndex } from '../core/rules';
import { isRace, mode, score } from '../core/tally';
import { clearEvents, events, now } from '../core/timeline';
import { changedEnd, changedTop, forgetChanges } from '../core/well';
import { eraseAll } from '../drivers/canvas';
import { moment } from '../drivers/clock';
import { min, NEVER } from '../math';
import {
  Banner,
  bannerUntil,
  drawBanner,
  drawGauge,
  drawHold,
  drawHud,
  drawLevel,
  drawNext,
  drawProgress,
  drawScore,
  progressAt,
  removeBanner,
} from './hud';
import {
  blinkAt,
  blinkGhost,
  curtainAt,
  drawRows,
  lightGhost,
  openCurtain,
  partCurtain,
  resetPlayfield,
  showPiece,
  showScene,
} from './playfield';
import { bestResults, Setting, settings } from './profile';
import { playEffect } from './sound';

/** The best score so far, until this game passes it. */
let scoreToBeat = NEVER;
/** Bits for the banners that wait their turn, by `Banner`. */
let waitingBanners = 0;

export function showWholeGame(): void {
  const best = bestResults(rulesIndex, mode)[0];
  scoreToBeat = best && best >= score && !isRace(mode) ? best : NEVER;
  waitingBanners = 0;
  eraseAll();
  resetPlayfield(rules.assists && settings[Setting.Ghost] > 0);
  drawHud();
  lightGhost();
  showScene();
  forgetChanges();
  clearEvents();
}

function drawNextBanner(): void {
  let banner = Banner.TSpin;
  while (!((waitingBanners >> banner) & 1)) banner++;
  waitingBanners ^= 1 << banner;
  drawBanner(banner);
}

function celebrate(): void {
  if (events & GameEvent.TSpin) waitingBanners |= 1 << Banner.TSpin;
  if (events & GameEvent.Quad) waitingBanners |= 1 << Banner.Quad;
  if (events & GameEvent.LevelUp) waitingBanners |= 1 << Banner.Level;
  if (score > scoreToBeat) {
    scoreToBeat = NEVER;
    waitingBanners |= 1 << Banner.Record;
  }
  if (waitingBanners) drawNextBanner();
}

function drawClear(): void {
  openCurtain();
  drawProgress();
  if (events & GameEvent.LevelUp) drawLevel();
}

function drawLock(): void {
  drawRows(changedTop, changedEnd);
  forgetChanges();
  if (events & GameEvent.Cleared) drawClear();
  if (events >= GameEvent.LevelUp || score > scoreToBeat) celebrate();
  drawGauge();
  drawScore();
}

function showNewPiece(): void {
  if (events & GameEvent.Locked) drawLock();
  if (events & GameEvent.Held) drawHold();
  drawNext();
  showScene();
}

export function showEvents(): void {
  if (events > GameEvent.Fell) lightGhost();
  if (events < GameEvent.Held) showPiece();
  else showNewPiece();
  if (events > GameEvent.Fell) playEffect(events);
  clearEvents();
}

/** Moves on whatever is due among the ghost, the curtain, the banner and Ultra's bar. */
export function animate(): void {
  const blinks = moment >= blinkAt;
  if (blinks) blinkGhost();
  if (moment >= min(curtainAt, bannerUntil) || now >= progressAt) animateBackground();
  else if (blinks && phase === Phase.Falling) showPiece();
}

function animateBackground(): void {
  if (moment >= curtainAt) partCurtain();
  if (moment >= bannerUntil) {
    if (waitingBanners) drawNextBanner();
    else removeBanner();
  }
  if (now >= progressAt) drawProgress();
  showScene();
}
