import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { configWith } from '../../hardware/config';
import { saveFiles } from '../../sim/bot/save-file';
import { parseBackup } from '../../stored/saves/backup';
import { savesOn } from '../../stored/saves/in-flash';
import { whyNoBrowser } from '../support/browser';
import { assembled, atTitle, END_GAME, inPlay, taps } from '../support/handheld';
import { releasedProgram } from '../support/released';
import { earned, savesOf } from '../support/saves';
import { connect, downloaded, installerForTests, installGame, PATIENCE, shows } from '../support/site';
import { slowTest } from '../support/suite';
import { answerWizard } from '../support/web-serial';

const SAVES = saveFiles({ best: [4321] });
const EARNED = earned(savesOn('pico', SAVES));
const blank = (choices) => assembled({ config: configWith(choices), program: undefined });
const released = () => atTitle({ program: releasedProgram('16x32'), files: SAVES, mayThrow: true });
const fileOf = (name, text) => ({ name, mimeType: 'application/json', buffer: Buffer.from(text) });

describe.skipIf(whyNoBrowser())('the install page', () => {
  const open = installerForTests();

  test('takes a blank board with unusual wiring to the running game, through a closed tab', async () => {
    const handheld = blank({
      module: 'generic',
      strips: 'serpentine',
      pins: { left: 'B4', right: 'B3', hold: null, cs: 'A5', down: 'A0' },
    });
    const { page, newPage } = await open(handheld);
    await connect(page);
    expect(await page.evaluate('signals')).toEqual({ dataTerminalReady: true, requestToSend: true });
    await page.getByText('Other matrix pins').click();
    await page.fill('#cs', 'a5');
    await page.click('#find');
    await answerWizard(page, handheld);
    await shows(page, 'wiring', 'Found the 16x32 layout with generic modules');
    await page.close();

    const second = await newPage();
    await connect(second);
    await installGame(second);
    await shows(second, 'wiring', 'the board remembers');
    expect(handheld.picture()).toBe(atTitle().picture());
    expect(JSON.parse(readFileSync(await downloaded(second, 'save-wiring'), 'utf8'))).toEqual(handheld.config);
  });

  slowTest(
    'loses nothing to a pulled cable, even if that wipes the board, and says what the defaults are for',
    async () => {
      const handheld = released();
      const { page, cable } = await open(handheld);
      await connect(page);
      await shows(
        page,
        'wiring',
        /no record of its wiring, so the defaults are used: the 16x32 layout with fc-16.*Find the wiring/,
      );
      cable.meddle = (text) => {
        if (!text.includes(',5760,')) return text;
        cable.pull();
        for (const name of Object.keys(handheld.board.storage.files)) handheld.board.storage.erase(name);
        handheld.powerCycle();
      };
      await page.click('#install');
      await shows(page, 'error', 'was lost. Check the cable');
      await shows(page, 'board', 'No board');
      cable.meddle = (text) => text;
      await connect(page);
      await installGame(page);
      expect(earned(savesOf(handheld))).toBe(EARNED);
    },
  );

  slowTest('lists the scores, opens a replay in the simulator, backs up and restores', async () => {
    const handheld = inPlay();
    taps(handheld, `drop ${END_GAME}`);
    const before = savesOf(handheld);
    const { page } = await open(handheld);
    await connect(page);
    await page.click('#list');
    await shows(page, 'scores', 'modern-marathon-1AAA3801Watch');
    const [simulator] = await Promise.all([
      page.context().waitForEvent('page'),
      page.getByText('Watch', { exact: true }).click(),
    ]);
    await shows(simulator, 'status', 'Game over · Score 38');
    await simulator.close();

    const backup = readFileSync(await downloaded(page, 'backup'));
    expect(parseBackup(backup)).toEqual(before);
    await page.setInputFiles('#restore-file', fileOf('photo.json', '{"a":1}'));
    await shows(page, 'error', /^photo.json: .*backup/);
    await page.setInputFiles('#restore-file', fileOf('old.json', EARNED));
    await shows(page, 'scores', '4321');
    await page.getByText('Kept in this browser', { exact: true }).click();
    await page.locator('#kept').getByText('Restore').click();
    await shows(page, 'scores', 'AAA38');
    expect(savesOf(handheld)).toEqual(before);
  });

  slowTest(
    'says what to do about a port that is refused or busy, an old Espruino and a pulled cable, and a board sends only text',
    async () => {
      const handheld = blank();
      const { page, cable } = await open(handheld);
      const fails = async (words) => {
        await page.click('#connect');
        await shows(page, 'error', words);
      };
      await page.evaluate('refusal = "NotFoundError"');
      await fails('No port was chosen');
      await page.evaluate('refusal = "SecurityError"');
      await fails('does not let this page');
      await page.evaluate('refusal = ""');
      cable.isBusy = true;
      await fails('busy or refused. Close the Espruino IDE');
      cable.isBusy = false;
      handheld.board.version = '2v10<img src=x>';
      handheld.powerCycle();
      await fails('Espruino 2v10<img src=x> is too old');
      expect([await page.isVisible('#guide-steps'), await page.locator('img').count()]).toEqual([true, 0]);

      handheld.board.version = '2v29';
      handheld.powerCycle();
      await connect(page);
      await page.setInputFiles('#open-wiring-file', fileOf('mine.json', '{ module: "paroa" }'));
      await shows(page, 'error', 'mine.json: module: "paroa" is not one of');
      await page.click('#find');
      await answerWizard(page, handheld, 'One square is left');
      cable.pull();
      await shows(page, 'error', 'connection was lost');
      await connect(page);
      cable.pull();
      await shows(page, 'board', 'No board');
    },
  );

  slowTest('shows the steps for a board that has no Espruino', async () => {
    const { page, cable } = await open(blank(), 'window.vendor = 0x10c4');
    cable.meddle = () => '';
    await page.click('#connect');
    await shows(page, 'error', 'Check that Espruino is installed');
    expect([await page.inputValue('#guide-board'), await page.isVisible('#guide-steps')]).toEqual(['esp32', true]);
  });

  slowTest("downloads the backup where the browser's storage is blocked, and installs", async () => {
    const handheld = released();
    const blocked = `Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError'); } })`;
    const { page } = await open(handheld, blocked);
    await connect(page);
    const [download] = await Promise.all([page.waitForEvent('download', PATIENCE), installGame(page)]);
    expect(earned(parseBackup(readFileSync(await download.path())))).toBe(EARNED);
  });

  slowTest('without Web Serial it says so, and the virtual handheld still takes the game', async () => {
    const { page } = await open(undefined, 'delete Navigator.prototype.serial');
    await shows(page, 'no-serial', 'no Web Serial. Use Chrome or Edge');
    expect(await page.isDisabled('#connect')).toBe(true);
    await page.click('#try');
    await shows(page, 'board', 'Espruino Pico with Espruino');
    await installGame(page);
    await expect.poll(() => page.getAttribute('#leds', 'data-picture'), PATIENCE).toBe(atTitle().picture());
  });
});
