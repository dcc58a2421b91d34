import type { Handheld } from '../handheld';
import type { Latch } from '../max7219';

const KEPT = 8;

export interface Burst {
  ms: number;
  action: string;
  latches: Latch[];
}

/** As in "1: 4 5; 3: 4". Registers above 8 are in hex. */
export function changedRows({ latches }: Burst): string {
  const byChip: string[][] = [];
  for (const { chip, register } of latches.flatMap(({ changes }) => changes)) {
    (byChip[chip] ??= []).push(register.toString(16).toUpperCase());
  }
  return byChip.flatMap((rows, chip) => `${chip}: ${rows.sort().join(' ')}`).join('; ') || 'none';
}

/** The latest bursts of latches, each with what caused it. */
export class Traffic {
  bursts: Burst[] = [];
  includesTimers = false;

  watch(handheld: Handheld): void {
    const add = (action: string): Burst => {
      const burst = { ms: handheld.board.ms, action, latches: [] };
      this.bursts = [burst, ...this.bursts].slice(0, KEPT);
      return burst;
    };
    let burst: Burst | undefined;
    this.bursts = [];
    handheld.onPress = (button) => (burst = add(button));
    handheld.onLatch = (latch) => {
      // A repeat is a timer too, but one that the player causes.
      const held = [...handheld.pressed].filter((button) => ['left', 'right', 'down'].includes(button));
      const action = held.length ? `${held.join(', ')} held` : this.includesTimers && 'timer';
      if (burst?.ms !== handheld.board.ms) burst = action ? add(action) : undefined;
      burst?.latches.push(latch);
    };
  }
}
