// The widgets around the well. docs/playing.md has the pictures.
import { GameEvent, Piece, type Events } from '../core';
import { drawImage, drawText, erase, fill, setColumn } from '../drivers/canvas';
import { COLUMNS, PLAYFIELD } from '../drivers/display.baked';
import { game } from '../inputs/live-game';
import { ceil, max, min, NEVER } from '../math';
import { HOLD_MARK_IMAGE, PREVIEWS, SPARKS } from './images.baked';
import {
  BANNER,
  COUNT,
  FIRST_SHOWN_ROW,
  FLOOR,
  GAUGE,
  GAUGE_ROWS,
  HIDDEN_ROWS,
  HOLD,
  HOLD_MARK,
  LEVEL,
  NEXT,
  PROGRESS,
  SCORE,
  WELL_HEIGHT,
} from './layout.baked';
import { drawRows } from './playfield';

/** Gets a banner as some of the `GameEvent` bits do. */
export const NEW_RECORD = 1;

const EVERY_OTHER_ROW = ~0x55555555;
const EVERY_FOURTH_ROW = 0x11111111;

/** An image: its width, height and depth, then a byte for each preview and for each gap between them. */
const previews = new Uint8Array([4, 2, 1, 0, 0, 0, 0, 0]);
let firstPreview = 0;
let bannerUp = false;
let shownScore: string | number = '';
/** The goal that the progress bar stands for, or 0. */
let shownGoal = 0;
/** The game time at which the bar of a time limit next loses an LED. */
export let progressAt = NEVER;

export function drawBar(x: number, y: number, width: number, length: number): void {
  erase(x, y, x + width - 1, y);
  if (length > 0) fill(x, y, x + min(length, width) - 1, y);
}

export function drawNext(): void {
  if (!NEXT.exists || (NEXT.isUnderBanner && bannerUp)) return;
  previews[3] = PREVIEWS[firstPreview + game.queue[0]];
  if (NEXT.height > 2) {
    previews[5] = PREVIEWS[game.queue[1]];
    previews[7] = PREVIEWS[game.queue[2]];
  }
  drawImage(previews, NEXT.x, NEXT.y);
}

export function drawHold(): void {
  if (!HOLD.exists || game.heldPiece === Piece.None || (HOLD.isUnderBanner && bannerUp)) return;
  drawImage(new Uint8Array([4, 2, 1, PREVIEWS[game.heldPiece]]), HOLD.x, HOLD.y);
}

/** A dotted wall beside the well, closer dotted as high as the stack, or a bar whose first LED is always lit. */
export function drawGauge(): void {
  if (!GAUGE.exists || (GAUGE.isUnderBanner && bannerUp)) return;
  if (GAUGE.width === 1) {
    const above = HIDDEN_ROWS ? max(0, game.stackTop - (HIDDEN_ROWS + 1)) : game.stackTop - 1;
    setColumn(GAUGE.x, GAUGE_ROWS, (EVERY_OTHER_ROW << above) | (EVERY_FOURTH_ROW & ~(-1 << above)));
  } else {
    drawBar(GAUGE.x, GAUGE.y, GAUGE.width, 1 + ceil(((FLOOR - game.stackTop) * (GAUGE.width - 1)) / WELL_HEIGHT));
  }
}

/** The score in four characters, or in a race what is left to clear. */
export function drawScore(): void {
  if (!SCORE.exists || (SCORE.isUnderBanner && bannerUp)) return;
  // Until it is shortened, a score covers the one before.
  if (game.score < 1e4 && !game.mode.isRace) drawText(game.score, SCORE.x, SCORE.y, true);
  else redrawScoreIfChanged();
}

function redrawScoreIfChanged(): void {
  const text = game.mode.isRace ? game.remaining : shortened(game.score);
  if (text === shownScore) return;
  shownScore = text;
  erase(SCORE.x, SCORE.y, SCORE.right, SCORE.bottom);
  drawText(text, SCORE.x, SCORE.y);
}

function shortened(value: number): string {
  return value < 1e6 ? ((value / 1e3) | 0) + 'K' : min(99, (value / 1e6) | 0) + 'M';
}

const LEVEL_IS_CLIPPED = LEVEL.right === COLUMNS - 1;

/** The level never falls, so there is nothing to erase. */
export function drawLevel(): void {
  if (!LEVEL.exists || (LEVEL.isUnderBanner && bannerUp)) return;
  if (game.level)
    fill(LEVEL.x, LEVEL.y, LEVEL.x - 1 + (LEVEL_IS_CLIPPED ? game.level : min(game.level, LEVEL.width)), LEVEL.y);
  if (LEVEL.height > 1 && game.level > LEVEL.width) {
    fill(LEVEL.x, LEVEL.bottom, LEVEL.x - 1 + min(game.level - LEVEL.width, LEVEL.width), LEVEL.bottom);
  }
}

