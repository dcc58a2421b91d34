// The numbers of the saves' entries: see docs/formats.md.
export const SETTINGS_KEY = 1;
/** The tables in which a first place has been set, the latest first. */
export const RECORD_ORDER_KEY = 2;
export const FIRST_TABLE_KEY = 0x100;
export const FIRST_PAUSED_KEY = 0x1000;
/** This key, and every key above it, holds a replay. */
export const LAST_REPLAY_KEY = 0x8000;
/** The checkpoints of a Versus round, which only serve to gather its replay. Compaction does not keep them. */
export const MATCH_KEY = 0x8001;
/** Each mode has keys for this many rule sets. */
export const RULE_SET_KEYS = 4;

export function tableKey(rulesIndex: number, modeIndex: number): number {
  return FIRST_TABLE_KEY + RULE_SET_KEYS * modeIndex + rulesIndex;
}

export function pausedKey(wellWidth: number, wellHeight: number): number {
  return FIRST_PAUSED_KEY + 64 * wellWidth + wellHeight;
}

export function replayKey(ofTable: number, slot: number): number {
  return LAST_REPLAY_KEY + 8 * ofTable + slot;
}

export function isTableKey(key: number): boolean {
  return key >= FIRST_TABLE_KEY && key < FIRST_PAUSED_KEY;
}

export function isPausedKey(key: number): boolean {
  return key >= FIRST_PAUSED_KEY && key < LAST_REPLAY_KEY;
}

export function isReplayKey(key: number): boolean {
  return key >= LAST_REPLAY_KEY;
}
