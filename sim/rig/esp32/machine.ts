// The ESP32, emulated by PICSimLab's build of QEMU in a process of its own.
import { execFileSync, spawn, type ChildProcess } from 'node:child_process';
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { BOARDS } from '../../../hardware/boards';
import { IMAGES } from '../images';
import type { Machine, MachineType, Peripherals } from '../machine';
import { esp32Flash } from './flash-image';
import { receiveMessage, sendMessage, Uart, type Order, type Report } from './protocol';

/** Both serial ports run at 115,200 baud, which is about this many bytes in this time. */
const [BYTES_A_STEP, STEP_NANOS] = [11, 1e6];
/** Espruino has started by then, unless it first has to check a blank Storage. */
const CONSOLE_OPENS_NANOS = 1500e6;
/** The boot ROM prints this, and the cause, after every reset. */
const RESET_MESSAGE = 'rst:0x';

const gpioOf = (pin: string): number => Number(pin.slice(1));

class Esp32Machine implements Machine {
  nanos = 0;
  toneHz = 0;
  /** Espruino never lets an ESP32 sleep. */
  readonly asleep = false;
  readonly inDeepSleep = false;

  readonly #peripherals: Peripherals;
  readonly #folder = mkdtempSync(join(tmpdir(), 'brickfall esp32 '));
  readonly #process: ChildProcess;
  readonly #pipes: number[];
  readonly #waiting = new Map<Uart, number[]>([Uart.Console, Uart.Link].map((uart) => [uart, []]));
  #movedPins: Order['pins'] = [];
  #lastPrinted = '';
  #resetAtNanos?: number;
  readonly #closeAtExit = (): void => this.close();

  constructor(flash: Buffer, peripherals: Peripherals) {
    this.#peripherals = peripherals;
    const { image = IMAGES.esp32, chipSelect } = peripherals.options;
    const [orders, reports, errors] = ['orders', 'reports', 'errors'].map((name) => join(this.#folder, name));
    writeFileSync(join(this.#folder, 'flash'), flash);
    execFileSync('mkfifo', [orders, reports]);
    const script = fileURLToPath(new URL('qemu-process.ts', import.meta.url));
    const loader = pathToFileURL(createRequire(script).resolve('tsx')).href;
    const errorFile = openSync(errors, 'w');
    this.#process = spawn(
      process.execPath,
      ['--import', loader, script, image, this.#folder, `${gpioOf(chipSelect)}`],
      {
        stdio: ['ignore', 'ignore', errorFile],
        env: { ...process.env, UV_THREADPOOL_SIZE: '1' },
      },
    );
    this.#process.unref();
    this.#pipes = [openSync(orders, 'w'), openSync(reports, 'r'), errorFile];
    process.on('exit', this.#closeAtExit);
    for (const pin of BOARDS.esp32.pins) this.switchMoved(pin);
  }

  get busyNanos(): number {
    return this.nanos;
  }

  get flash(): Buffer {
    return readFileSync(join(this.#folder, 'flash'));
  }

  runUntil(nanos: number): void {
    while (this.nanos < nanos) {
      const sending = [...this.#waiting].filter(([, bytes]) => bytes.length);
      const untilNanos = Math.ceil(sending.length ? Math.min(nanos, this.nanos + STEP_NANOS) : nanos);
      const count = Math.ceil((BYTES_A_STEP * (untilNanos - this.nanos)) / STEP_NANOS);
      const bytes: Order['bytes'] = sending.map(([uart, all]) => [uart, all.splice(0, count)]);
      sendMessage(this.#pipes[0], { untilNanos, pins: this.#movedPins.splice(0), bytes });
      this.#takeReport(receiveMessage<Report>(this.#pipes[1]));
      this.nanos = untilNanos;
    }
  }

  switchMoved(pin: string): void {
    this.#movedPins.push([gpioOf(pin), this.#peripherals.levelBySwitch(pin) ?? null]);
  }

  awaitConsole(): void {
    this.runUntil((this.#resetAtNanos ?? 0) + CONSOLE_OPENS_NANOS);
  }

  type(bytes: Uint8Array): void {
    this.#waiting.get(Uart.Console)!.push(...bytes);
  }

  receiveFromCable(bytes: Uint8Array): void {
    this.#waiting.get(Uart.Link)!.push(...bytes);
  }

  close(): void {
    process.off('exit', this.#closeAtExit);
    this.#process.kill('SIGKILL');
    for (const pipe of this.#pipes.splice(0)) closeSync(pipe);
    rmSync(this.#folder, { recursive: true, force: true });
  }

  #takeReport(report: Report | undefined): void {
    if (!report) throw new Error(`QEMU has stopped: ${readFileSync(join(this.#folder, 'errors'), 'utf8')}`);
    this.toneHz = report.toneHz;
    for (const [nanos, source, bytes] of report.events) {
      this.nanos = Math.max(this.nanos, nanos);
      if (source === 'latch') this.#peripherals.onLatch(bytes);
      else if (source === Uart.Link) this.#peripherals.onCable(bytes[0]);
      else this.#print(String.fromCharCode(bytes[0]));
    }
  }

  #print(character: string): void {
    this.#peripherals.onOutput(character);
    this.#lastPrinted = (this.#lastPrinted + character).slice(-RESET_MESSAGE.length);
    if (this.#lastPrinted !== RESET_MESSAGE) return;
    if (this.#resetAtNanos !== undefined) this.#peripherals.onReset();
    this.#resetAtNanos = this.nanos;
  }
}

export const ESP32: MachineType = {
  blankFlash: esp32Flash,
  powerOn: (flash, peripherals) => new Esp32Machine(flash, peripherals),
};
