// What the handheld costs at power-on, and when it is left alone.
import type { Config } from '../../hardware/config';
import type { SaveContents } from '../../sim/bot/save-file';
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
