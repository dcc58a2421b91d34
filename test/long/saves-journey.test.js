import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { Bot } from '../../sim/bot/bot';
import { launchBrowser, whyNoBrowser } from '../support/browser';
import { runAside } from '../support/command';
import { assembled, atTitle, inPlay, rigOf, RIGS, taps, TITLE_MS, topOut, withOldProgram } from '../support/handheld';
import { linesOn } from '../support/reading';
import { releasedProgram } from '../support/released';
import { bestValues, earned, savesOf, settingsIn } from '../support/saves';
import { servePages } from '../support/server';
import { flash, scratchFolder, serve } from '../support/usb';
import { NEXT_LEVEL, OPEN_BEST } from '../support/steps';

async function endOnPage(cwd, path) {
  const server = await servePages(cwd);
  const browser = await launchBrowser();
  onTestFinished(() => Promise.all([server.stop(), browser.close()]));
  const page = await browser.newPage();
  await page.goto(server.address);
  await page.locator('#status', { hasText: 'Press Start' }).waitFor({ timeout: 120_000 });
  await page.setInputFiles('#replay-file', path);
  await page.selectOption('#speed', '16');
  await page.getByText('Game over').waitFor({ timeout: 120_000 });
  return page.textContent('#status');
}

for (const { name, on: bare, missing } of [...RIGS, rigOf('wifi')])
  describe.skipIf(missing)(`on ${name}`, () => {
    const on = { ...bare };
    const pluggedIn = ({ board }) => assembled({ ...on, program: undefined, files: board.files, usb: true });

    test('a game is fetched with scores, and ends alike in the terminal and on the page', async () => {
      const cwd = scratchFolder();
      const handheld = atTitle({ ...on, seed: undefined });
      // The Espruino WiFi's clock takes its step.
      handheld.run(1500);
      handheld.tap('start', 35, 135);
      handheld.bouncing = true;
      const bot = new Bot(handheld);
      bot.rhythm = () => [40, 50];
      while (bot.lines < 4 && bot.playPiece());
      handheld.tap('left', 500);
      handheld.tap('down', 900);
      topOut(handheld);
      const { score, lines, level } = handheld.status();
      expect(lines).toBeGreaterThan(3);

      const port = await serve(pluggedIn(handheld));
      expect((await runAside(cwd, 'scores', '--port', port)).stdout).toMatch(
        new RegExp(`modern-marathon-1 +AAA +${score} +${lines} +${level} +yes`),
      );
      await runAside(cwd, 'scores', '--port', port, '--export', 'modern-marathon-1', '--out', 'game.json');
      const { stdout, status } = await runAside(cwd, 'play', '--replay', 'game.json');
      expect([stdout.split('\n').at(-2), status]).toEqual([`Score ${score}  Lines ${lines}  Level ${level}`, 0]);
      if (whyNoBrowser() || on.board !== 'pico') return;
      expect(await endOnPage(cwd, join(cwd, 'game.json'))).toContain(
        `Game over · Score ${score} · Lines ${lines} · Level ${level}`,
      );
    });

    test('a game of 3,000 edges is kept, backed up, and restored to another board', async () => {
      const cwd = scratchFolder();
      const handheld = inPlay(on);
      for (let tap = 0; tap < 1500; tap++) handheld.tap(tap % 2 ? 'left' : 'right', 16, 14);
      topOut(handheld);
      const saves = savesOf(handheld);
      expect(saves.get(0x8000).length).toBeGreaterThan(6000);
      const { stdout, stderr, status } = await runAside(cwd, 'backup', '--port', await serve(pluggedIn(handheld)));
      expect(status, stderr).toBe(0);
      const other = atTitle({ ...on, save: { best: [1] }, usb: true });
      await runAside(cwd, 'restore', /brickfall-\S+json/.exec(stdout)[0], '--port', await serve(other));
      expect(savesOf(other)).toEqual(saves);
    });
  });

test('a Pico that the last release has saved on has it all after a flash', async ({ skip }) => {
  const { on, missing } = rigOf('pico');
  skip(missing);
  scratchFolder();
  const handheld = atTitle({ ...on, ...withOldProgram(releasedProgram('16x32')) });
  for (const button of `${NEXT_LEVEL} down right down right down right down right down left down left down left`.split(
    ' ',
  ))
    handheld.tap(button, 50, 100);
  handheld.tap('start', 35, 200);
  topOut(handheld);
  const best = handheld.status().score;
  handheld.tap('start', 35, 200);
  taps(handheld, 'left drop hold drop start');
  handheld.run(1000);
  const { score, level, rows } = handheld.status();
  const before = savesOf(handheld);
  expect([settingsIn(before).slice(0, 10), bestValues(before)]).toEqual([[0, 0, 1, 0, 0, 1, 0, 2, 1, 1], [best]]);

  await flash(handheld);
  const after = assembled({ ...on, program: undefined, files: handheld.board.files });
  after.run(TITLE_MS);
  expect([earned(savesOf(after)), 'brick.a' in after.board.files]).toEqual([earned(before), false]);
  for (const button of OPEN_BEST.split(' ')) after.tap(button, 35, 200);
  expect(linesOn(after)).toBe(`NO.1 --- ${best}`);
  after.tap('right', 35, 200);
  after.tap('start', 35, 300);
  expect(after.status()).toMatchObject({ screen: 'play', score, level, rows });
});
