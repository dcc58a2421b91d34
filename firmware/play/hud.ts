// The HUD: the widgets around the well. docs/playing.md has pictures of them.
import { BANNER_EVENTS, IS_BANNER_WIDE, bannerSparks, bannerWord } from '../art/banners.baked';
import { HOLD_MARK_IMAGE, PREVIEWS } from '../art/images.baked';
import { GameEvent, Piece, type Game } from '../core';
import { drawImage, drawText, erase, fill } from '../drivers/canvas';
import { PLAYFIELD, WELL_HEIGHT, WELL_WIDTH } from '../drivers/display.baked';
import { ceil, max, min, NEVER } from '../math';
import { FIRST_SHOWN_ROW, FLOOR, HIDDEN_ROWS } from './layout.baked';
import { drawRows } from './well-view';
import { BANNER, COUNT, GAUGE, HOLD, HOLD_MARK, LEVEL, NEXT, PROGRESS, SCORE, WAITING } from './widgets.baked';

const HALF_ROW = WELL_WIDTH >> 1;

export interface Hud {
  game: Readonly<Game>;
  /** An image: its width, height and depth, then a byte for each preview and for each gap between them. */
  previews: Uint8Array;
  isBannerUp: boolean;
  /** The game's time at which the bar of a time limit next loses an LED. */
  progressAt: number;
}

export function newHud(game: Readonly<Game>): Hud {
  return { game, previews: new Uint8Array([4, 2, 1, 0, 0, 0, 0, 0]), isBannerUp: false, progressAt: NEVER };
}

function drawBar(x: number, y: number, width: number, length: number): void {
  erase(x, y, x + width - 1, y);
  if (length > 0) fill(x, y, x + min(length, width) - 1, y);
}

export function drawNext(hud: Hud): void {
  const { game, previews } = hud;
  if (!NEXT.exists || (NEXT.isUnderBanner && hud.isBannerUp)) return;
  previews[3] = PREVIEWS[(game.rules.firstPose >> 2) + game.queue[0]];
  previews[5] = PREVIEWS[game.queue[1]];
  previews[7] = PREVIEWS[game.queue[2]];
  drawImage(previews, NEXT.x, NEXT.y);
}

export function drawHold(hud: Hud): void {
  const { game } = hud;
  if (!HOLD.exists || (HOLD.isUnderBanner && hud.isBannerUp)) return;
  if (game.heldPiece !== Piece.None) drawImage(new Uint8Array([4, 2, 1, PREVIEWS[game.heldPiece]]), HOLD.x, HOLD.y);
}

function topOfMeter(game: Readonly<Game>): number {
  return max(WAITING.y, WAITING.bottom + 1 - game.waitingRows.length);
}

/** Shows the stack's height: as a notch in a wall beside the well, or as a bar whose first LED is always lit. */
export function drawGauge(hud: Hud): void {
  const { game } = hud;
  if (!GAUGE.exists || (GAUGE.isUnderBanner && hud.isBannerUp)) return;
  if (GAUGE.width === 1) {
    const notch = game.stackTop - 1 - HIDDEN_ROWS;
    fill(GAUGE.x, GAUGE.y, GAUGE.x, GAUGE.bottom);
    if (notch >= GAUGE.y) erase(GAUGE.x, notch, GAUGE.x, notch);
    // The wall opens beside the meter of waiting garbage, which would otherwise look like more of the stack.
    if (WAITING.x === GAUGE.x + 1 && game.waitingRows.length) erase(GAUGE.x, topOfMeter(game), GAUGE.x, GAUGE.bottom);
  } else {
    drawBar(GAUGE.x, GAUGE.y, GAUGE.width, 1 + ceil(((FLOOR - game.stackTop) * (GAUGE.width - 1)) / WELL_HEIGHT));
  }
}

function shortened(score: number): string {
  return score < 1e6 ? ((score / 1e3) | 0) + 'K' : min(99, (score / 1e6) | 0) + 'M';
}

/** Shows the score in four characters. In a race it shows what is left to clear. */
export function drawScore(hud: Hud): void {
  const { game } = hud;
  if (!SCORE.exists || (SCORE.isUnderBanner && hud.isBannerUp)) return;
  // Below 10,000 a score is never narrower than the one before, so nothing has to be erased.
  if (game.score < 1e4 && !game.mode.isRace) return void drawText(game.score, SCORE.x, SCORE.y, true);
  erase(SCORE.x, SCORE.y, SCORE.right, SCORE.bottom);
  drawText(game.mode.isRace ? game.remaining : shortened(game.score), SCORE.x, SCORE.y);
}

