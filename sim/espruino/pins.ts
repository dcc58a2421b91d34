// The simulated board's pins, SPI and watches. It refuses whatever would fail on any of the four boards.
import { BOARDS, spiDevice, type BoardName } from '../../hardware/boards';
import { bytesOf } from './typed-arrays';

/** The length of the Espruino Pico's queue of events. A full queue drops the newest edge. */
const QUEUED_EDGES = 170;
const FASTEST_SPI = 10e6;
/** Espruino gives an ESP32's hardware PWM to this many pins in one power-on. Any more stay silent. */
const ESP32_PWM_PINS = 3;

type Watcher = (edge: { time: number; state: boolean }) => void;

export class FakePin {
  mode?: string;
  level = 0;
  watcher?: Watcher;
  hasSoftPwm = false;
  onRise = (): void => {};

  constructor(readonly name: string) {}

  set(): void {
    if (!this.level) this.onRise();
    this.level = 1;
  }

  reset(): void {
    this.level = 0;
  }

  write(level: number | boolean): void {
    if (level) this.set();
    else this.reset();
  }

  toggle(): void {
    this.write(!this.level);
  }
}

function asPin(value: unknown): FakePin {
  if (!(value instanceof FakePin)) throw new TypeError(`expected a pin, not ${String(value)}`);
  return value;
}

const isCallback = (part: unknown): part is { callback(): void } => 'callback' in Object(part);

export interface Circuit {
  board: BoardName;
  chipSelect: string;
  levelBySwitch(pin: string): number | undefined;
  canWatch(pin: string): boolean;
  latch(bytes: number[]): void;
}

export class FakePins {
  toneHz = 0;
  readonly edges: (() => void)[] = [];
  readonly #circuit: Circuit;
  readonly #pins: Map<string, FakePin>;
  /** By a watch's number, from 1. */
  readonly #watched: FakePin[] = [];
  readonly #pwmPins = new Set<FakePin>();

  constructor(circuit: Circuit) {
    const { pins, consolePins, reservedPins } = BOARDS[circuit.board];
    this.#circuit = circuit;
    this.#pins = new Map(
      [pins, consolePins, Object.values(reservedPins)].flat(2).map((name) => [name, new FakePin(name)]),
    );
  }

  /** A software PWM keeps a board out of deep sleep. */
  get hasSoftPwm(): boolean {
    return [...this.#pins.values()].some((pin) => pin.hasSoftPwm);
  }

  /** Queues the edge of a switch that has just moved. */
  noteEdge(name: string, seconds: number): void {
    const pin = this.#pins.get(name);
    if (!pin?.watcher || !pin.mode?.startsWith('input_pull') || this.edges.length >= QUEUED_EDGES) return;
    const edge = { time: seconds, state: this.#read(pin) === 1 };
    this.edges.push(() => pin.watcher?.(edge));
  }

  globals(): Record<string, unknown> {
    return {
      ...Object.fromEntries(this.#pins),
      ...Object.fromEntries(BOARDS[this.#circuit.board].spi.map(({ device }) => [device, this.#spi(device)])),
      pinMode: (pin: unknown, mode: string) => void (asPin(pin).mode = mode === 'auto' ? undefined : mode),
      digitalRead: (pins: unknown) => [pins].flat().reduce((bits: number, pin) => 2 * bits + this.#read(asPin(pin)), 0),
      // Nothing is wired to it, so it reads half way.
      analogRead: (pin: unknown) => (asPin(pin).mode === 'input_pullup' ? this.#read(asPin(pin)) : 0.5),
      getPinMode: (pin: unknown) => asPin(pin).mode ?? 'input',
      digitalPulse: (pin: unknown, level: number) => void (asPin(pin).level = Number(!level)),
      LED1: new FakePin('LED1'),
      LED2: new FakePin('LED2'),
      digitalWrite: (pin: unknown, level: number) => {
        asPin(pin).level = Number(Boolean(level));
        if (!asPin(pin).mode && asPin(pin).name !== this.#circuit.chipSelect) this.toneHz = 0;
      },
      analogWrite: (pin: unknown, duty: number, options?: { freq: number; soft?: boolean; forceSoft?: boolean }) => {
        if (!options) return void (asPin(pin).level = duty);
        const { freq } = options;
        // An ESP32 ignores `forceSoft` and obeys `soft`. The other boards use their hardware whenever they may.
        const isSoft = this.#circuit.board === 'esp32' ? options.soft : options.forceSoft;
        if (!(freq > 0)) throw new RangeError(`a tone of ${freq} Hz on ${asPin(pin).name}`);
        if (isSoft) {
          asPin(pin).hasSoftPwm = duty > 0;
          if (!asPin(pin).mode) this.toneHz = duty > 0 ? freq : 0;
        } else if (asPin(pin).mode) throw new Error(`a tone would take ${asPin(pin).name} from its button`);
        else if (this.#claimPwm(asPin(pin))) this.toneHz = freq;
      },
      setWatch: (watcher: Watcher, pin: unknown, options: object) => {
        if (JSON.stringify(options) !== '{"repeat":true,"edge":"both","debounce":0}') {
          throw new Error('the simulator only has repeating watches on both edges, with no debounce');
        }
        if (!this.#circuit.canWatch(asPin(pin).name)) return undefined;
        // An ESP32 pulls up every pin that is watched, whatever mode it was given.
        if (this.#circuit.board === 'esp32' && asPin(pin).mode) asPin(pin).mode = 'input_pullup';
        asPin(pin).watcher = watcher;
        return this.#watched.push(asPin(pin));
      },
      clearWatch: (...ids: number[]) => {
        for (const pin of ids.length ? [this.#watched[ids[0] - 1]] : this.#watched) pin.watcher = undefined;
      },
    };
  }

  #claimPwm(pin: FakePin): boolean {
    if (this.#circuit.board !== 'esp32' || this.#pwmPins.size < ESP32_PWM_PINS) this.#pwmPins.add(pin);
    return this.#pwmPins.has(pin);
  }

  #read({ name, mode, level }: FakePin): number {
    return mode?.startsWith('input_pull')
      ? (this.#circuit.levelBySwitch(name) ?? Number(mode === 'input_pullup'))
      : level;
  }

  #spi(device: string): object {
    let isReady = false;
    return {
      setup: ({ sck, mosi, baud }: { sck: unknown; mosi: unknown; baud: number }) => {
        const wanted = spiDevice(this.#circuit.board, { sck: asPin(sck).name, mosi: asPin(mosi).name });
        if (wanted !== device || !(baud <= FASTEST_SPI)) throw new Error(`${device} cannot be set up like that`);
        isReady = true;
      },
      write: (data: unknown, chipSelect: unknown) => {
        if (!isReady) throw new Error(`${device} is not set up`);
        const select = asPin(chipSelect);
        const shifted: number[] = [];
        const send = (part: unknown): void => {
          if (Array.isArray(part) && typeof part[0] === 'object') part.forEach(send);
          else if (isCallback(part)) part.callback();
          else shifted.push(...bytesOf(part));
        };
        if (select.name === this.#circuit.chipSelect) select.onRise = () => this.#circuit.latch(shifted.splice(0));
        select.reset();
        send(data);
        select.set();
      },
    };
  }
}
