// What differs between boards, and the source of seeds.
import { min } from '../math';
import { CLOCK_ADDRESS, HAS_DRIFTING_CLOCK, HAS_POLLED_USB } from './board.baked';
import { readClock } from './clock';
import { readStoredSeed } from './storage';

const USB_ENUMERATION_MS = 3000;
const HIGHEST_PRESCALER = 32767;
/**
 * The variable blocks (Espruino's unit of memory) that play, the pages or a compaction need beyond what the title
 * takes.
 */
const WORKING_BLOCKS = 820;

/** The true rate of the RC oscillator, as the installer measured it. */
const ticksPerSecond = HAS_DRIFTING_CLOCK ? parseInt(E.memoryArea(CLOCK_ADDRESS, 8), 10) : 0;
/**
 * The true length of one second of the board's clock. The prescaler cannot correct a clock that is too fast, so the
 * game does.
 */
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

/** Returns how much memory the game can spare. Call it once the title is up. */
export function spareMemoryBytes(): number {
  const memory = process.memory();
  return (memory.free - WORKING_BLOCKS) * memory.blocksize;
}

/** Some boards' random generators start alike at every power-on, so the microsecond of the press is mixed in. */
export function nextSeed(): number {
  return storedSeed >= 0 ? storedSeed++ : E.hwRand() ^ ((readClock() % 1000) * 1e6);
}

/** Lets the flash command and the simulator ask how the game stands. */
export function publish(name: 'brickfall' | 'brickfallService', report: () => unknown): void {
  global[name] = report;
}