export function drawLevel(hud: Hud): void {
  const { game } = hud;
  if (!LEVEL.exists || (LEVEL.isUnderBanner && hud.isBannerUp)) return;
  for (let row = 0; row < LEVEL.height; row++)
    drawBar(LEVEL.x, LEVEL.y + row, LEVEL.width, game.level - row * LEVEL.width);
}

/** Shows how much is left of the mode's time, or else of its goal. */
export function drawProgress(hud: Hud): void {
  const { game } = hud;
  const { limitMs } = game.mode;
  if (!PROGRESS.exists || !(limitMs || game.goal)) return;
  const length = ceil((limitMs ? 1 - game.now / limitMs : game.remaining / game.goal) * PROGRESS.width);
  if (limitMs) hud.progressAt = (PROGRESS.width + 1 - length) * (limitMs / PROGRESS.width);
  drawBar(PROGRESS.x, PROGRESS.y, PROGRESS.width, length);
}

/**
 * Shows the garbage that waits to rise, and the height of the rival's stack. A match has no goal, so the progress bar
 * is free for that.
 */
export function drawMeters(game: Readonly<Game>, rivalHeight: number): void {
  const waiting = game.waitingRows.length;
  if (!WAITING.exists || !PROGRESS.exists) {
    const fromRight = min(HALF_ROW, (rivalHeight * HALF_ROW) / WELL_HEIGHT) | 0;
    drawRows(game, FIRST_SHOWN_ROW, FIRST_SHOWN_ROW + 1);
    if (waiting) fill(PLAYFIELD.x, PLAYFIELD.y, PLAYFIELD.x - 1 + min(waiting, HALF_ROW), PLAYFIELD.y);
    if (fromRight) fill(PLAYFIELD.right + 1 - fromRight, PLAYFIELD.y, PLAYFIELD.right, PLAYFIELD.y);
    return;
  }
  if (game.isMatch) drawBar(PROGRESS.x, PROGRESS.y, PROGRESS.width, ceil((rivalHeight * PROGRESS.width) / WELL_HEIGHT));
  if (WAITING.height === 1) return drawBar(WAITING.x, WAITING.y, WAITING.width, waiting);
  erase(WAITING.x, WAITING.y, WAITING.x, WAITING.bottom);
  if (waiting) fill(WAITING.x, topOfMeter(game), WAITING.x, WAITING.bottom);
}

function bannerText(game: Readonly<Game>, banner: number): string {
  const word = bannerWord(banner);
  if (BANNER_EVENTS[banner] === GameEvent.Combo) return word + (IS_BANNER_WIDE || game.combo < 10 ? game.combo : word);
  if (BANNER_EVENTS[banner] === GameEvent.LevelUp) return (IS_BANNER_WIDE || game.level < 10 ? word : '') + game.level;
  return word;
}

function eraseBanner(game: Readonly<Game>): void {
  if (BANNER.exists) erase(BANNER.x, BANNER.y, BANNER.right, BANNER.bottom);
  else drawRows(game, FIRST_SHOWN_ROW, FIRST_SHOWN_ROW + 1);
}

export function drawBanner(hud: Hud, banner: number): void {
  const { game } = hud;
  hud.isBannerUp = true;
  eraseBanner(game);
  if (BANNER.exists) {
    const text = bannerText(game, banner);
    // In a race the count of remaining lines stays visible, beside the banner's first letter.
    drawText(SCORE.isUnderBanner && game.mode.isRace ? game.remaining + ' ' + text[0] : text, BANNER.x, BANNER.y);
  } else {
    drawImage(bannerSparks(banner), PLAYFIELD.x, PLAYFIELD.y);
  }
}

export function drawCount(beats: number): void {
  erase(COUNT.x, COUNT.y, COUNT.right, COUNT.bottom);
  drawText(beats, COUNT.textX, COUNT.textY);
}

/** Draws all of the widgets, and removes the banner. */
export function drawHud(hud: Hud): void {
  const { game } = hud;
  if (hud.isBannerUp) eraseBanner(game);
  hud.isBannerUp = false;
  hud.progressAt = NEVER;
  hud.previews[1] = NEXT.exists && game.rules.isModern ? NEXT.height : 2;
  if (HOLD_MARK.exists && game.rules.isModern) drawImage(HOLD_MARK_IMAGE, HOLD_MARK.x, HOLD_MARK.y);
  drawNext(hud);
  drawHold(hud);
  drawGauge(hud);
  drawScore(hud);
  drawLevel(hud);
  drawProgress(hud);
}
