// What is done to the saves after power-on, once the title is up.
import { handlingOf } from '../core';
import { isSealed } from '../drivers/checksum';
import { setIntensity } from '../drivers/matrix';
import { eraseOldFiles, readOldFiles } from '../drivers/old-saves';
import { changeSave, noteNewerSaves, readSave, saveTrouble, settleSaves, writeSaves } from '../drivers/saves';
import { migrate, versionOf } from '../formats/format-1';
import { optionsIn, SNAPSHOT_BYTES, snapshotIn } from '../formats/snapshot';
import { canPlayHere, ignorePausedGame, pausedGame } from './paused-game';
import { loadSettings, Setting, settings } from './profile';
import { redraw } from './screen';

/** Handling has no say in that. */
function canGoOn(paused: Uint8Array): boolean {
  return paused.length >= SNAPSHOT_BYTES && canPlayHere(optionsIn(paused, handlingOf(paused)), snapshotIn(paused));
}

export function takeStock(): void {
  const oldFiles = readOldFiles();
  if (oldFiles.some((file) => versionOf(file) > 1)) noteNewerSaves();
  if (oldFiles.length) migrate(oldFiles, (record) => isSealed(record), { read: readSave, change: changeSave });
  settleSaves();
  if (oldFiles.length) {
    writeSaves();
    if (!saveTrouble) eraseOldFiles();
    loadSettings();
    setIntensity(settings[Setting.Brightness]);
  }
  const paused = pausedGame();
  const isImpossible = paused && !canGoOn(paused);
  if (isImpossible) ignorePausedGame();
  if (isImpossible || oldFiles.length) redraw();
}
