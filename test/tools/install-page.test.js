import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { configWith } from '../../hardware/config';
import { formatBackup, parseBackup } from '../../tools/stored/saves/backup';
import { savesOn } from '../../tools/stored/saves/in-flash';
import { whyNoBrowser } from '../support/browser';
import { assembled, atTitle, inPlay, taps, withOldProgram } from '../support/handheld';
import { once } from '../support/person';
import { releasedProgram } from '../support/released';
import { earned, savesOf } from '../support/saves';
import { connect, downloaded, installerForTests, installGame, PATIENCE, shows } from '../support/site';
import { slowTest } from '../support/suite';
import { isWritingProgram, wipe } from '../support/usb';
import { answerWizard } from '../support/web-serial';
import { END_GAME } from '../support/steps';
import { format1Files } from '../support/format-1';

const SAVES = format1Files({ best: [4321] });
const EARNED = earned(savesOn('pico', SAVES));
const blank = (choices) => assembled({ config: configWith(choices), program: undefined });
const released = () => atTitle({ ...withOldProgram(releasedProgram('16x32'), SAVES), mayThrow: true });
const fileOf = (name, text) => ({ name, mimeType: 'application/json', buffer: Buffer.from(text) });

describe.skipIf(whyNoBrowser())('the install page', () => {
  const open = installerForTests();

  test('takes an empty ESP32 with unusual wiring to the game, through a slip, a pulled cable and a closed tab', async () => {
    const pins = { left: 'D14', right: 'D13', hold: null, cs: 'D25', down: 'D19' };
    const handheld = blank({ board: 'esp32', module: 'generic', strips: 'serpentine', pins });
    const { page, cable, newPage } = await open(handheld);
    await connect(page);
    expect(await page.evaluate('signals')).toEqual({ dataTerminalReady: true, requestToSend: true });
    await page.getByText('Other matrix pins').click();
    await page.fill('#cs', 'gpio25');
    await page.click('#find');
    await answerWizard(page, handheld, 'Press Hold', { 'which end': once(() => 'left') });
    cable.pull();
    handheld.powerCycle();
    await shows(page, 'wiring-problem', 'the wizard then goes on where it was');
    await connect(page);
    await shows(page, 'question', 'Press Hold');
    const { asked } = await answerWizard(page, handheld);
    expect(asked.filter((text) => /Press|read like/.test(text))).toHaveLength(4);
    await shows(page, 'wiring', 'Found the 16x32 layout with generic modules');
    await page.close();

    const second = await newPage();
    await connect(second);
    await installGame(second);
    await shows(second, 'wiring', 'the board remembers');
    expect([handheld.picture(), handheld.board.memory.total]).toEqual([atTitle().picture(), 4000]);
    expect(JSON.parse(readFileSync(await downloaded(second, 'save-wiring'), 'utf8'))).toEqual(handheld.config);
  });

  test('refuses a clash, an empty file and a backup, moves nothing unasked, and takes a supply as it is typed', async () => {
    const config = configWith({ module: 'parola' });
    const handheld = assembled({ config, files: { 'brick.wiring': JSON.stringify(config) } });
    const { page } = await open(handheld);
    const wiring = async () => JSON.parse(readFileSync(await downloaded(page, 'save-wiring'), 'utf8'));
    await connect(page);
    await page.getByText('Other matrix pins').click();
    await page.fill('#cs', 'B4');
    await page.press('#cs', 'Tab');
    await page.click('#install');
    await shows(page, 'install-problem', 'CS: B4 is used twice: it is also Right');
    await page.fill('#cs', 'B14');
    await page.fill('#supply', '1000');
    expect([await wiring(), await page.isVisible('[role=alert]:visible')]).toEqual([
      { ...config, supplyMilliamps: 1000 },
      false,
    ]);

    await page.click('#use-own');
    await shows(page, 'wiring', 'the board remembers: the 16x32 layout with parola');
    await page.setInputFiles('#open-wiring-file', fileOf('mine.json', ' \r\n'));
    await shows(page, 'wiring-problem', 'mine.json: it is empty');
    await page.setInputFiles('#open-wiring-file', fileOf('old.json', EARNED.padEnd(70000)));
    await shows(page, 'wiring-problem', 'old.json: this is a backup');
    expect(await wiring()).toEqual(config);

    await page.click('#find');
    await page.getByText('Find it all again').click();
    await page.getByText('Eight small squares').dblclick({ delay: 120 });
    await shows(page, 'question', 'One square is left');
    await page.getByText('Back', { exact: true }).click();
    await shows(page, 'question', 'What do you see');
  });

  const answer = (page, text) => page.locator('#wizard').getByText(text, { exact: true }).click();

  test('redoes only the buttons of a known wiring, keeps answers at Cancel, and names each button at the end', async () => {
    const usual = configWith().pins;
    const swapped = JSON.stringify(configWith({ module: 'parola', pins: { a: usual.b, b: usual.a } }));
    const handheld = assembled({ config: configWith({ module: 'parola' }), files: { 'brick.wiring': swapped } });
    const { page, cable } = await open(handheld);
    await connect(page);
    await page.click('#find');
    await shows(page, 'question', 'wiring is known');
    cable.pull();
    await shows(page, 'wiring-problem', 'goes on where it was');
    await connect(page);
    await answer(page, 'Redo the buttons');
    await answerWizard(page, handheld, 'Press Hold');
    await answer(page, 'Cancel');
    await shows(page, 'wiring-log', 'answers are kept');
    await page.click('#find');
    await shows(page, 'question', 'Press Hold');
    await answerWizard(page, handheld, 'read like this');
    handheld.set('a', true);
    await shows(page, 'note', 'That is A (turn clockwise)');
    handheld.set('a', false);
    await answer(page, 'Yes');
    await shows(page, 'wiring', 'Found the 16x32 layout with parola');
    expect(JSON.parse(readFileSync(await downloaded(page, 'save-wiring'), 'utf8'))).toEqual(handheld.config);
  });

  test('offers other pins for a matrix that stays dark', async () => {
    const handheld = blank({ pins: { cs: 'A1' } });
    const { page } = await open(handheld);
    await connect(page);
    await page.click('#find');
    for (const text of ['Nothing is lit', 'The matrix is on other pins', 'B13', 'B15', 'A1']) await answer(page, text);
    await shows(page, 'note', 'A1 (CS)');
    await answerWizard(page, handheld);
    await shows(page, 'wiring', 'Found');
    expect(JSON.parse(readFileSync(await downloaded(page, 'save-wiring'), 'utf8'))).toEqual(handheld.config);
  });

  test('asks before a file replaces a wiring or scores, says what a file is not, and undoes an undone change', async () => {
    const handheld = assembled({
      board: 'esp32',
      config: configWith({ board: 'esp32', module: 'parola' }),
      save: { best: [900] },
    });
    const { page } = await open(handheld);
    await connect(page);
    expect(await page.inputValue('#guide-board')).toBe('esp32');
    await page.setInputFiles('#open-wiring-file', fileOf('mine.json', '{ module: "fc-16", module: "parola" }'));
    await shows(page, 'wiring-log', 'module is given twice');
    await installGame(page);
    await page.setInputFiles('#open-wiring-file', fileOf('bare.json', '{}'));
    await shows(page, 'question', 'bare.json would change module from parola to fc-16');
    await answer(page, 'No');
    await page.setInputFiles('#open-wiring-file', fileOf('notes.json', 'milk, eggs'));
    await shows(page, 'wiring-problem', 'notes.json: this is not a wiring file');
    expect(await page.getAttribute('#wiring-problem a', 'href')).toBe('./docs/configuration.html');
    await page.setInputFiles('#restore-file', fileOf('none.json', formatBackup(new Map())));
    await shows(page, 'question', /1 result.*only 0 results.*Replace them/);
    await answer(page, 'No');

    await page.getByText('Other matrix pins').click();
    for (const pin of ['D15', 'D21']) {
      await page.fill('#cs', pin);
      await page.press('#cs', 'Tab');
    }
    await page.click('#disconnect');
    await connect(page);
    await shows(page, 'wiring', 'the board remembers: the 16x32 layout with parola');
    await page.setViewportSize({ width: 320, height: 640 });
    await page.click('#list');
    await shows(page, 'scores', 'Marathon (Modern), no. 1---900');
    expect(await page.evaluate('scores.querySelector("table").offsetWidth <= scores.offsetWidth')).toBe(true);
  });

  test('gives a verdict that can be copied, even without its server, and pauses a game before it installs', async () => {
    const handheld = blank();
    const { page } = await open(handheld);
    await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
    await connect(page);
    await page.click('#doctor');
    await shows(page, 'verdict', /^The game is not on this board.*press "Install"/);
    await installGame(page);
    taps(handheld, 'start drop');
    const { score } = handheld.status();
    await installGame(page);
    handheld.tap('start');
    expect([score > 0, handheld.status().score]).toEqual([true, score]);

    await page.route('**/firmware/**', (route) => route.abort());
    await page.click('#doctor');
    await shows(page, 'details', 'could not be compared');
    await page.click('#copy');
    await shows(page, 'copy', 'Copied');
    const copied = await page.evaluate('navigator.clipboard.readText()');
    expect([copied.split('\n')[0], /does not build|not the current/.test(copied)]).toEqual(['All is well.', false]);
  });

  test("the virtual handheld's buttons answer Enter, Space and a plain click, and its backups say how long they last", async () => {
    const { page } = await open();
    await page.click('#try');
    await page.locator('#install:enabled').waitFor();
    await installGame(page);
    const picture = () => page.getAttribute('#leds', 'data-picture');
    const pad = page.locator('[data-button=right]');
    await page.keyboard.press('Tab');
    for (const press of [() => pad.press('Enter'), () => pad.press('Space'), () => pad.dispatchEvent('click')]) {
      const top = async () => (await picture()).slice(0, 10 * 17);
      const before = await top();
      await press();
      await expect.poll(top, PATIENCE).not.toBe(before);
      await page.locator('[data-button=right]:not(.pressed)').waitFor();
      await page.waitForTimeout(100);
    }
    expect(await page.textContent('#kept-title')).toBe('Kept until you leave this page');
  });

  test('needs no timer of its own to install, so a hidden tab is no slower', async () => {
    const { page } = await open(blank());
    await connect(page);
    await page.evaluate('window.setTimeout = window.setInterval = () => 0, 0');
    await page.locator('#install').dispatchEvent('click');
    await shows(page, 'install-log', 'has started');
  });

  slowTest('backs an old Espruino up before it advises an update, and offers that back afterwards', async () => {
    const handheld = released();
    handheld.board.version = '2v27';
    handheld.powerCycle();
    const { page, cable } = await open(handheld);
    await connect(page);
    await shows(page, 'connect-log', /best update it first. Updating erases.*A backup of the saves/);
    cable.pull();
    handheld.board.version = '2v29';
    wipe(handheld);
    await shows(page, 'board', 'No board');
    await connect(page);
    await page.click('#install');
    await page.locator('#install-report').getByText('Yes').click();
    await shows(page, 'install-log', 'has started');
    expect(earned(savesOf(handheld))).toBe(EARNED);
  });

  slowTest('loses nothing to a pulled cable, and says what the defaults are for', async () => {
    const handheld = released();
    const { page, cable } = await open(handheld);
    await connect(page);
    await shows(
      page,
      'wiring',
      /no record of its wiring, so the defaults are used: the 16x32 layout with fc-16.*Find the wiring/,
    );
    cable.meddle = (text) => {
      if (!isWritingProgram(text)) return text;
      cable.pull();
      handheld.powerCycle();
    };
    await page.click('#install');
    await shows(page, 'install-problem', 'Plug the board in and press "Connect", and then "Install"');
    await shows(page, 'board', 'No board');
    cable.meddle = (text) => text;
    await connect(page);
    await installGame(page);
    expect(earned(savesOf(handheld))).toBe(EARNED);
  });

  slowTest('lists the scores, opens a replay in the simulator, backs up and restores', async () => {
    const handheld = inPlay();
    taps(handheld, `drop ${END_GAME}`);
    const before = savesOf(handheld);
    const { page } = await open(handheld);
    await connect(page);
    await page.click('#list');
    await shows(page, 'scores', 'Marathon (Modern), no. 1AAA3801Watch');
    const [simulator] = await Promise.all([
      page.context().waitForEvent('page'),
      page.getByText('Watch', { exact: true }).click(),
    ]);
    await shows(simulator, 'status', 'Game over · Score 38');
    await simulator.close();

    const backup = readFileSync(await downloaded(page, 'backup'));
    expect(parseBackup(backup)).toEqual(before);
    await page.setInputFiles('#restore-file', fileOf('photo.json', '{"a":1}'));
    await shows(page, 'saves-problem', /^photo.json: .*backup/);
    await page.setInputFiles('#restore-file', fileOf('old.json', EARNED));
    await shows(page, 'scores', '4321');
    await page.getByText('Kept in this browser', { exact: true }).click();
    await page.locator('#kept').getByText('Restore').last().click();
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
        await shows(page, 'connect-problem', words);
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
      await shows(page, 'wiring-problem', 'mine.json: module: "paroa" is not one of');
      await page.click('#find');
      await answerWizard(page, handheld, 'One square is left');
      cable.pull();
      await shows(page, 'wiring-problem', 'connection was lost');
      await connect(page);
      await shows(page, 'question', 'One square is left');
      await page.getByText('Cancel', { exact: true }).click();
      await shows(page, 'wiring-log', 'Cancelled');
      cable.pull();
      await shows(page, 'board', 'No board');
    },
  );

  slowTest('shows the steps for a board that has no Espruino', async () => {
    const { page, cable } = await open(blank(), 'window.vendor = 0x10c4');
    cable.meddle = () => '';
    await page.click('#connect');
    await shows(page, 'connect-problem', 'Check that Espruino is installed');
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
    await shows(page, 'board', 'A virtual Espruino Pico with Espruino');
    await page.getByText('Pull the cable').click();
    await page.getByRole('button', { name: 'Plug it in' }).click();
    for (const layout of ['8x8', '16x32']) await page.getByLabel('Layout').selectOption(layout);
    await page.locator('#find:enabled').waitFor();
    expect(await page.locator('.report [role=alert]:visible').count()).toBe(0);
    await installGame(page);
    const picture = () => page.getAttribute('#leds', 'data-picture');
    await expect.poll(picture, PATIENCE).toBe(atTitle().picture());
    await page.keyboard.press('x');
    await expect.poll(picture, PATIENCE).not.toBe(atTitle().picture());
    await page.reload();
    await page.click('#try');
    await shows(page, 'wiring', 'No wiring is known');
  });
});
