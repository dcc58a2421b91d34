import type { BoardType } from './boards';
import type { Layout } from './layouts';

/** How the picture becomes SPI frames for one wiring. firmware/drivers/frames.ts carries it out. */
export interface FramePlan {
  /** A register drives a row of the display, not a column. */
  registersAreRows: boolean;
  /** For each strip from the left, how to redraw it so that its bytes are register values. Empty if they already are. */
  repacking: { verticalBytes: boolean; msbFirst: boolean }[];
  /** The bytes go into the words last first. */
  reversed: boolean;
  /** Two bytes a word: its register, and a place for its value. */
  words: number[];
  /** For each of the eight latches in turn, the offsets in `words` of the runs that make it up. */
  runs: number[];
  runBytes: number;
}

/** What the firmware's baked modules are computed from, as `BUILD`. */
export interface BuildInput {
  layout: Layout;
  frames: FramePlan;
  maxIntensity: number;
  family: BoardType['family'];
  driftingClock: boolean;
  spi: string;
  sck: string;
  mosi: string;
  cs: string;
  buttons: (string | null)[];
  piezo: string | null;
}
