// Gravity and repeat as the LEDs show them, and what the handheld costs when it is left alone.
import type { ButtonName } from '../hardware/boards';
import type { Config } from '../hardware/config';
import { saveFiles, type SaveContents } from '../sim/bot/save-file';
import { FakeBoard } from '../sim/espruino/fake-board';
import { Handheld } from '../sim/handheld';
import { rubble } from './latency';
import { inPlay, onRig, programFor, SEED, TITLE_MS, upperCells } from './rig';

const SPAN_MS = 10000;

/** When each picture of the well first appears, counted from the first piece's. */
function sightings(handheld: Handheld): Map<string, number> {
  const seen = new Map<string, number>();
  handheld.run(TITLE_MS);
  handheld.onLatch = () => {
    const well = handheld.picture().slice(10 * 17);
    if (!seen.has(well)) seen.set(well, handheld.board.ms);
  };
  handheld.tap('start');
  handheld.run(SPAN_MS + 100);
  return seen;
}

/** How far the rig is behind after 10 s, in percent, against the fake board, which keeps to the rules exactly. */
export async function gravityError(config: Config, save: SaveContents): Promise<number> {
  const contents = { ...save, ghost: false };
  const program = await programFor(config);
  const options = { config, program, seed: SEED, files: saveFiles(contents) };
  const ideal = sightings(new Handheld((board) => new FakeBoard(board), options));
  const real = sightings(onRig(config, program, contents));
  // The wall beside the well tells play from the game-over page.
  const [well, idealMs] = [...ideal].findLast(
    ([picture]) => real.has(picture) && (picture.match(/^.{10}#/gm) ?? []).length >= 21,
  )!;
  return 100 * ((real.get(well)! - TITLE_MS) / (idealMs - TITLE_MS) - 1);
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

/** The most in a clear, in pause, on the title and in the menu after it, and at the end of a game. */
export async function mostBlocks(config: Config): Promise<number> {
  const rows = [...new Array<string>(4).fill('#########@'), ...rubble(12)];
  const handheld = await inPlay(config, { music: true, position: { piece: 'I', turns: 1, rows } });
  const usageAfter = (buttons: ButtonName[], ms: number): number => {
    for (const button of buttons) handheld.tap(button, 35, ms);
    return handheld.board.evaluate('process.memory().usage') as number;
  };
  return Math.max(
    usageAfter(['drop'], 10),
    usageAfter(['start'], 700),
    usageAfter(['left', 'a'], 100),
    usageAfter(['a', 'drop', 'drop'], 100),
    usageAfter(['start', ...new Array<ButtonName>(14).fill('drop')], 150),
  );
}
