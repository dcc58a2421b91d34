/** Intervals are whole multiples of 1/1024 ms. Their sums are then exact, however the time is cut into steps. */
export const TICKS_PER_MS = 1024;
const toTicks = (ms: number): number => Math.round(ms * TICKS_PER_MS);

/** The ticks that a piece takes to fall one row, at levels 1 to 20. */
export const MODERN_GRAVITY = Int32Array.from({ length: 20 }, (_, index) =>
  toTicks(1000 * (0.8 - 0.007 * index) ** index),
);

/** These tables are indexed by the number of lines cleared. */
export const CLEAR_POINTS = Uint16Array.of(0, 100, 300, 500, 800);
export const MINI_SPIN_POINTS = Uint16Array.of(100, 200, 400, 1600);
export const SPIN_POINTS = Uint16Array.of(400, 800, 1200, 1600);
/** The last entry is for a back-to-back clear of four lines. */
export const PERFECT_CLEAR_POINTS = Uint16Array.of(0, 800, 1200, 1800, 2000, 3200);

export const FRAME_TICKS = toTicks(1000 / 60.0988);

/** The frames that a piece takes to fall one row, at levels 0 to 29. */
export const CLASSIC_GRAVITY = Uint8Array.of(
  ...[48, 43, 38, 33, 28, 23, 18, 13, 8, 6, 5, 5, 5, 4, 4, 4, 3, 3, 3],
  ...Array<number>(10).fill(2),
  1,
);
export const CLASSIC_POINTS = Uint16Array.of(0, 40, 100, 300, 1200);
