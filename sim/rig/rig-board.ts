// The real Espruino firmware on an emulated board. Time is counted in CPU cycles, so runs repeat exactly.
import type { BoardName } from '../../hardware/boards';
import { FLASH_MAPS, type Area } from '../../hardware/flash';
import { levelBySwitch, PowerCut, type Board, type BoardOptions } from '../board';
import { SPARE_FLASH_FILE, spareFlashAsFiles, type Files } from '../../tools/stored/files';
import { ESP32 } from './esp32/machine';
import { IMAGES, whyNoRig } from './images';
import type { Machine, MachineType, Peripherals } from './machine';
import { RP2040_PICO } from './rp2040/machine';
import { ESPRUINO_PICO, ESPRUINO_WIFI } from './stm32/machine';
import { filesIn, layOutFiles } from './storage-image';

const MACHINE_TYPES: Record<BoardName, MachineType> = {
  pico: ESPRUINO_PICO,
  wifi: ESPRUINO_WIFI,
  esp32: ESP32,
  rp2040: RP2040_PICO,
};

/** How often `done` is asked. */
const SLICE_NANOS = 1e5;
const ANSWER_TIMEOUT_MS = 5000;

const partOf = (flash: Buffer, { start, size }: Area): Buffer => flash.subarray(start % flash.length).subarray(0, size);

export class RigBoard implements Board {
  output = '';
  resets = 0;
  flashOperations = 0;
  cutAt = Infinity;
  onLatch: Board['onLatch'] = () => {};
  onOutput: Board['onOutput'] = () => {};
  onCable: Board['onCable'] = () => {};

  readonly #type: MachineType;
  readonly #closedSwitches = new Set<string>();
  readonly #peripherals: Peripherals;
  #machine: Machine;
  #atPowerOn = { ms: 0, busyMs: 0 };

  constructor(options: BoardOptions) {
    const obstacle = !options.image && whyNoRig(options.board);
    if (obstacle) throw new Error(obstacle);
    this.#type = MACHINE_TYPES[options.board];
    this.#peripherals = this.#peripheralsWith(options);
    const flash = this.#blankFlash(options.image ?? IMAGES[options.board]);
    const { [SPARE_FLASH_FILE]: spare = '', ...files } = options.files;
    layOutFiles(this.#storageIn(flash), files, options.storageBytes ?? Infinity);
    this.#spareIn(flash).write(spare, 'latin1');
    this.#machine = this.#type.powerOn(flash, this.#peripherals);
  }

  get ms(): number {
    return this.#atPowerOn.ms + this.#machine.nanos / 1e6;
  }

  /** Time that the core has spent awake. */
  get busyMs(): number {
    return this.#atPowerOn.busyMs + this.#machine.busyNanos / 1e6;
  }

  get asleep(): boolean {
    return this.#machine.asleep;
  }

  /** In deep sleep the clocks have stopped, and the console receives nothing. */
  get inDeepSleep(): boolean {
    return this.#machine.inDeepSleep;
  }

  get files(): Files {
    const { flash } = this.#machine;
    return { ...filesIn(this.#storageIn(flash)), ...spareFlashAsFiles(this.#spareIn(flash)) };
  }

  get toneHz(): number {
    return this.#machine.toneHz;
  }

  get armedTimers(): number {
    return this.evaluate('Object.keys(global["\\xFF"].timers).length') as number;
  }

  powerCycle(): void {
    this.cutAt = Infinity;
    this.#atPowerOn = { ms: this.ms, busyMs: this.busyMs };
    const { flash } = this.#machine;
    this.close();
    this.#machine = this.#type.powerOn(flash, this.#peripherals);
  }

  /** Call it when an ESP32 is no longer needed, to end its process. The other boards need nothing. */
  close(): void {
    this.#machine.close?.();
  }

  setSwitch(pin: string, closed: boolean): void {
    if (closed) this.#closedSwitches.add(pin);
    else this.#closedSwitches.delete(pin);
    this.#machine.switchMoved(pin);
  }

  receiveFromCable(bytes: string): void {
    this.#machine.receiveFromCable(Buffer.from(bytes, 'latin1'));
  }

  type(text: string): void {
    this.#machine.type(Buffer.from(text, 'latin1'));
  }

  evaluate(expression: string): unknown {
    this.#machine.awaitConsole();
    const from = this.output.length;
    const answer = (): RegExpExecArray | null => /<<(.*)>>\r\n|Uncaught .*\n/.exec(this.output.slice(from));
    this.type(`\x10print("<"+"<"+JSON.stringify(${expression})+">"+">")\n`);
    this.run(ANSWER_TIMEOUT_MS, () => answer() !== null);
    const json = answer()?.[1];
    if (json === undefined) throw new Error(`no answer from the board: ${this.output.slice(from)}`);
    return json === 'undefined' ? undefined : JSON.parse(json);
  }

  run(ms: number, done?: () => boolean): boolean {
    const machine = this.#machine;
    const end = machine.nanos + ms * 1e6;
    while (machine.nanos < end) {
      machine.runUntil(done ? Math.min(end, machine.nanos + SLICE_NANOS) : end);
      if (done?.()) return true;
    }
    return false;
  }

  #blankFlash(image: string): Buffer {
    try {
      return this.#type.blankFlash(image);
    } catch (error) {
      throw new Error(`${image}: ${(error as Error).message}`, { cause: error });
    }
  }

  #storageIn(flash: Buffer): Buffer {
    return partOf(flash, FLASH_MAPS[this.#peripherals.options.board].storage);
  }

  #spareIn(flash: Buffer): Buffer {
    return partOf(flash, FLASH_MAPS[this.#peripherals.options.board].spare);
  }

  #peripheralsWith(options: BoardOptions): Peripherals {
    return {
      options,
      levelBySwitch: (pin) => levelBySwitch(options, this.#closedSwitches, pin),
      onLatch: (bytes) => this.onLatch(bytes),
      onOutput: (text) => {
        this.output += text;
        this.onOutput(text);
      },
      onCable: (byte) => this.onCable(String.fromCharCode(byte)),
      onReset: () => void this.resets++,
      onFlashOperation: (work) => {
        const isCut = ++this.flashOperations === this.cutAt;
        work(isCut ? 0.5 : 1);
        if (isCut) throw new PowerCut();
      },
    };
  }
}