/** What is left of the mode's time, or else of its goal. */
export function drawProgress(): void {
  const { limitMs } = game.mode;
  if (!PROGRESS.exists || !(limitMs || game.goal)) return;
  const length = ceil((limitMs ? 1 - game.now / limitMs : game.remaining / game.goal) * PROGRESS.width);
  if (limitMs) progressAt = (PROGRESS.width + 1 - length) * (limitMs / PROGRESS.width);
  drawBar(PROGRESS.x, PROGRESS.y, PROGRESS.width, length);
}

/** What is left of a goal never grows, so there is only the end of the bar to erase. */
export function shortenProgress(): void {
  if (PROGRESS.exists && shownGoal) {
    const end = PROGRESS.x + ceil((game.remaining / shownGoal) * PROGRESS.width);
    if (PROGRESS.right === COLUMNS - 1) erase(end, PROGRESS.y, COLUMNS, PROGRESS.y);
    else if (end <= PROGRESS.right) erase(end, PROGRESS.y, PROGRESS.right, PROGRESS.y);
  }
}

/** The events that have a cue, in the order in which they are shown. A combo's count is soon out of date. */
function cues(): Events[] {
  return [
    GameEvent.Combo,
    GameEvent.PerfectClear,
    GameEvent.BackToBack,
    GameEvent.TSpin,
    GameEvent.Quad,
    GameEvent.LevelUp,
    NEW_RECORD,
  ];
}

export function firstCue(events: Events): Events {
  return (
    events & GameEvent.Combo ||
    events & GameEvent.PerfectClear ||
    events & GameEvent.BackToBack ||
    events & GameEvent.TSpin ||
    events & GameEvent.Quad ||
    events & GameEvent.LevelUp ||
    NEW_RECORD
  );
}

const IS_WIDE = BANNER.width >= 16;

function bannerText(events: Events): string {
  if (events & (GameEvent.Combo | GameEvent.PerfectClear | GameEvent.BackToBack | GameEvent.TSpin))
    return bonusText(events);
  if (events & GameEvent.Quad) return IS_WIDE ? 'QUAD' : '4';
  if (events & GameEvent.LevelUp) return (IS_WIDE || game.level < 10 ? 'L' : '') + game.level;
  return IS_WIDE ? 'BEST' : 'HI';
}

function bonusText(events: Events): string {
  if (events & GameEvent.Combo) return IS_WIDE || game.combo < 10 ? 'X' + game.combo : 'XX';
  if (events & GameEvent.PerfectClear) return IS_WIDE ? 'ALL' : 'PC';
  if (events & GameEvent.BackToBack) return IS_WIDE ? 'B2B' : 'BB';
  return IS_WIDE ? 'SPIN' : 'TS';
}

/** For the first cue of these events. Where the layout has no banner, sparks light along the well's top row. */
export function drawBanner(events: Events): void {
  bannerUp = true;
  if (BANNER.exists) {
    const text = bannerText(events);
    erase(BANNER.x, BANNER.y, BANNER.right, BANNER.bottom);
    // What is left of a race stays in sight, beside the cue's first letter.
    drawText(SCORE.isUnderBanner && game.mode.isRace ? game.remaining + ' ' + text[0] : text, BANNER.x, BANNER.y);
  } else {
    drawRows(FIRST_SHOWN_ROW, FIRST_SHOWN_ROW + 1);
    drawImage(SPARKS[cues().indexOf(firstCue(events))], PLAYFIELD.x, PLAYFIELD.y);
  }
}

export function drawCount(beats: number): void {
  erase(COUNT.x, COUNT.y, COUNT.right, COUNT.bottom);
  drawText('' + beats, COUNT.textX, COUNT.textY);
}

export function removeBanner(): void {
  bannerUp = false;
  if (BANNER.exists) erase(BANNER.x, BANNER.y, BANNER.right, BANNER.bottom);
  else drawRows(FIRST_SHOWN_ROW, FIRST_SHOWN_ROW + 1);
  drawWidgets(false);
}

/** All of them, or those that the banner hides. */
function drawWidgets(all: boolean): void {
  if (SCORE.exists) shownScore = '';
  if (HOLD_MARK.exists && game.rules.hasAssists) drawImage(HOLD_MARK_IMAGE, HOLD_MARK.x, HOLD_MARK.y);
  if (NEXT.isUnderBanner || all) drawNext();
  if (HOLD.isUnderBanner || all) drawHold();
  if (GAUGE.isUnderBanner || all) drawGauge();
  if (SCORE.isUnderBanner || all) drawScore();
  if (LEVEL.isUnderBanner || all) drawLevel();
  if (all) drawProgress();
}

/** On an empty background. */
export function drawHud(): void {
  bannerUp = false;
  progressAt = NEVER;
  shownGoal = game.mode.limitMs ? 0 : game.goal;
  firstPreview = game.rules.firstPose / 4;
  previews[1] = NEXT.exists && game.rules.hasAssists ? NEXT.height : 2;
  drawWidgets(true);
}
