// For each set of a piece's four rows, as bits with the top row lowest: its first run of neighbouring rows.
const firstRuns = Array.from({ length: 16 }, (_, rows) => {
  const { 0: run = '', index = 0 } = /1+/.exec([...rows.toString(2)].reverse().join('')) ?? {};
  return { start: index, length: run.length, rest: (rows >> (index + run.length)) << (index + run.length) };
});

export const RUN_STARTS = Uint8Array.from(firstRuns, ({ start }) => start);
export const RUN_LENGTHS = Uint8Array.from(firstRuns, ({ length }) => length);
/** The set without that run. */
export const LATER_RUNS = Uint8Array.from(firstRuns, ({ rest }) => rest);
/** How many rows the whole set has. */
export const ROW_COUNTS = Uint8Array.from(firstRuns, (_, rows) => rows.toString(2).replaceAll('0', '').length);
