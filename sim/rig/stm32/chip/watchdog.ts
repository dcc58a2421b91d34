// The independent watchdog. It counts ticks of the slow RC oscillator, even in deep sleep.
import type { Chip } from './chip';
import type { Alarm } from './clock';
import { Registers } from './bus';

const [KEY, PRESCALER, RELOAD] = [0, 4, 8];
const [START, KICK] = [0xcccc, 0xaaaa];

export class Watchdog extends Registers {
  readonly #bite: Alarm;

  constructor(readonly chip: Chip) {
    super();
    this.set(RELOAD, 0xfff);
    this.#bite = chip.clock.alarm('nanos', () => chip.requestReset());
  }

  get isOn() {
    return this.#bite.isSet;
  }

  override write(offset: number, value: number) {
    if (offset !== KEY) return this.set(offset, value);
    const ticks = (4 << Math.min(6, this.get(PRESCALER))) * (this.get(RELOAD) + 1);
    if (value === START || (value === KICK && this.isOn)) this.#bite.setIn((ticks * 1e9) / this.chip.settings.lsiHz);
  }
}
