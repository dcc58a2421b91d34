export const COLUMNS = BUILD.layout.width;
export const ROWS = BUILD.layout.height;
export const CHIPS = (COLUMNS * ROWS) / 64;
export const WELL_COLUMNS = BUILD.layout.well.width;
/** The first of the two rows where pieces enter, where those are shown. */
export const WELL_TOP_Y = Math.max(0, ROWS - BUILD.layout.well.height - 2);
export const MAX_INTENSITY = BUILD.maxIntensity;

const { frames } = BUILD;
export const REGISTERS_ARE_ROWS = frames.registersAreRows;
export const REPACKS = frames.repacks;
export const WORDS = Uint8Array.from(frames.words);
export const STRIPS = frames.strips.map(({ rotation, reflect, x, y }) => [rotation, +reflect, x, y]);
export const STRIPS_MSB_FIRST = frames.strips.map(({ msbFirst }) => msbFirst);
