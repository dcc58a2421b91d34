// The game that was paused in this layout's well.
import { areValidOptions, handlingOf } from '../core';
import { WELL_HEIGHT, WELL_WIDTH } from '../drivers/display.baked';
import { CHECKPOINT_HEADER_BYTES } from '../formats/checkpoint';
import { pausedKey } from '../formats/keys';
import { optionsIn, SHORT_SNAPSHOT_BYTES } from '../formats/snapshot';
import type { Profile } from './profile';
import { readSave } from './saves';

export const PAUSED_KEY = pausedKey(WELL_WIDTH, WELL_HEIGHT);

/** Works for a snapshot, and for the head of a replay. */
export function isForThisWell(bytes: Uint8Array): boolean {
  return bytes[0] === WELL_WIDTH && bytes[1] === WELL_HEIGHT;
}

/** Returns the header of the game's last checkpoint, or undefined if there is none with a mode that this build knows. */
export function pausedGame(profile: Profile): Uint8Array | undefined {
  const saved = readSave(profile.saves, PAUSED_KEY, CHECKPOINT_HEADER_BYTES);
  if (!saved || saved.length < SHORT_SNAPSHOT_BYTES || !isForThisWell(saved)) return undefined;
  // What an older format lacks is left at 0, which means that there is no replay.
  const header = new Uint8Array(CHECKPOINT_HEADER_BYTES);
  header.set(saved);
  return areValidOptions(optionsIn(header, handlingOf(header))) ? header : undefined;
}
