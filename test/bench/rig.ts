import { modeAt } from '../../firmware/core';
import type { Config } from '../../hardware/config';
import { placeOf, savesWith, type SaveContents } from '../../sim/bot/save-file';
import { Handheld } from '../../sim/handheld';
import { RigBoard } from '../../sim/rig/rig-board';
import { TESTED_ESPRUINO } from '../../hardware/espruino-versions';
import type { Saves } from '../../tools/stored/saves/bank';
import { firmwareFor } from '../../tools/build/cache';
import { tokeniseForBoard } from '../../tools/build/for-board';

export const SEED = 7;
export const TITLE_MS = 2000;
export const COUNTDOWN_MS = 950;

const programs = new Map<Config, Promise<string>>();

/** As `flash` stores it. */
export function programFor(config: Config): Promise<string> {
  if (!programs.has(config))
    programs.set(
      config,
      firmwareFor(config).then((code) => tokeniseForBoard(code, TESTED_ESPRUINO)),
    );
  return programs.get(config)!;
}

export function onRig(
  config: Config,
  program: string,
  save?: SaveContents,
  more: Saves = new Map(),
): Handheld<RigBoard> {
  return new Handheld((options) => new RigBoard(options), {
    config,
    program,
    seed: SEED,
    saves: new Map([...(save ? savesWith(save) : []), ...more]),
  });
}

/** A handheld on the rig, just after play has begun. */
export async function inPlay(config: Config, save: SaveContents = {}, more?: Saves): Promise<Handheld<RigBoard>> {
  const handheld = onRig(config, await programFor(config), save, more);
  // The Espruino WiFi's clock takes a step as it changes to its crystal.
  handheld.run(config.board === 'wifi' ? 2 * TITLE_MS : TITLE_MS);
  handheld.tap('start', 35, save.levelsUp ? 0 : 200);
  handheld.run(TITLE_MS, () => handheld.board.asleep);
  const { isRace, limitMs } = modeAt(placeOf(save.mode ?? 'marathon'));
  if (save.levelsUp || isRace || limitMs) handheld.run(COUNTDOWN_MS);
  return handheld;
}

/** A fixed, uneven series of whole numbers, so that presses meet the firmware's timers in every phase. */
export function jitter(series = 0): (from: number, to: number) => number {
  let count = 1000 * series;
  return (from, to) => from + Math.floor(((++count * Math.SQRT2 * count) % 1) * (to - from));
}
