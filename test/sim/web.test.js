import { mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { BUTTONS } from '../../hardware/boards';
import { packagePath } from '../../tools/paths';
import { launchBrowser, whyNoBrowser } from '../support/browser';
import { copyProject } from '../support/command';
import { servePages } from '../support/server';
import { slowTest } from '../support/suite';
import { format1Files } from '../support/format-1';

const PATIENCE = { timeout: 60000, interval: 20 };

describe.skipIf(whyNoBrowser())('the page', () => {
  let browser, server, copy;

  // It is served from a copy, in which a test can save a firmware file.
  beforeAll(async () => {
    copy = mkdtempSync(join(tmpdir(), 'brickfall web '));
    copyProject(copy);
    server = await servePages(copy, join(copy, 'tools', 'brickfall.js'));
    browser = await launchBrowser();
  });

  afterAll(async () => {
    await browser?.close();
    await server.stop();
    rmSync(copy, { recursive: true });
  });

  async function open(options, script = '') {
    const context = await browser.newContext(options);
    await context.addInitScript(script);
    const page = await context.newPage();
    const errors = [];
    page.on('pageerror', (error) => errors.push(error));
    onTestFinished(() => context.close().then(() => expect(errors).toEqual([])));
    await page.goto(server.address);
    await says(page, 'Press Start');
    return page;
  }

  const status = (page) => page.textContent('#status');
  const says = (page, words) => expect.poll(() => status(page), PATIENCE).toContain(words);
  const picture = async (page) => (await page.getAttribute('#leds', 'data-picture')).split('\n');
  const touchesLeftWall = async (page) => (await picture(page)).slice(10, 24).some((row) => row[0] === '#');

  async function savedGame(page) {
    const [download] = await Promise.all([page.waitForEvent('download'), page.click('#save-replay')]);
    return readFileSync(await download.path());
  }

  async function dropOnce(page) {
    await page.keyboard.press('Enter');
    await page.keyboard.press('Space');
    await expect.poll(() => status(page), PATIENCE).toMatch(/Score [1-9]/);
    return /Score \d+/.exec(await status(page))[0];
  }

  test('is on loopback only', () => {
    expect(server.address).toMatch(/^http:\/\/127\.0\.0\.1:/);
  });

  test('plays by keys: a held key lights and repeats, losing focus pauses, and the score outlives a reload', async () => {
    const page = await open();
    await page.keyboard.press('Enter');
    await says(page, 'Score 0');
    await page.keyboard.down('ArrowLeft');
    await expect.poll(() => touchesLeftWall(page), PATIENCE).toBe(true);
    expect(await page.getAttribute('[data-button=left]', 'class')).toBe('pressed');
    await page.keyboard.press('Space');
    await expect.poll(() => status(page), PATIENCE).toMatch(/Score [1-9]/);
    await page.evaluate('dispatchEvent(new Event("blur"))');
    await says(page, 'Paused');
    expect(await page.getAttribute('[data-button=left]', 'class')).toBe('');

    const [score] = /Score \d+/.exec(await status(page));
    await page.reload();
    await says(page, 'Press Start');
    await page.keyboard.press('Enter');
    await says(page, score);
  });

  test('keeps a running game and its whole replay through the power switch and a reload', async () => {
    const page = await open();
    const score = await dropOnce(page);
    await page.click('#power');
    await says(page, 'Switched off');
    await page.reload();
    await says(page, 'Press Start');
    const { seed, inputs } = JSON.parse(await savedGame(page));
    expect([seed >= 0, inputs[0][1]]).toEqual([true, 'drop']);
    await page.locator('#leds').click();
    await page.keyboard.press('Enter');
    await says(page, score);
  });

  test('plays the bot through a pull of the cable, to a result on both handhelds', async () => {
    const page = await open();
    await page.selectOption('#rival', 'hard');
    await says(page, 'Linked');
    await page.keyboard.press('Enter');
    await expect.poll(() => page.textContent('#second-status'), PATIENCE).toMatch(/Score [1-9]/);
    await page.locator('#pulled').dispatchEvent('click');
    await says(page, 'No link');
    await page.locator('#pulled').dispatchEvent('click');
    await says(page, 'Score 0');
    await expect
      .poll(() => page.keyboard.press('Space', { delay: 60 }).then(() => status(page)), { ...PATIENCE, interval: 60 })
      .toContain('Lost');
  });

  slowTest('gives a friend the left of the keyboard', async () => {
    const page = await open();
    await page.selectOption('#rival', 'keys');
    await says(page, 'Linked');
    await page.keyboard.press('Enter');
    await says(page, 'Ready');
    await page.keyboard.press('KeyE');
    await expect.poll(() => page.textContent('#second-status'), PATIENCE).toMatch(/in play · Score 0/);
    await page.keyboard.press('KeyW');
    await expect.poll(() => page.textContent('#second-status'), PATIENCE).toMatch(/Score [1-9]/);
    expect(await status(page)).toContain('Score 0');
  });

  slowTest('plays by touch at phone size, with the whole handheld in view, and by gamepad, with sound', async () => {
    const page = await open({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });
    await page.evaluate(`
      const setValue = AudioParam.prototype.setValueAtTime;
      window.heard = [];
      AudioParam.prototype.setValueAtTime = function (value, time) { heard.push(value); return setValue.call(this, value, time); };
      document.hasFocus = () => true;`);
    const { x, y, width, height } = await page.locator('#device').boundingBox();
    expect([x + width <= 360, y + height <= 640]).toEqual([true, true]);
    await page.tap('[data-button=start]');
    await says(page, 'Score 0');
    await page.evaluate('navigator.getGamepads = () => [null, { buttons: [], axes: [-1, 0] }]; 0');
    await expect.poll(() => touchesLeftWall(page), PATIENCE).toBe(true);
    expect(await page.evaluate('heard')).toContain(880);
  });

  slowTest("opens the terminal's replays, seeks in them, refuses bad ones, and saves its own", async () => {
    const page = await open();
    const score = await dropOnce(page);
    await page.click('#power');
    await page.click('#power');
    await says(page, 'Press Start');
    const mine = await savedGame(page);

    const offer = (buffer) =>
      page.setInputFiles('#replay-file', { name: '<b>x</b>.json', mimeType: 'application/json', buffer });
    await offer(Buffer.from('{}'));
    await expect
      .poll(() => page.textContent('#replay-error'), PATIENCE)
      .toMatch(/^<b>x<\/b>.json: .*not a Brickfall replay/);

    const fixture = readFileSync(packagePath('test', 'fixtures', 'replay-1.json'));
    await offer(fixture);
    await page.waitForSelector('#position:not(:empty)');
    await page.fill('#seek', `${JSON.parse(fixture).durationMs}`);
    await says(page, 'Paused · Score 1162');
    await page.click('#replay-pause');
    await page.fill('#seek', '100');
    await says(page, 'Press Start');

    expect(await savedGame(page)).toEqual(mine);

    await offer(mine);
    await says(page, 'Score');
    await page.selectOption('#speed', '16');
    await says(page, score);
  });

  slowTest('keeps the running game through a change of module, and a reload with time paused', async () => {
    const page = await open();
    await page.click('summary');
    const score = await dropOnce(page);
    for (const restart of [
      () => page.selectOption('#module', 'parola'),
      () => page.click('#freeze').then(() => page.reload()),
    ]) {
      await restart();
      await says(page, 'Press Start');
      await page.click('[data-button=start]');
      await says(page, score);
    }
  });

  test("opens the last release's saves", async () => {
    const { 'brick.a': file } = format1Files({ position: { piece: 'T', rows: [], score: 77 } });
    const page = await open({}, `localStorage.setItem('brickfall:brick.a', atob('${btoa(file)}'))`);
    await page.keyboard.press('Enter');
    await says(page, 'Score 77');
  });

  slowTest.each([
    ['blocks storage', `Object.defineProperty(window, 'localStorage', { get() { throw new Error('denied'); } })`],
    ['is full', `Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }`],
  ])('says "%s" of the browser, and plays on', async (cause, script) => {
    const page = await open({}, script);
    await dropOnce(page);
    await page.keyboard.press('Enter');
    await expect.poll(() => page.textContent('#save-warning'), PATIENCE).toContain(cause);
    await says(page, 'Paused');
  });

  slowTest(
    'keeps the keys with the game after Tab and a dropdown, takes other scripts, and pauses for a right click',
    async () => {
      const page = await open();
      await page.click('summary');
      await page.click('#layout');
      await page.keyboard.press('Escape');
      await page.keyboard.press('Enter');
      await says(page, 'Score 0');
      for (const key of ['Tab', 'ArrowDown', 'Space']) await page.keyboard.press(key);
      await expect.poll(() => status(page), PATIENCE).toMatch(/Score [1-9]/);
      expect([await page.isChecked('#power'), await page.inputValue('#layout')]).toEqual([true, '16x32']);

      await page.dispatchEvent('body', 'keydown', { key: 'ч', code: 'KeyX' });
      await page.waitForSelector('[data-button=a].pressed');
      await page.dispatchEvent('h2', 'contextmenu');
      await says(page, 'Paused');
      expect(await page.getAttribute('[data-button=a]', 'class')).toBe('');
    },
  );

  slowTest('remembers Mute, and opens the self-test only for a key that is held at the switch', async () => {
    const page = await open();
    await page.check('#mute');
    await page.route('**/firmware/*.plain', (route) => page.keyboard.down('Enter').then(() => route.continue()), {
      times: 1,
    });
    await page.reload();
    await says(page, 'Press Start');
    expect(await page.isChecked('#mute')).toBe(true);
    for (const isOn of [false, true]) await page.setChecked('#power', isOn);
    await says(page, 'Self-test');
    expect(await page.textContent('#keys-here')).toContain('hold Enter');
  });

  slowTest('seeks by keys, plays a replay again, and is alive after a power cycle in a paused one', async () => {
    const page = await open();
    await page.setInputFiles('#replay-file', packagePath('test', 'fixtures', 'replay-2.json'));
    await says(page, 'Score');
    for (const key of ['Space', 'ArrowRight', 'ArrowRight']) await page.keyboard.press(key);
    await says(page, 'Game over · Score 1289 · Lines 4 · Level 1 · Time 0:05.40');
    await page.getByRole('button', { name: 'Again' }).click();
    await says(page, 'Lines 0');
    await page.click('#replay-pause');
    for (const isOn of [false, true]) await page.setChecked('#power', isOn);
    await says(page, 'Press Start');
    await dropOnce(page);
  });

  slowTest('names a file that is missing', async () => {
    const page = await open();
    await page.route('**/firmware/*.plain', (route) => route.fulfill({ status: 404, body: 'Not found' }));
    await page.reload();
    await expect.poll(() => page.textContent('#error'), PATIENCE).toContain('firmware/pico-16x32.plain is missing');
  });

  slowTest.each([
    [360, 640],
    [640, 320],
  ])(
    'on a phone of %i by %i every button is in view and large, and a thumb cannot slide onto Drop',
    async (width, height) => {
      const page = await open({ viewport: { width, height } });
      const boxes = {};
      for (const button of BUTTONS) boxes[button] = await page.locator(`[data-button=${button}]`).boundingBox();
      for (const [button, box] of Object.entries(boxes)) {
        const fits = box.x + box.width <= width && box.y + box.height <= height;
        expect([fits, Math.min(box.width, box.height) >= 44], button).toEqual([true, true]);
      }
      await page.keyboard.press('Enter');
      await says(page, 'Score 0');
      const moveTo = (button) => page.mouse.move(boxes[button].x + 20, boxes[button].y + 20);
      await moveTo('left');
      await page.mouse.down();
      for (const button of ['drop', 'right']) await moveTo(button);
      await page.waitForSelector('[data-button=right].pressed');
      expect(await status(page)).toContain('Score 0');
    },
  );

  slowTest('has a workbench that steps time and lists what each action sent', async () => {
    const page = await open();
    expect(await page.isVisible('#step')).toBe(false);
    await page.click('summary');
    await page.keyboard.press('Enter');
    await says(page, 'Score 0');
    await page.click('#freeze');
    await page.keyboard.press('ArrowRight');
    await page.click('#step');
    await expect
      .poll(() => page.locator('#traffic tr').first().innerText(), PATIENCE)
      .toMatch(/right\t[2-5]\t(32|48|64|80)\t1: /);
    expect(await page.textContent('#current')).toMatch(/about 1\d\d mA/);
  });

  test('pauses for an open list, and gives the keys back at Escape', async () => {
    const page = await open();
    await dropOnce(page);
    await page.focus('#rival');
    await says(page, 'Paused');
    for (const key of ['Tab', 'Escape', 'Enter']) await page.keyboard.press(key);
    await expect.poll(() => status(page), PATIENCE).toMatch(/^Score/);
  });

  test('keeps the focus in "Play against", and the first Start then begins a round', async () => {
    const page = await open();
    await page.keyboard.press('Tab');
    await page.focus('#rival');
    for (const key of ['ArrowDown', 'ArrowDown']) await page.keyboard.press(key);
    expect([await page.inputValue('#rival'), await page.evaluate('document.activeElement.id')]).toEqual([
      'fair',
      'rival',
    ]);
    await page.waitForSelector('#second');
    for (const key of ['Escape', 'Enter']) await page.keyboard.press(key);
    await expect.poll(() => page.textContent('#second-status'), PATIENCE).toMatch(/Score [1-9]/);
  });

  test('starts where gamepads are forbidden, and takes a D-pad that is two axes', async () => {
    const page = await open(
      {},
      'navigator.getGamepads = () => { throw new DOMException("", "SecurityError") }; document.hasFocus = () => true',
    );
    const hold = (axes, buttons = '[]') =>
      page.evaluate(`navigator.getGamepads = () => [{ mapping: '', buttons: ${buttons}, axes: [${axes}] }]; 0`);
    await page.evaluate(
      'window.contexts = 0; AudioContext = class extends AudioContext { constructor() { super(); contexts++ } }; 0',
    );
    await hold([0, 0, -1, 0, 0, -1, 0, 0], 'Object.assign(Array(10).fill({}), { 9: { pressed: true } })');
    await says(page, 'Score 0');
    await hold([0, 0, -1, 0, 0, -1, -1, 0]);
    await expect.poll(() => touchesLeftWall(page), PATIENCE).toBe(true);
    expect(await page.evaluate('contexts')).toBe(1);
  });

  test('after a reload saves the paused game, and Space then pauses it as a replay', async () => {
    const page = await open();
    const score = await dropOnce(page);
    await page.reload();
    await says(page, 'Press Start');
    const buffer = await savedGame(page);
    expect(`Score ${JSON.parse(buffer).result.score}`).toBe(score);
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), page.click('#open-replay')]);
    await chooser.setFiles({ name: 'game.json', mimeType: 'application/json', buffer });
    await says(page, score);
    expect(await page.evaluate('document.activeElement.tagName')).toBe('BODY');
  });

  /** Runs in the page. Lists what is cut off, outside the window, or under something else. */
  function whatIsHidden() {
    const { document, innerWidth, innerHeight } = globalThis;
    const rectangles = (node) => {
      if (!node.matches('span, p')) return [node.getBoundingClientRect()];
      const range = document.createRange();
      range.selectNodeContents(node);
      return [...range.getClientRects()];
    };
    const caption = document.querySelector('#what').getClientRects().length
      ? '#what, #how'
      : '#status, #item, #about, #keys-here';
    const parts = [...document.querySelectorAll(`#leds, #second-leds, .player, #pad button, #power, nav a, ${caption}`)]
      .flatMap((node) => rectangles(node).map((box) => ({ name: node.id || node.textContent, node, box })))
      .filter(({ box }) => box.width);
    const overlap = (a, b) =>
      Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
      Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2;
    return parts.flatMap(({ name, node, box }) => [
      ...(box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight
        ? [`${name} is outside`]
        : []),
      ...(node.matches('canvas') && Math.min(box.width * 2, box.height) < 140 ? [`${name} is tiny`] : []),
      ...parts
        .filter((other) => other.node !== node && overlap(box, other.box))
        .map((other) => `${name} meets ${other.name}`),
    ]);
  }

  const SIZES = [
    [360, 640],
    [520, 320],
    [568, 320],
    [667, 375],
    [844, 390],
    [1280, 480],
    [1000, 700],
    [1280, 800],
  ];

  test('on each screen, at each size, the display, the caption and the buttons are whole and uncovered', async () => {
    const page = await open();
    const check = async (screen) => {
      for (const [width, height] of SIZES) {
        await page.setViewportSize({ width, height });
        await page.evaluate('scrollTo(0, 0)');
        expect(await page.evaluate(whatIsHidden), `${screen} at ${width}x${height}`).toEqual([]);
      }
    };
    const press = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key, { delay: 40 });
      await page.waitForTimeout(100);
    };
    await check('the title');
    for (const keys of [
      ['x'],
      ['ArrowDown'],
      new Array(5).fill('ArrowDown'),
      ['Enter', 'Space'],
      ['Enter'],
      ['ArrowDown', 'ArrowDown', 'x'],
      ['ArrowRight', 'x'],
    ]) {
      await press(...keys);
      await check(await status(page));
    }
    await page.selectOption('#rival', 'keys');
    await says(page, 'Linked');
    await check('two handhelds');
    const [mine, theirs] = await Promise.all(['#leds', '#second-leds'].map((id) => page.locator(id).boundingBox()));
    expect([theirs.width, theirs.height, await page.textContent('#second-keys')]).toEqual([
      mine.width,
      mine.height,
      expect.stringContaining('drop W'),
    ]);
    await page.click('#workbench summary');
    await page.locator('#timers').scrollIntoViewIfNeeded();
    expect((await page.locator('#leds').boundingBox()).y).toBeGreaterThan(0);
  });

  test('no key sticks under Command, a swipe does not scroll in play, and the Power switch leaves Enter to the game', async () => {
    const page = await open();
    await page.keyboard.press('Tab');
    await page.focus('#power');
    for (const words of ['Switched off', 'Press Start']) {
      await page.keyboard.press('Space');
      await says(page, words);
    }
    await page.keyboard.press('Enter');
    await says(page, 'Score 0');
    expect(await page.evaluate('getComputedStyle(device).touchAction')).toBe('none');
    await page.keyboard.down('ArrowDown');
    await page.locator('[data-button=down].pressed').waitFor();
    await page.keyboard.down('Meta');
    await page.locator('[data-button=down]:not(.pressed)').waitFor();
  });

  test("a friend's Start begins a round, Save gives that round after a reload, and it is plain when there is none", async () => {
    const page = await open();
    await dropOnce(page);
    await page.selectOption('#rival', 'keys');
    await page.locator('#second').waitFor();
    await page.evaluate('document.activeElement.blur()');
    await page.keyboard.press('e');
    await expect.poll(() => page.textContent('#second-status'), PATIENCE).toContain('Ready');
    await page.keyboard.press('Enter');
    await expect.poll(() => page.textContent('#about'), PATIENCE).toContain('rival');
    while (!(await status(page)).includes('Lost')) await page.keyboard.press('Space', { delay: 130 });
    await page.reload();
    await says(page, 'Press Start');
    const round = await savedGame(page);
    expect(`${round}`).toContain('garbage');

    await page.setInputFiles('#replay-file', packagePath('test', 'fixtures', 'replay-3.json'));
    await page.selectOption('#speed', '16');
    expect(await savedGame(page)).toEqual(round);
    await page.setInputFiles('#replay-file', packagePath('package.json'));
    await page.locator('#replay-error').waitFor();
    await page.click('#close-replay');
    expect(await page.isVisible('#replay-error')).toBe(false);

    await page.selectOption('#rival', 'easy');
    await says(page, 'Linked');
    await page.evaluate('document.activeElement.blur()');
    for (const key of ['ArrowLeft', 'Enter']) {
      await page.keyboard.press(key, { delay: 100 });
      await expect.poll(() => page.textContent('#rival-hint'), PATIENCE).toMatch(/^No round/);
    }
    await page.locator('nav').getByText('Docs').click();
    await page.goBack();
    await says(page, 'Press Start');
    expect([await page.inputValue('#rival'), await page.inputValue('#speed')]).toEqual(['', '1']);
  });

  slowTest('holds no stale copy of a module that it imports itself', async () => {
    const page = await open();
    const edit = (path, from, to) =>
      writeFileSync(join(copy, path), readFileSync(join(copy, path), 'utf8').replace(from, to));
    const rush = "{ name: 'RUSH', goal: { lines: 4 }, result: 'time', limitMs: 60_000 },\n";
    await Promise.all([page.waitForEvent('load'), edit('firmware/core/modes.ts', /^];/m, `${rush}];`)]);
    await says(page, 'Press Start');
    for (const key of ['x', 'ArrowLeft', 'Enter']) await page.keyboard.press(key, { delay: 50 });
    await says(page, 'Score 0');
    expect(JSON.parse(await savedGame(page)).options.mode).toBe('rush');
    await Promise.all([page.waitForEvent('load'), edit('firmware/core/modes.ts', rush, '')]);

    const broken = await page.context().newPage();
    await page.close();
    edit('firmware/core/apply.ts', 'export function isOver', 'function isOver');
    await broken.goto(server.address);
    await expect.poll(() => broken.innerText('body'), PATIENCE).toContain('isOver');
    edit('firmware/core/apply.ts', 'function isOver', 'export function isOver');
    await broken.locator('#status', { hasText: 'Press Start' }).waitFor();
  });

  slowTest('takes up a saved change with the game as it was, and names the line of each kind of slip', async () => {
    const page = await open();
    const error = () => page.textContent('#error');
    const withChange = async (path, from, to, check) => {
      const [file, source] = [join(copy, path), readFileSync(join(copy, path), 'utf8')];
      writeFileSync(file, source.replace(from, to));
      await check(`${path}:${source.slice(0, source.search(from)).split('\n').length}`);
      writeFileSync(file, source);
    };
    const shows = (words) => async (place) => {
      await expect.poll(error, PATIENCE).toContain(words);
      expect(await error()).toContain(place);
    };
    symlinkSync('nobody@nowhere', join(copy, 'firmware', 'art', '.#pictures.ts'));
    await page.click('summary');
    const score = await dropOnce(page);
    await withChange('firmware/art/images.baked.ts', /'#\.\.#'/, "'####'", async () => {
      await expect.poll(async () => (await picture(page))[26].slice(12), PATIENCE).toBe('####');
      expect([await status(page), await page.isVisible('#step')]).toEqual([expect.stringMatching(`^${score}`), true]);
      await expect
        .poll(() => page.textContent('#verdict'), PATIENCE)
        .toMatch(/\d+ bytes of flash, and about \d+ blocks/);
    });
    await withChange('firmware/core/modes.ts', /goal: { lines: 40 }, /, '', shows('SPRINT is won by time'));
    await withChange(
      'firmware/art/pictures.ts',
      /'\.##\.{4}##\. /,
      "'.##..x.##. ",
      shows('row 3 of the large picture Endless'),
    );
    await withChange('firmware/main.ts', /enableButtons\(\);/, "throw new Error('on purpose');", shows('on purpose'));
    await withChange('firmware/core/well.ts', /let count = 0/, 'let count: string = 0', shows('not assignable'));
    await withChange('firmware/core/well.ts', /let count = 0/, 'let = ;', async (place) => {
      await shows('Unexpected')(place);
      await page.reload();
      await expect.poll(() => page.innerText('body'), PATIENCE).toContain(place);
    });
    await page.locator('#status', { hasText: 'Press Start' }).waitFor();
  });
});
