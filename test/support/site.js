import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { launchBrowser } from './browser';
import { servePages } from './server';
import { plugInto } from './web-serial';

export const PATIENCE = { timeout: 120_000, interval: 50 };
export const shows = (page, id, words) => expect.poll(() => page.textContent(`#${id}`), PATIENCE).toMatch(words);

/** Serves the pages for a file of tests. Returns what opens the installer, with this handheld at its port if one is given. */
export function installerForTests() {
  let browser, server, folder;

  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), 'brickfall site '));
    server = await servePages(folder);
    browser = await launchBrowser();
  });

  afterAll(async () => {
    await browser?.close();
    await server.stop();
    rmSync(folder, { recursive: true });
  });

  return async (handheld, script = '') => {
    const context = await browser.newContext();
    const errors = [];
    context.on('weberror', (error) => errors.push(error.error()));
    onTestFinished(() => context.close().then(() => expect(errors).toEqual([])));
    const cable = handheld && (await plugInto(context, handheld));
    await context.addInitScript(script);
    const newPage = async () => {
      const page = await context.newPage();
      await page.goto(`${server.address}install.html`);
      await shows(page, 'board', 'No board');
      return page;
    };
    return { page: await newPage(), cable, newPage };
  };
}

export async function connect(page) {
  await page.click('#connect');
  await shows(page, 'board', 'with Espruino');
  await page.locator('#connect-report progress').waitFor({ state: 'hidden' });
}

export async function installGame(page) {
  await page.click('#install');
  await expect
    .poll(async () => (await page.textContent('#install-problem')) || page.isEnabled('#install'), PATIENCE)
    .toBeTruthy();
  expect([await page.textContent('#install-problem'), await page.textContent('#install-log')]).toEqual([
    '',
    expect.stringContaining('has started'),
  ]);
}

export async function downloaded(page, id) {
  const [download] = await Promise.all([page.waitForEvent('download'), page.click(`#${id}`)]);
  return download.path();
}
