// What is done to the saves after power-on, once the title is up.
import { isPossible } from '../core';
import { setIntensity } from '../drivers/matrix';
import { eraseOldFiles, isSound, readOldFiles } from '../drivers/old-saves';
import { changeSave, noteNewerSaves, readSave, saveTrouble, settleSaves, writeSaves } from '../drivers/saves';
import { migrate, versionOf } from '../formats/format-1';
import { optionsIn, SNAPSHOT_BYTES, snapshotIn } from '../formats/snapshot';
import { WELL_HEIGHT, WELL_WIDTH } from './layout.baked';
import { ignorePausedGame, pausedGame } from './paused-game';
import { loadSettings, Setting, settings } from './profile';
import { redrawPage } from './screen';

function canGoOn(paused: Uint8Array): boolean {
  const anyHandling = { repeatDelayMs: 1, repeatMs: 1, softDropFactor: 1 };
  const isForThisWell = paused.length >= SNAPSHOT_BYTES && paused[0] === WELL_WIDTH && paused[1] === WELL_HEIGHT;
  return isForThisWell && isPossible(snapshotIn(paused), optionsIn(paused, anyHandling));
}

export function takeStock(): void {
  const oldFiles = readOldFiles();
  if (oldFiles.some((file) => versionOf(file) > 1)) noteNewerSaves();
  if (oldFiles.length) migrate(oldFiles, isSound, { read: readSave, change: changeSave });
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
  if (isImpossible || oldFiles.length) redrawPage();
}
