// What the `web` command and the page agree on.
import type { Config } from '../../hardware/config';
import type { ModuleName } from '../../hardware/wiring';

export interface PageSetup {
  config: Config;
  /** Those for which there are builds. */
  modules: ModuleName[];
}

/** The HTTP status that comes with a build's error text. */
export const BUILD_FAILED = 500;
export const FIRMWARE_CHANGED = 'brickfall:firmware-changed';

export function firmwarePath({ layout, module }: Config): string {
  return `firmware/${layout}-${module}.js`;
}

/** For replays of format 1. */
export function releasedPath(layout: string): string {
  return `firmware/released-${layout}.js`;
}
