// Gravity and repeat as the LEDs show them, and what the handheld costs when it is left alone.
import type { ButtonName } from '../hardware/boards';
import type { Config } from '../hardware/config';
import { saveFiles, type SaveContents } from '../sim/bot/save-file';
import { FakeBoard } from '../sim/espruino/fake-board';
import { Handheld } from '../sim/handheld';
import { rubble } from './latency';
import { COUNTDOWN_MS, inPlay, onRig, programFor, SEED, TITLE_MS, upperCells } from './rig';

const SPAN_MS = 10000;
const DEMO_MS = 12300;

/** When each picture of the well first appears, once any countdown is over. */
function sightings(handheld: Handheld): Map<string, number> {
  const seen = new Map<string, number>();
  handheld.run(TITLE_MS);
  handheld.tap('start', 35, COUNTDOWN_MS);
  handheld.onLatch = () => {
    const well = handheld.picture().slice(10 * 17);
    if (!seen.has(well)) seen.set(well, handheld.board.ms);
  };
  handheld.run(SPAN_MS + 100);
  return seen;
}

/** How far the rig is behind after 10 s, in percent, against the fake board, which keeps to the rules exactly. */
export async function gravityError(config: Config, save: SaveContents): Promise<number> {
  const contents = { ...save, ghost: false };
  const program = await programFor(config);
  const options = { config, program, seed: SEED, files: saveFiles(contents) };
  const idealHandheld = new Handheld((board) => new FakeBoard(board), options);
  const ideal = sightings(idealHandheld);
  const real = sightings(onRig(config, program, contents));
  const playMs = TITLE_MS + idealHandheld.status()!.ms;
  const both = [...ideal].filter(([well, ms]) => real.has(well) && ms < playMs);
  const [[first, firstMs], [last, lastMs]] = [both[1], both.at(-1)!];
  return 100 * ((real.get(last)! - real.get(first)!) / (lastMs - firstMs) - 1);
}

/** The mean time between repeated shifts over 10 s of going from wall to wall, in ms. */
export async function repeatPeriod(config: Config): Promise<number> {
  const handheld = await inPlay(config, { position: { rows: [], piece: 'O' }, ghost: false });
  let [spanMs, shifts] = [0, 0];
  for (let pass = 0; pass < 20; pass++) {
    const arrivals = new Map<number, number>();
    handheld.onLatch = () => {
      const cells = upperCells(handheld);
      if (cells.length === 4 && !arrivals.has(cells[0][0])) arrivals.set(cells[0][0], handheld.board.ms);
    };
    handheld.tap(pass % 2 ? 'left' : 'right', 470, 30);
    const repeats = [...arrivals.values()].slice(2);
    spanMs += repeats.at(-1)! - repeats[0];
    shifts += repeats.length - 1;
  }
  return spanMs / shifts;
}

export async function awakePercent(config: Config, save: SaveContents): Promise<number> {
  const handheld = await inPlay(config, save);
  const { busyMs } = handheld.board;
  handheld.run(SPAN_MS);
  return (100 * (handheld.board.busyMs - busyMs)) / SPAN_MS;
}

/** With settings, results and a paused game to load. The first power-on makes their home. */
export async function bootMs(config: Config): Promise<number> {
  const handheld = onRig(config, await programFor(config), { best: [900], position: { piece: 'T', rows: [] } });
  handheld.run(TITLE_MS);
  handheld.powerCycle();
  const { ms } = handheld.board;
  handheld.run(TITLE_MS, () => handheld.lit(0, 0));
  return handheld.board.ms - ms;
}

/** What the replay's tape takes, and all that the board has. */
export async function blocksOfTapeAndBoard(config: Config): Promise<number[]> {
  const { board } = await inPlay(config);
  return board.evaluate('[E.getSizeOf(brickfallService().tape), process.memory().total]') as number[];
}

/** The most in a clear, and on every kind of screen after it. */
export async function mostBlocks(config: Config): Promise<number> {
  const rows = [...new Array<string>(4).fill('#########@'), ...rubble(12)];
  const handheld = await inPlay(config, { music: true, position: { piece: 'I', turns: 1, rows } });
  const tour = {
    clear: 'drop',
    pause: 'start',
    'a handling page in pause': 'down down down a drop drop',
    'a question': 'b left a',
    initials: 'right a',
    result: 'start',
    'a handling page in the menu': 'left a a drop drop drop',
    best: 'down a',
    'a replay': 'a',
    demo: 'a b b',
  };
  const usages = Object.entries(tour).map(([screen, buttons]) => {
    for (const button of buttons.split(' ')) handheld.tap(button as ButtonName, 35, screen === 'clear' ? 10 : 150);
    handheld.run(screen === 'demo' ? DEMO_MS : screen === 'clear' ? 0 : 100);
    return handheld.board.evaluate('process.memory().usage') as number;
  });
  return Math.max(...usages);
}
