// What the handheld costs at power-on, in memory, and when it is left alone.
import type { ButtonName } from '../hardware/boards';
import type { Config } from '../hardware/config';
import type { SaveContents } from '../sim/bot/save-file';
import { rubble } from './latency';
import { inPlay, onRig, programFor, TITLE_MS } from './rig';

const SPAN_MS = 10000;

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
    'a handling page in pause': 'down a drop drop',
    'a question': 'b right a',
    initials: 'right a',
    result: 'start',
    'a handling page in the menu': 'left a a drop drop drop',
    best: 'down a',
    'a replay': 'a',
  };
  const usages = Object.entries(tour).map(([screen, buttons]) => {
    for (const button of buttons.split(' ')) handheld.tap(button as ButtonName, 35, screen === 'clear' ? 10 : 150);
    handheld.run(screen === 'clear' ? 0 : 100);
    return handheld.board.evaluate('process.memory().usage') as number;
  });
  return Math.max(...usages);
}
