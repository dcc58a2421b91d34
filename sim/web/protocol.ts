// What the `web` command and the page agree on.
import type { Config } from '../../hardware/config';
import type { ModuleName } from '../../hardware/wiring';

export interface PageSetup {
  config: Config;
  /** Those for which there are builds. */
  modules: ModuleName[];
}

export const FIRMWARE_CHANGED = 'brickfall:firmware-changed';

export function firmwarePath({ layout, module }: Config): string {
  return `firmware/${layout}-${module}.js`;
}

/** For replays of format 1. */
export function releasedPath(layout: string): string {
  return `firmware/released-${layout}.js`;
}
