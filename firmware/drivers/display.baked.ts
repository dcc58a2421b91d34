export const COLUMNS = BUILD.layout.width;
export const ROWS = BUILD.layout.height;
export const CHIPS = (COLUMNS * ROWS) / 64;
export const WELL_COLUMNS = BUILD.layout.well.width;
export const MAX_INTENSITY = BUILD.maxIntensity;

const { frames } = BUILD;
export const REGISTERS_ARE_ROWS = frames.registersAreRows;
export const REPACKS = frames.repacking.length > 0;
export const REPACK_VERTICAL_BYTES = frames.repacking.some((strip) => strip.verticalBytes);
export const REPACK_MSB_FIRST = frames.repacking.map((strip) => strip.msbFirst);
export const REVERSED = frames.reversed;
export const WORDS = Uint8Array.from(frames.words);
export const RUNS = Uint8Array.from(frames.runs);
export const RUNS_PER_LATCH = frames.runs.length / 8;
export const RUN_BYTES = frames.runBytes;
