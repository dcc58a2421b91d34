import type { ButtonName } from '../../hardware/boards';
import type { Handheld } from '../../sim/handheld';
import type { Latch } from '../../sim/max7219';

const KEPT = 8;
const TIMER = 'timer';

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

function litByColumn(picture: string): number[] {
  const rows = picture.split('\n');
  return [...rows[0]].map((_, x) => rows.filter((row) => row[x] === '#').length);
}

/** Which held button explains the change, if any. A shift moves light between columns, and a fall only within them. */
function repeated(held: ButtonName[], before: string, after: string): ButtonName | undefined {
  const was = litByColumn(before);
  const gains = litByColumn(after).map((count, x) => count - was[x]);
  const [gained, lost] = [gains.findIndex((gain) => gain > 0), gains.findIndex((gain) => gain < 0)];
  if (gained < 0 || lost < 0)
    return before !== after && gained === lost ? held.find((one) => one === 'down') : undefined;
  return held.find((one) => one === (gained < lost ? 'left' : 'right'));
}

/** The latest bursts of latches, each with what caused it. */
export class Traffic {
  includesTimers = false;
  #earlier: Burst[] = [];
  #last?: Burst;

  get bursts(): Burst[] {
    const isListed = this.#last && (this.includesTimers || this.#last.action !== TIMER);
    return (isListed ? [this.#last!, ...this.#earlier] : this.#earlier).slice(0, KEPT);
  }

  watch(handheld: Handheld): void {
    let [before, shown, isPress] = ['', handheld.picture(), false];
    const begin = (action: string): void => {
      this.#earlier = this.bursts;
      this.#last = { ms: handheld.board.ms, action, latches: [] };
      [before, isPress] = [shown, action !== TIMER];
    };
    [this.#earlier, this.#last] = [[], undefined];
    handheld.onPress = begin;
    handheld.onLatch = (latch) => {
      if (this.#last?.ms !== handheld.board.ms) begin(TIMER);
      this.#last!.latches.push(latch);
      shown = handheld.picture();
      if (isPress) return;
      const button = handheld.pressed.size ? repeated([...handheld.pressed], before, shown) : undefined;
      this.#last!.action = button ? `${button} held` : TIMER;
    };
  }
}
