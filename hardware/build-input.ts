import type { BoardType, ButtonName } from './boards';
import type { FlashMap, PROGRAM_PAGE } from './flash';
import type { Layout } from './layouts';

/** What the firmware's baked modules are computed from, as `BUILD`. */
export interface BuildInput {
  layout: Layout;
  /** The layout's well with its entry rows. */
  playfield: Layout['well'];
  /** The widgets that the banner hides while it is up. */
  underBanner: string[];
  buttons: readonly ButtonName[];
  family: BoardType['family'];
  driftingClock: boolean;
  flash: FlashMap;
  programPage: typeof PROGRAM_PAGE;
}
