// The docs' pictures of the LEDs, taken from the simulator.
import gifenc from 'gifenc';
import { configWith } from '../../hardware/config';
import { LAYOUT_NAMES, LAYOUTS, type LayoutName } from '../../hardware/layouts';
import { usualLink, type ButtonName } from '../../hardware/boards';
import { Bot } from '../../sim/bot/bot';
import { Opponent } from '../../sim/bot/opponent';
import { ABOUT_TO_END, saveFiles, type Position, type SaveContents } from '../../sim/bot/save-file';
import { Cable } from '../../sim/cable';
import { FakeBoard } from '../../sim/espruino/fake-board';
import { Handheld } from '../../sim/handheld';
import { bundleFirmware } from '../build/firmware';

const PITCH = 10;
const MARGIN = 8;
const GAP = 18;
const CAPTION_HEIGHT = 22;
const COLOURS = { case: [13, 13, 16], unlit: [44, 38, 39], rim: [140, 32, 22], lit: [255, 74, 50] };
const css = (colour: number[]): string => `rgb(${colour.join()})`;

const programs = new Map<LayoutName, Promise<string>>();

async function handheldWith(save: SaveContents, buttons = '', waitMs = 0): Promise<Handheld> {
  const config = configWith({ layout: save.layout ?? '16x32' });
  if (!programs.has(config.layout)) programs.set(config.layout, bundleFirmware(config));
  const program = await programs.get(config.layout)!;
  const handheld = new Handheld((options) => new FakeBoard(options), {
    config,
    program,
    seed: 11,
    files: saveFiles(save),
  });
  for (const button of buttons.split(' ').filter(Boolean)) {
    if (button !== 'power-on') handheld.run(button === 'wait' ? 1000 : 50);
    if (button !== 'wait') handheld.tap(button === 'power-on' ? 'a' : (button as ButtonName), 20, 20);
  }
  handheld.run(waitMs);
  return handheld;
}

/** Screens side by side, each over its caption. */
function svgOf(screens: [caption: string, handheld: Pick<Handheld, 'picture'>][]): string {
  let [left, height] = [0, 0];
  const groups = screens.map(([caption, handheld]) => {
    const rows = handheld.picture().split('\n');
    const [across, down] = [rows[0].length, rows.length].map((leds) => leds * PITCH + 2 * MARGIN);
    const dots = (mark: string): string =>
      rows
        .flatMap((row, y) => [...row].flatMap((led, x) => (led === mark ? `M${x * PITCH} ${y * PITCH}h0` : [])))
        .join('');
    const group =
      `<g transform="translate(${left})"><rect width="${across}" height="${down}" rx="8" fill="${css(COLOURS.case)}"/>` +
      `<g transform="translate(${MARGIN + PITCH / 2} ${MARGIN + PITCH / 2})" stroke-width="8" stroke-linecap="round">` +
      `<path stroke="${css(COLOURS.unlit)}" d="${dots('.')}"/><path stroke="${css(COLOURS.lit)}" d="${dots('#')}"/></g>` +
      `<text x="${across / 2}" y="${down + 16}">${caption}</text></g>`;
    [left, height] = [left + across + GAP, Math.max(height, down + CAPTION_HEIGHT)];
    return group;
  });
  const style = 'font-family="sans-serif" font-size="13" text-anchor="middle" fill="#888"';
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${left - GAP}" height="${height}" ${style}>\n${groups.join('\n')}\n</svg>\n`;
}

async function versusPicture(): Promise<string> {
  const config = configWith({ pins: usualLink('pico') });
  const program = await bundleFirmware(config);
  const sides = [11, 50].map(
    (seed) =>
      new Handheld((options) => new FakeBoard(options), { config, program, seed, files: saveFiles({ ghost: false }) }),
  );
  const [mine, theirs] = sides;
  const cable = new Cable(mine, theirs);
  const screens: Parameters<typeof svgOf>[0] = [];
  const see = (caption: string, afterMs: number): void => {
    cable.run(afterMs);
    const picture = mine.picture();
    screens.push([caption, { picture: () => picture }]);
  };
  const tap = (side: Handheld, button: ButtonName): void => {
    for (const isDown of [true, false]) {
      side.set(button, isDown);
      cable.run(70);
    }
  };

  see('Linked', 1500);
  tap(mine, 'start');
  see('Ready', 300);
  tap(theirs, 'start');
  cable.run(1500);
  const bots = [new Opponent(mine, 'easy'), new Opponent(theirs, 'hard')];
  const { x, y, height } = LAYOUTS[config.layout].widgets.waiting!;
  cable.run(60_000, () => (bots.forEach((bot) => bot.update(() => true)), mine.lit(x, y + height - 2)));
  see('Rows wait', 0);
  for (const side of sides) for (const button of side.pressed) side.set(button, false);
  cable.isPlugged = false;
  see('Pulled', 1000);
  cable.isPlugged = true;
  cable.run(2000);
  while (theirs.status()!.screen === 'play') tap(theirs, 'drop');
  see('Won', 1000);
  return svgOf(screens);
}

