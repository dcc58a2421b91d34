import type { BoardType } from './boards';
import type { Layout } from './layouts';

/** How the picture becomes SPI frames for one wiring. firmware/drivers/frames.ts carries it out. */
export interface FramePlan {
  /** A register drives a row of the display, not a column. */
  registersAreRows: boolean;
  /** The picture's bytes are not yet register values, and each strip has to be redrawn. */
  repacks: boolean;
  /** The eight frames. A word is two bytes: its register, and a place for its value. */
  words: number[];
  /** From the left: how a strip's values are drawn into the words, and in which order its bits are repacked. */
  strips: { rotation: number; reflect: boolean; x: number; y: number; msbFirst: boolean }[];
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
