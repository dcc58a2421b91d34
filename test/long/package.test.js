import { execFile, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { preview } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { packagePath } from '../../tools/paths';
import { launchBrowser, whyNoBrowser } from '../support/browser';
import { assembled, rigOf } from '../support/handheld';
import { scratchFolder, serve } from '../support/usb';

const npm = (cwd, ...words) =>
  execFileSync(process.execPath, [process.env.npm_execpath, ...words], { cwd, encoding: 'utf8' }).trim();
const stamps = (folder) =>
  readdirSync(folder, { recursive: true }).map((name) => [name, statSync(join(folder, name)).mtimeMs]);

async function playsInBrowser(address) {
  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.goto(address);
  await page.locator('#status', { hasText: 'Press Start' }).waitFor();
  await page.keyboard.press('Enter');
  await page.keyboard.press('Space');
  await expect.poll(() => page.textContent('#status'), { timeout: 20000 }).toMatch(/Score [1-9]/);
}

async function saysWhyItCannotLoad(site, address) {
  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.route('http://**/assets/*.js', (route) => route.fulfill({ status: 404 }));
  for (const name of ['index.html', 'install.html']) {
    await page.goto(pathToFileURL(join(site, name)).href);
    await page.getByText('from a file on disk').waitFor();
    await page.goto(address + name);
    await page.getByText('.js, or one that it needs, is missing').waitFor();
  }
}

test.each([
  ['a tarball', (folder) => join(folder, npm(folder, 'pack', '--silent', packagePath()))],
  ['a git URL', () => `git+${pathToFileURL(packagePath())}`],
])('installed from %s, it plays, builds, flashes and serves, and writes nothing into itself', async (_, source) => {
  const folder = scratchFolder();
  const [prefix, cwd] = ['tools here', 'my handheld'].map((name) => join(folder, name));
  for (const each of [prefix, cwd]) mkdirSync(each);
  npm(cwd, 'install', '--global', '--install-links', '--prefix', prefix, source(folder));
  const packages = JSON.parse(npm(cwd, 'query', '--global', '--prefix', prefix, '*'));
  const withScripts = packages.filter(
    ({ scripts = {} }) => scripts.preinstall || scripts.install || scripts.postinstall,
  );
  console.log(`${packages.length} packages; with install scripts: ${withScripts.map(({ name }) => name)}`);
  expect([packages.length < 150, withScripts.length < 4]).toEqual([true, true]);
  const bin = join(npm(cwd, 'root', '--global', '--prefix', prefix), 'brickfall', 'tools', 'brickfall.js');
  const brickfall = async (...words) => (await promisify(execFile)(process.execPath, [bin, ...words], { cwd })).stdout;
  const before = stamps(prefix);

  expect(await brickfall('play', '--replay', packagePath('test', 'fixtures', 'replay-1.json'))).toContain('Score 1162');
  await brickfall('build');
  expect(existsSync(join(cwd, 'dist', 'pico.js'))).toBe(true);
  const { on, missing } = rigOf('pico');
  const handheld = assembled({ ...(!missing && on), program: undefined });
  expect(await brickfall('flash', '--port', await serve(handheld))).toContain('the game has started');

  if (!whyNoBrowser()) {
    const server = spawn(process.execPath, [bin, 'web', '--port', '0'], { cwd, stdio: ['pipe', 'pipe', 'inherit'] });
    onTestFinished(() => void server.kill());
    await playsInBrowser(/http:\S+/.exec((await once(server.stdout, 'data')).toString())[0]);
    mkdirSync(join(cwd, 'site', 'game'), { recursive: true });
    writeFileSync(join(cwd, 'site', 'game', 'index.html'), 'mine');
    expect(await brickfall('web', '--out', join('site', 'game'))).toContain('index.html.old');
    expect(await brickfall('web', '--layout', '8x8', '--out', join('site', 'game'))).not.toContain('.old');
    const host = await preview({
      configFile: false,
      root: cwd,
      appType: 'mpa',
      build: { outDir: 'site' },
      preview: { host: '127.0.0.1', port: 0 },
    });
    onTestFinished(() => host.close());
    await playsInBrowser(`${host.resolvedUrls.local[0]}game/`);
    await saysWhyItCannotLoad(join(cwd, 'site', 'game'), `${host.resolvedUrls.local[0]}game/`);
  }
  expect(stamps(prefix)).toEqual(before);
});
