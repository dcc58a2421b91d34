// The docs as pages of the site.
import { readFileSync, readdirSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join, posix } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { packagePath, sourcesIn } from '../../tools/paths';
import { SITE_FILES } from '../../tools/web/site-files';
import { DOC_NAME } from '../../web/links';
import { pageOfDoc } from '../../web/protocol';
import { launchBrowser, whyNoBrowser } from '../support/browser';
import { runAside } from '../support/command';
import { servePages } from '../support/server';
import { IS_THOROUGH } from '../support/suite';
import { scratchFolder } from '../support/usb';

const APP_PAGES = ['index.html', 'install.html'];
const DOC_PAGES = [...SITE_FILES.keys()].filter((path) => path.endsWith('.html'));
const htmlOf = async (path) =>
  APP_PAGES.includes(path) ? readFileSync(packagePath('web', path), 'utf8') : SITE_FILES.get(path)();

async function leadsSomewhere(address) {
  const [path, anchor] = address.split('#');
  if (!SITE_FILES.has(path) && !APP_PAGES.includes(path)) return false;
  return !anchor || (await htmlOf(path)).includes(` id="${anchor}"`);
}

test.each([...DOC_PAGES, ...APP_PAGES])('every link and picture of %s leads somewhere', async (page) => {
  const addresses = [...(await htmlOf(page)).matchAll(/<(?:a|img)\s[^>]*?(?:href|src)="(?!\w+:)([^"]+)"/g)].map(
    ([, address]) => (address.startsWith('#') ? page + address : posix.join(posix.dirname(page), address)),
  );
  const broken = [];
  for (const address of addresses) if (!(await leadsSomewhere(address))) broken.push(address);
  expect(broken).toEqual([]);
});

test('every place in the docs that a message names exists', async () => {
  const sources = ['tools', 'web', 'sim', 'hardware']
    .flatMap(sourcesIn)
    .map((path) => readFileSync(packagePath(path), 'utf8'));
  const names = new Set(sources.flatMap((text) => text.match(new RegExp(DOC_NAME, 'g')) ?? []));
  expect(names).toContain('wiring.md#espruino');
  for (const name of names) expect(await leadsSomewhere(name.replace(/[^#]*/, pageOfDoc)), name).toBe(true);
  expect(await leadsSomewhere('build.html#nowhere')).toBe(false);
});

async function walkThrough(address) {
  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 360, height: 640 } });
  const failures = [];
  page.on('response', (response) => response.status() >= 400 && failures.push(response.url()));
  await page.goto(address);
  for (const section of ['Build', 'Install', 'Docs', 'Play', 'Build']) {
    await page.locator('nav').getByText(section).click();
    await page.locator('nav [aria-current]', { hasText: section }).waitFor();
    await page.waitForLoadState();
    expect(await page.evaluate('document.documentElement.scrollWidth'), section).toBeLessThanOrEqual(360);
  }
  expect(await page.evaluate('[...document.images].filter((image) => !image.naturalWidth).length')).toBe(0);
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: 'brickfall-gerbers.zip' }).first().click(),
  ]);
  expect([readFileSync(await download.path(), 'latin1').slice(0, 2), failures]).toEqual(['PK', []]);
  return page;
}

describe.skipIf(whyNoBrowser())('on a phone', () => {
  test('the served site can be walked through, and says if an address does not exist', async () => {
    const server = await servePages(scratchFolder());
    onTestFinished(server.stop);
    const page = await walkThrough(server.address);
    await page.goto(`${server.address}wiring.md`);
    expect(await page.textContent('h1')).toBe('Building the handheld');
    for (const path of ['nowhere', 'docs/nothing.html']) {
      expect([(await page.goto(server.address + path)).status(), await page.textContent('h1')]).toEqual([
        404,
        'No such page',
      ]);
    }
  });

  // An export builds the firmware for every board and layout.
  test.runIf(IS_THOROUGH)('so can an exported one, in a sub-folder', { timeout: 900_000 }, async () => {
    const folder = scratchFolder();
    await runAside(folder, 'web', '--out', 'games/brickfall');
    const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' };
    const server = createServer(({ url }, response) => {
      const path = join(folder, url);
      if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return response.writeHead(404).end();
      response
        .writeHead(200, { 'Content-Type': TYPES[extname(path)] ?? 'application/octet-stream' })
        .end(readFileSync(path));
    });
    await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
    onTestFinished(() => void server.close());
    await walkThrough(`http://127.0.0.1:${server.address().port}/games/brickfall/index.html`);
    expect(readdirSync(join(folder, 'games', 'brickfall'))).toContain('404.html');
  });
});
