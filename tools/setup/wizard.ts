import type { Config } from '../../hardware/config';
import type { Link } from '../board/link';
import { findButtons, findPiezo } from './buttons';
import { adviseAndRetry, type Dialogue } from './dialogue';
import { confirmWiring, findWiring } from './matrix';
import { Probe } from './probe';
import { askForSocket } from './socket';

/** Stops the board's program for as long as `work` takes. `known` gives the matrix's pins. */
export async function whileProbing<Result>(
  link: Link,
  known: Config,
  work: (probe: Probe) => Promise<Result>,
): Promise<Result> {
  const probe = new Probe(link, known);
  await link.restart('reset');
  try {
    return await work(probe);
  } finally {
    if (!link.isLost) {
      await probe.light([]);
      await link.restart('load');
    }
  }
}

export function introduction({ pins }: Config): string {
  return `The matrix should be on ${pins.mosi} (DIN), ${pins.sck} (CLK) and ${pins.cs} (CS).`;
}

/** Finds out how the handheld is wired. */
export async function discover(probe: Probe, dialogue: Dialogue, known: Config): Promise<Config> {
  let wiring = await findWiring(probe, dialogue, known.pins);
  const pins = await findButtons(probe, dialogue, known);
  pins.piezo = await findPiezo(probe, dialogue, known, pins);
  Object.assign(pins, await askForSocket(dialogue, known, pins));
  while (!(await confirmWiring(probe, dialogue, wiring))) {
    await adviseAndRetry(
      dialogue,
      'An answer may have slipped. If it fails again, the modules are not all of one type, or not all the same way up.',
    );
    wiring = await findWiring(probe, dialogue, known.pins);
  }
  return { ...known, ...wiring, pins };
}
