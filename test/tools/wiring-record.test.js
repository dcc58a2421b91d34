// What `flash` goes by, where there is no config.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { configWith } from '../../hardware/config';
import { flash } from '../../tools/commands/flash';
import { assembled, atTitle, withOldProgram } from '../support/handheld';
import { releasedProgram } from '../support/released';
import { slowTest } from '../support/suite';
import { isWritingProgram, scratchFolder, serve, wipe } from '../support/usb';

const WIRING = { module: 'parola', chain: 'bottom-up', pins: { cs: 'A0' } };
const unusual = (files) => assembled({ config: configWith(WIRING), program: undefined, files });

/** Returns what was said. */
async function flashed(handheld, options = {}, meddle = undefined) {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  onTestFinished(() => log.mockRestore());
  log.mockClear();
  await flash({ port: await serve(handheld, meddle), ...options });
  return log.mock.calls.join('\n');
}

function configFile() {
  const config = join(scratchFolder(), 'mine.json');
  writeFileSync(config, JSON.stringify(WIRING));
  return { config };
}

test('an update from another computer keeps the wiring, and both name the layout and the module', async () => {
  const handheld = unusual();
  expect(await flashed(handheld, configFile())).toContain('mine.json: the 16x32 layout with parola modules');
  scratchFolder();
  expect(await flashed(handheld)).toContain('the board remembers: the 16x32 layout with parola modules');
  expect(handheld.picture()).toBe(atTitle().picture());
});

slowTest('so does the flash after one that wiped the board', async () => {
  const handheld = unusual();
  const wipeAndPull = (text, pull) => {
    if (!isWritingProgram(text)) return text;
    pull();
    wipe(handheld);
  };
  await expect(flashed(handheld, configFile(), wipeAndPull)).rejects.toThrow('was lost');
  await flashed(handheld);
  expect(handheld.picture()).toBe(atTitle().picture());
});

slowTest('for a board of the last release it says that the defaults are used, and how to change them', async () => {
  scratchFolder();
  expect(await flashed(atTitle({ ...withOldProgram(releasedProgram('16x32')) }))).toMatch(
    /no record of its wiring, so the defaults are used: the 16x32 layout with fc-16 modules.*"npm run setup"/,
  );
});

test.each(['{"pins":{"cs":"D20;E.reboot()"}}', '{"module":"new"}', '\0junk'])(
  'the record %j is refused, and the board left alone',
  async (record) => {
    scratchFolder();
    const handheld = unusual({ 'brick.wiring': record });
    await expect(flashed(handheld)).rejects.toThrow(/board remembers cannot be used \(brick.wiring: .*npm run setup/);
    expect(handheld.board.flashOperations).toBe(0);
  },
);
