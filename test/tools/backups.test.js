// What a backup is for: an update of Espruino, and damage.
import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { configWith } from '../../hardware/config';
import { noteOn } from '../../sim/installed';
import { withoutBlankEnd } from '../../tools/stored/files';
import { parseBackup } from '../../tools/stored/saves/backup';
import { entriesIn, headerIn, newestOf } from '../../tools/stored/saves/bank';
import { findDamage } from '../../tools/stored/saves/damage';
import { banksIn } from '../../tools/stored/saves/in-flash';
import { ensureBackup, newestBackup } from '../../tools/board/backups';
import { examine } from '../../tools/board/doctor';
import { markedFirmwareFor } from '../../tools/build/cache';
import { diskFolder } from '../../tools/computer/disk-folder';
import { withBoard } from '../../tools/computer/host';
import { packagePath } from '../../tools/paths';
import { describeDamage } from '../../tools/saves/summary';
import { runAside } from '../support/command';
import { assembled, atTitle, inPlay, start, taps, TITLE_MS } from '../support/handheld';
import { bestValues, fullSaves, savesOf } from '../support/saves';
import { seeded } from '../support/suite';
import { flash, scratchFolder, serve, wipe } from '../support/usb';
import { END_GAME } from '../support/steps';

let folder;
beforeEach(() => void (folder = scratchFolder()));

function earnResults(handheld, count) {
  for (let game = 0; game < count; game++) {
    start(handheld);
    taps(handheld, `${'drop '.repeat(game + 1)}${END_GAME} start`);
  }
}

async function afterUpdate(handheld) {
  wipe(handheld);
  await flash(handheld, { config: 'known', offer: async () => true });
  return savesOf(handheld);
}

test('the next install offers back what `backup` has read, with the wiring, even on another computer', async () => {
  const config = configWith({ supplyMilliamps: 1234 });
  const handheld = assembled({ config, save: { best: [900] } });
  await flash(handheld);
  handheld.run(TITLE_MS);
  earnResults(handheld, 3);
  const saves = savesOf(handheld);
  await runAside(scratchFolder(), 'backup', '--port', await serve(handheld));
  expect([bestValues(saves).length, await afterUpdate(handheld)]).toEqual([4, saves]);
  expect(JSON.parse(noteOn('pico', handheld.board.files, 'wiring'))).toEqual(config);
});

test('after a restore it offers what was restored', async () => {
  const path = packagePath('test', 'fixtures', 'release-3', 'backup.json');
  const handheld = atTitle({ save: { best: [900] } });
  await runAside(folder, 'restore', path, '--port', await serve(handheld));
  expect(await afterUpdate(handheld)).toEqual(parseBackup(readFileSync(path)));
});

test('the newest backup is the last one, even if the clock has been put back', () => {
  onTestFinished(() => vi.useRealTimers());
  const backups = diskFolder(folder);
  for (const [hour, modes] of [
    [12, 1],
    [11, 2],
  ]) {
    vi.setSystemTime(new Date(2027, 0, 1, hour));
    ensureBackup(backups, fullSaves(152, modes));
  }
  expect(parseBackup(backups.read(newestBackup(backups)))).toEqual(fullSaves(152, 2));
});

test('any flipped bit that changes the saves is found', () => {
  const handheld = atTitle();
  earnResults(handheld, 3);
  taps(handheld, 'start left drop start start right drop start');
  const banks = banksIn('pico', handheld.board.files);
  const saves = savesOf(handheld);
  const end = withoutBlankEnd(banks[0]).length;
  expect(describeDamage(findDamage(banks))).toBe('');
  const place = fc.oneof(fc.nat(15), fc.nat(end - 1), fc.integer({ min: end - 300, max: end - 1 }));
  fc.assert(
    fc.property(place, fc.nat(7), (at, bit) => {
      const spoiled = [banks[0].with(at, banks[0][at] ^ (1 << bit)), banks[1]];
      if (describeDamage(findDamage(spoiled)) || headerIn(spoiled[0]).isNewer) return;
      expect(entriesIn(newestOf(spoiled))).toEqual(saves);
    }),
    seeded(4000),
  );
});

test('doctor says what is damaged, and names the backup that mends it', async () => {
  const handheld = inPlay({ save: { best: [900, 800, 700] } });
  await flash(handheld);
  const bank = handheld.board.flash.memory(0x08008000, 16384);
  bank[Buffer.from(bank).indexOf(Uint8Array.of(900 & 255, 900 >> 8))] ^= 1;
  let findings;
  await withBoard(
    await serve(handheld),
    async (connection) => (findings = await examine(connection, markedFirmwareFor)),
  );
  expect(findings.details.join()).toContain('Damaged: the results of Marathon (Modern)');
  const [, backup] = /damaged\. A backup .*restore "(.*)"/.exec(findings.problems.join());
  await runAside(folder, 'restore', backup, '--port', await serve(handheld));
  expect(bestValues(savesOf(handheld))).toEqual([900, 800, 700]);
});
