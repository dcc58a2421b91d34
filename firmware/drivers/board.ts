// What differs between boards, and the source of seeds.
import { min } from '../math';
import { CLOCK_ADDRESS, HAS_DRIFTING_CLOCK, HAS_POLLED_USB } from './board.baked';
import { readClock } from './clock';
import { readStoredSeed } from './storage';

const USB_ENUMERATION_MS = 3000;
const HIGHEST_PRESCALER = 32767;
/** What the buttons' watches, a game, and its pages or a compaction take beyond the title. */
const WORKING_BLOCKS = 820;

/** As the flash command measured it. */
const ticksPerSecond = HAS_DRIFTING_CLOCK ? parseInt(E.memoryArea(CLOCK_ADDRESS, 8), 10) : 0;
/** How long a second of the board's really is. The prescaler cannot correct a clock that is too fast, so this does. */
export const msPerSecond =
  HAS_DRIFTING_CLOCK && ticksPerSecond > HIGHEST_PRESCALER ? (1000 * HIGHEST_PRESCALER) / ticksPerSecond : 1000;

/** The simulator stores a seed, so that a replay deals the same pieces. */
let storedSeed = readStoredSeed();

export function startBoard(): void {
  if (HAS_DRIFTING_CLOCK && ticksPerSecond) E.setRTCPrescaler(min(ticksPerSecond, HIGHEST_PRESCALER));
  // Espruino's RP2040 port answers USB only when a timer wakes it. D24 is high when there is a cable.
  if (HAS_POLLED_USB && digitalRead(D24)) {
    const keepAwake = setInterval(getTime, 2);
    setTimeout(() => clearTimeout(keepAwake), USB_ENUMERATION_MS);
  }
}

/** What the game can do without. It is asked once the game has started. */
export function spareBytes(): number {
  const memory = process.memory();
  return (memory.free - WORKING_BLOCKS) * memory.blocksize;
}

/** Some boards start their generator alike at every power-on. The microsecond of a press never is. */
export function drawSeed(): number {
  return storedSeed >= 0 ? storedSeed++ : E.hwRand() ^ ((readClock() % 1000) * 1e6);
}

/** Lets the flash command and the simulator ask how the game stands. */
export function publish(name: 'brickfall' | 'brickfallService', report: () => unknown): void {
  global[name] = report;
}
