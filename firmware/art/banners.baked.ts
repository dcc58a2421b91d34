// The words that the banner shows. On a layout without a banner, sparks light up at both ends of the well's top row.
import { GameEvent } from '../core';
import { inFlash } from '../tables';
import { imageOf } from './packing';

const { well, widgets } = BUILD.layout;
export const IS_BANNER_WIDE = (widgets.banner?.width ?? 0) >= 16;

/** Banners are shown in this order. A combo comes first, as its count is soon out of date. */
const ROWS = [
  { event: GameEvent.Combo, wide: 'X', narrow: 'X', sparks: '..#' },
  { event: GameEvent.PerfectClear, wide: 'ALL', narrow: 'PC', sparks: '.##' },
  { event: GameEvent.BackToBack, wide: 'B2B', narrow: 'BB', sparks: '.#.' },
  { event: GameEvent.TSpin, wide: 'SPIN', narrow: 'TS', sparks: '##.' },
  { event: GameEvent.Quad, wide: 'QUAD', narrow: '4', sparks: '#.#' },
  { event: GameEvent.LevelUp, wide: 'L', narrow: 'L', sparks: '#..' },
  { event: GameEvent.Record, wide: 'BEST', narrow: 'HI', sparks: '###' },
];

export const BANNER_EVENTS = Uint16Array.from(ROWS, ({ event }) => event);
export const EVENTS_WITH_BANNER = ROWS.reduce((all, { event }) => all | event, 0);
export const bannerWord = inFlash(ROWS.map(({ wide, narrow }) => (IS_BANNER_WIDE ? wide : narrow)));
export const bannerSparks = inFlash(
  ROWS.map(({ sparks }) => imageOf([sparks.padEnd(well.width - sparks.length, '.') + [...sparks].reverse().join('')])),
);
