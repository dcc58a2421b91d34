// The real-time clock and its wake-up timer. It outlives a reset, but not a power cut.
import type { Chip } from './chip';
import type { Alarm } from './clock';
import { Registers } from './bus';

const [TR, DR, CR, ISR, PRER, WUTR, SSR] = [0, 4, 8, 0xc, 0x10, 0x14, 0x28];
const [WUTE, WUTIE] = [1 << 10, 1 << 14];
const [WUTWF, RSF, INITF, INIT, WUTF] = [1 << 2, 1 << 5, 1 << 6, 1 << 7, 1 << 10];
const RTC_ENABLED = 1 << 15;
const WAKE_UP_LINE = 22;
const YEAR_2000 = Date.UTC(2000, 0) / 1000;
const CRYSTAL_HZ = 32768;

const toBcd = (...fields: number[]) =>
  fields.reduce((word, field) => (word << 8) | (Math.floor(field / 10) << 4) | (field % 10), 0);
const fromBcd = (byte: number) => 10 * ((byte >> 4) & 15) + (byte & 15);

export class Rtc extends Registers {
  /** The backup domain's control register (BDCR) is kept here, as it outlives a reset too. */
  domainControl = 0;
  /** The calendar's time in seconds, and the moment at which it had that value. */
  #seconds = YEAR_2000;
  #startedAt = 0;
  #syncedAt = 0;
  #frozenTicks = 0;
  #thawsAt = 0;
  #wakeUp!: Alarm;

  constructor(readonly chip: Chip) {
    super();
    this.reset();
  }

  reset() {
    this.words.fill(0);
    this.set(PRER, 0x7f00ff);
    this.domainControl = 0;
    this.#seconds = YEAR_2000;
  }

  /** Call it after every reset of the chip. */
  connect() {
    this.#wakeUp = this.chip.clock.alarm('nanos', (dueAt) => {
      this.#wakeUp.setAt(dueAt + this.#wakeUpNanos);
      if (!(this.get(ISR) & WUTF) && this.get(CR) & WUTIE) this.chip.exti.edge(WAKE_UP_LINE, 1);
      this.set(ISR, this.get(ISR) | WUTF);
    });
  }

  setDomainControl(value: number) {
    if (value & ~this.domainControl & RTC_ENABLED) this.#startedAt = this.chip.clock.nanos;
    this.domainControl = value;
  }

  /** Software reads copies of the counters, made every two ticks, and not at all in deep sleep. */
  freezeCopies() {
    this.#frozenTicks = this.#copiedTicks;
    this.#thawsAt = Infinity;
  }

  thawCopies() {
    this.#thawsAt = this.#nextCopyAt;
  }

  override read(offset: number) {
    const { nanos } = this.chip.clock;
    if (offset === ISR) {
      const synced = this.#isRunning && nanos >= this.#syncedAt;
      return (
        this.get(ISR) | (synced ? RSF : 0) | (this.get(ISR) & INIT ? INITF : 0) | (this.get(CR) & WUTE ? 0 : WUTWF)
      );
    }
    if (offset !== SSR && offset !== TR && offset !== DR) return this.get(offset);
    const ticks = nanos < this.#thawsAt ? this.#frozenTicks : this.#copiedTicks;
    const top = this.get(PRER) & 0x7fff;
    if (offset === SSR) return top - (Math.floor(ticks / this.#firstDivider) % (top + 1));
    const date = new Date(1000 * (this.#seconds + Math.floor(ticks / this.#ticksPerSecond)));
    if (offset === TR) return toBcd(date.getUTCHours(), date.getUTCMinutes(), date.getUTCSeconds());
    return (
      toBcd(date.getUTCFullYear() - 2000, date.getUTCMonth() + 1, date.getUTCDate()) | ((date.getUTCDay() || 7) << 13)
    );
  }

  override write(offset: number, value: number) {
    if (offset === ISR) return this.#writeStatus(value);
    const before = this.get(offset);
    this.set(offset, value);
    const [low, middle, high] = [value, (value >> 8) & (offset === DR ? 0x1f : 0x7f), value >> 16].map(fromBcd);
    const timeOfDay = this.#seconds % 86400;
    if (offset === TR) this.#seconds += 3600 * high + 60 * middle + low - timeOfDay;
    if (offset === DR) this.#seconds = Date.UTC(2000 + high, middle - 1, low) / 1000 + timeOfDay;
    if (offset === CR && !(value & WUTE)) this.#wakeUp.clear();
    if (offset === CR && value & WUTE & ~before) this.#wakeUp.setIn(this.#wakeUpNanos);
  }

  /** Setting the clock up stops it, and loses the part of a second that had passed. */
  #writeStatus(value: number) {
    const before = this.get(ISR);
    if (value & INIT & ~before) this.#seconds += Math.floor(this.#copiedTicks / this.#ticksPerSecond);
    if (before & INIT & ~value) this.#startedAt = this.chip.clock.nanos;
    this.set(ISR, (value & INIT) | (before & value & WUTF));
    if (!(value & RSF)) this.#syncedAt = this.#nextCopyAt;
  }

  get #isRunning() {
    return this.domainControl & RTC_ENABLED && !(this.get(ISR) & INIT);
  }
  get #tickNanos() {
    return 1e9 / (((this.domainControl >> 8) & 3) === 1 ? CRYSTAL_HZ : this.chip.settings.lsiHz);
  }
  get #firstDivider() {
    return ((this.get(PRER) >> 16) & 0x7f) + 1;
  }
  get #ticksPerSecond() {
    return this.#firstDivider * ((this.get(PRER) & 0x7fff) + 1);
  }
  get #nextCopyAt() {
    return this.#startedAt + (this.#copiedTicks + 2) * this.#tickNanos;
  }

  get #copiedTicks() {
    return this.#isRunning ? 2 * Math.floor((this.chip.clock.nanos - this.#startedAt) / this.#tickNanos / 2) : 0;
  }

  get #wakeUpNanos() {
    const choice = this.get(CR) & 7;
    return ((this.get(WUTR) & 0xffff) + 1) * (choice & 4 ? this.#ticksPerSecond : 16 >> choice) * this.#tickNanos;
  }
}
