import type { Config } from '../../hardware/config';
import type { Link } from '../board/link';
import { findButtons, findPiezo } from './buttons';
import { adviseAndRetry, type Dialogue } from './dialogue';
import { confirmWiring, findWiring } from './matrix';
import { Probe } from './probe';

/** Finds out how the handheld is wired. `known` gives the matrix's pins. The board's program runs again afterwards. */
export async function discover(link: Link, dialogue: Dialogue, known: Config): Promise<Config> {
  const probe = new Probe(link, known);
  await link.restart('reset');
  try {
    let wiring = await findWiring(probe, dialogue, known.pins);
    const pins = await findButtons(probe, dialogue, known);
    pins.piezo = await findPiezo(probe, dialogue, known, pins);
    while (!(await confirmWiring(probe, dialogue, wiring))) {
      await adviseAndRetry(
        dialogue,
        'An answer may have slipped. If it fails again, the modules are not all of one type, or not all the same way up.',
      );
      wiring = await findWiring(probe, dialogue, known.pins);
    }
    return { ...known, ...wiring, pins };
  } finally {
    if (!link.isLost) {
      await probe.light([]);
      await link.restart('load');
    }
  }
}
