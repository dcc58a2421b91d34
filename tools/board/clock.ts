// Measures the Espruino Pico's RC oscillator against its crystal.
import { z } from 'zod';
import type { Connection } from './host';

const POLL_MS = 500;
/**
 * Espruino's figure is a running average. It stands at a default for 2 s from power-on, of which the console sees one,
 * and an erase or a wake throws it off for 4 s. So it counts only once it has held still for this many polls.
 */
const STEADY_POLLS = 3;
const STEADY_SHARE = 0.0004;
const MOST_POLLS = 40;

/** Returns the oscillator's ticks a second, or undefined if the figure never settles. */
export async function measureClock({ boardConsole, host }: Connection): Promise<number | undefined> {
  const read = (): Promise<number> => boardConsole.ask(z.number(), 'E.getRTCPrescaler(true)');
  let [since, steadyPolls] = [await read(), 0];
  for (let poll = 0; poll < MOST_POLLS && since > 0; poll++) {
    await boardConsole.wait(POLL_MS);
    const ticks = await read();
    if (Math.abs(ticks - since) > STEADY_SHARE * ticks) [since, steadyPolls] = [ticks, 0];
    else if (++steadyPolls === STEADY_POLLS) {
      host.log(`Measured the clock: ${ticks} ticks a second`);
      return ticks;
    }
  }
  host.log(
    `The clock could not be measured, so the game may run up to 10% fast or slow. To try again, ${host.howToInstall}.`,
  );
  return undefined;
}