async function animationScreens(quad: Position): Promise<[string, Handheld][]> {
  const alone = { ...quad, rows: new Array<string>(4).fill('#########@') };
  const spin: Position = { piece: 'T', turns: 1, rows: ['##@.......', '#.@@######', '##@#######', '.#########'] };
  return [
    ['Four lines', await handheldWith({ position: quad }, 'start drop')],
    ['A T-spin', await handheldWith({ position: spin }, 'start a drop', 60)],
    ['A perfect clear', await handheldWith({ position: alone }, 'start drop', 200)],
    ['A record', await handheldWith({ position: ABOUT_TO_END }, 'start drop', 400)],
    [
      'A race is won',
      await handheldWith({ mode: 'sprint', best: [1], position: { ...alone, lines: 36 } }, 'start wait drop', 200),
    ],
    ['The end', await handheldWith({ best: [5000], position: ABOUT_TO_END }, 'start drop', 400)],
  ];
}

export async function screenPictures(): Promise<Record<string, string>> {
  const stack = ['#.......', '##...###', '###.####', '###.####'];
  const playOn = (layout: LayoutName): Promise<Handheld> => {
    const rows = stack.map((row) => (LAYOUTS[layout].well.width > 8 ? `${row}${row.slice(-2)}` : row));
    return handheldWith(
      { layout, position: { piece: 'I', next: 'TLSZ', rows, score: 2480, lines: 21 } },
      'start hold down',
      80,
    );
  };
  const quad = {
    piece: 'I' as const,
    turns: 1,
    next: 'TLSZ',
    rows: ['###..##..@', ...new Array<string>(3).fill('#########@'), '#########.'],
  };
  const game = { position: { piece: 'T' as const, rows: [], score: 2480, lines: 21 } };
  return {
    'layouts.svg': svgOf(
      await Promise.all(LAYOUT_NAMES.map(async (layout) => [layout, await playOn(layout)] as [string, Handheld])),
    ),
    'screens.svg': svgOf([
      ['Title', await handheldWith({})],
      ['A mode', await handheldWith({}, 'a right')],
      ['A setting', await handheldWith({}, 'a drop drop drop drop drop', 700)],
      ['Play', await playOn('16x32')],
      ['Pause', await handheldWith(game, 'start start')],
      ['A record', await handheldWith(game, 'start start right right a right a right a left')],
    ]),
    'versus.svg': await versusPicture(),
    'animations.svg': svgOf(await animationScreens(quad)),
    'self-test.svg': svgOf([['Self-test', await handheldWith({}, 'power-on')]]),
  };
}

/** The bot at play, as an animation. */
export async function playGif(): Promise<Uint8Array> {
  const handheld = await handheldWith({ levelsUp: 4 }, '', 400);
  const frames = [{ ms: 0, picture: handheld.picture() }];
  handheld.onLatch = () => {
    const { ms } = handheld.board;
    // A GIF cannot show a frame for less than 20 ms.
    if (ms - frames.at(-1)!.ms < 20) frames.at(-1)!.picture = handheld.picture();
    else frames.push({ ms, picture: handheld.picture() });
  };
  handheld.run(900);
  handheld.tap('start', 50, 900);
  handheld.tap('hold', 50, 200);
  const bot = new Bot(handheld);
  bot.rhythm = () => [50, 120];
  while (bot.pieces < 28 && bot.playPiece());

  const [width, height] = [16 * PITCH + 2 * MARGIN, 32 * PITCH + 2 * MARGIN];
  const palette = [...Object.values(COLOURS), [0, 0, 0]];
  const unchanged = palette.length - 1;
  const gif = gifenc.GIFEncoder();
  let before: Uint8Array | undefined;
  frames.forEach(({ ms, picture }, at) => {
    const rows = picture.split('\n');
    const pixels = Uint8Array.from({ length: width * height }, (_, pixel) => {
      const [x, y] = [(pixel % width) - MARGIN, Math.floor(pixel / width) - MARGIN];
      const led = rows[Math.floor(y / PITCH)]?.[Math.floor(x / PITCH)];
      const radius = Math.hypot((x % PITCH) - 4.5, (y % PITCH) - 4.5);
      if (led === '#') return radius < 3.9 ? 3 : radius < 4.8 ? 2 : 0;
      return led && radius < 3.9 ? 1 : 0;
    });
    const changes = pixels.map((colour, pixel) => (before?.[pixel] === colour ? unchanged : colour));
    const delay = (frames[at + 1]?.ms ?? ms + 1000) - ms;
    gif.writeFrame(changes, width, height, {
      palette: at ? undefined : palette,
      delay,
      transparent: true,
      transparentIndex: unchanged,
      dispose: 1,
    });
    before = pixels;
  });
  gif.finish();
  return gif.bytes();
}
