// Measures the Espruino Pico's RC oscillator against its crystal.
import { z } from 'zod';
import { sleep } from '../sleep';
import type { Link } from './link';

const POLL_MS = 100;
/**
 * Espruino's figure is a running average. It stands at a default for 2 s from power-on, of which the console sees one,
 * and an erase or a wake throws it off for 4 s. So it counts only once it has held still for this long.
 */
const STEADY_SECONDS = 1.5;
const STEADY_SHARE = 0.0004;
const GIVE_UP_SECONDS = 20;

/** Ticks a second, or undefined if the figure never settles. Times are the board's own, as it may be an emulated one. */
export async function measureClock(link: Link): Promise<number | undefined> {
  const read = async (): Promise<{ seconds: number; ticks: number }> =>
    link.ask(z.object({ seconds: z.number(), ticks: z.number() }), '{seconds:getTime(),ticks:E.getRTCPrescaler(true)}');
  const first = await read();
  for (let since = first, last = first; last.ticks > 0 && last.seconds - first.seconds < GIVE_UP_SECONDS;) {
    await sleep(POLL_MS);
    last = await read();
    if (Math.abs(last.ticks - since.ticks) > STEADY_SHARE * last.ticks) since = last;
    else if (last.seconds - since.seconds >= STEADY_SECONDS) return last.ticks;
  }
  return undefined;
}
