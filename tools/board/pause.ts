import { z } from 'zod';
import type { Connection } from './host';

/** This is long enough for a pause that first has to make room in flash. */
const SAVING_MS = 2000;
const IS_PLAYING = '/^(play|countdown)$/.test(global.brickfall&&global.brickfall().screen)';

/** Pauses a game that is running, so that it is saved before the board is stopped. */
export async function pauseRunningGame({ boardConsole, host }: Connection): Promise<void> {
  if (!(await boardConsole.ask(z.boolean(), IS_PLAYING))) return;
  await boardConsole.evaluate(
    '(function(s){s.pause&&s.pause()})(global.brickfallService?global.brickfallService():{})',
  );
  await boardConsole.wait(SAVING_MS);
  if (await boardConsole.ask(z.boolean(), IS_PLAYING))
    throw new Error('a game is running, and would be lost. Pause it with Start, and try again.');
  host.log('Paused the game that was running, so that it is kept.');
}
