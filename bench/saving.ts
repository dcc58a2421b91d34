// How long a pause or a result is on show before it would outlast a power cut.
import type { Config } from '../hardware/config';
import { ABOUT_TO_END, type Position } from '../sim/bot/save-file';
import type { ButtonName } from '../hardware/boards';
import { FIRST_TABLE_KEY } from '../firmware/formats/keys';
import { areEqual } from '../stored/bytes';
import { withoutReplays } from '../stored/saves/bank';
import { savesOn } from '../stored/saves/in-flash';
import { inPlay } from './rig';

/** From the first latch after the press until the saves in flash have changed. */
async function unsafeMs(config: Config, position: Position, button: ButtonName): Promise<number> {
  const handheld = await inPlay(config, { position, best: [900, 800, 700, 600, 500], music: true });
  const { board } = handheld;
  const saved = () => [...withoutReplays(savesOn(config.board, board.files))].filter(([key]) => key >= FIRST_TABLE_KEY);
  const before = new Map(saved());
  let [shownMs, operations] = [Infinity, board.flashOperations];
  handheld.onLatch = () => (shownMs = Math.min(shownMs, board.ms));
  handheld.set(button, true);
  const isSafe = handheld.run(2000, () => {
    if (operations === (operations = board.flashOperations)) return false;
    return saved().some(([key, value]) => !areEqual(value, before.get(key)));
  });
  if (!isSafe) throw new Error('nothing was saved');
  return board.ms - shownMs;
}

export const unsafePauseMs = (config: Config): Promise<number> => unsafeMs(config, { piece: 'T', rows: [] }, 'start');
export const unsafeResultMs = (config: Config): Promise<number> => unsafeMs(config, ABOUT_TO_END, 'drop');
