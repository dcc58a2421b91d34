// Runs the built file on the host's own JavaScript engine, with a stricter stand-in for Espruino's API.
import CRC32 from 'crc-32';
import { BOARDS } from '../../hardware/boards';
import { FLASH_MAPS } from '../../hardware/flash';
import { levelBySwitch, PowerCut, type Board, type BoardOptions } from '../board';
import { base64Of, bytesOfText, textOfBytes } from '../../tools/stored/bytes';
import { BOOT_FILE, SPARE_FLASH_FILE, spareFlashAsFiles, type Files } from '../../tools/stored/files';
import { builtInGlobals } from './built-ins';
import { FakeConsole } from './console';
import { PROGRAM_NAME } from './errors';
import { FakeFlash } from './flash';
import { FakeGraphics } from './graphics';
import { FakeMemory } from './memory';
import { FakePins } from './pins';
import { CRASH, FakeRadios } from './radios';
import { FakeSerial } from './serial';
import { FakeStorage } from './storage';
import { FakeTimers } from './timers';
import { untokenise } from './tokens';
import { bytesOf, splitIntoBytes, strict, strictTypedArrays } from './typed-arrays';
import { COUNT_ROUND, Hang, MOST_ROUNDS, instrumented } from './instrument';

const ECHO_OFF = '\x10';
const CRASH_LOOP_MS = 1000;

/** The state of the interpreter, from one reset to the next. */
interface Interpreter {
  pins: FakePins;
  timers: FakeTimers;
  serial: FakeSerial;
  globals: Record<string, unknown>;
  /** The lines that were typed with echo on. */
  history: string[];
  onUncaught?: (error: unknown) => void;
}

export class FakeBoard implements Board {
  ms = 0;
  output = '';
  resets = 0;
  onLatch: Board['onLatch'] = () => {};
  onOutput: Board['onOutput'] = () => {};
  onCable: Board['onCable'] = () => {};

  /** Every uncaught error, even those that the firmware has handled. */
  readonly errors: unknown[] = [];
  onError: (error: unknown) => void = () => {};
  readonly storage: FakeStorage;
  readonly flash: FakeFlash;
  /** Code takes no time here, except that each latch takes this long. Edges queue up meanwhile. */
  latchMs = 0;
  version = '2v29';
  readonly memory: FakeMemory;
  /** Where Espruino itself ends in flash. */
  binaryEnd = 0x50000;
  unwatchablePins: string[] = [];
  /** Only an ESP32 has these. */
  readonly radios = new FakeRadios();
  deepSleepAllowed = false;
  watchdogSeconds = 0;
  /** The RTC's prescaler, and the value that would make it keep time. */
  clock = { prescaler: 32768, calibrated: 32768 };

  readonly #options: BoardOptions;
  readonly #probes: Record<string, unknown>;
  readonly #closedSwitches = new Set<string>();
  #interpreter: Interpreter;
  #bootedAtMs = 0;
  #busyUntilMs = 0;
  #pending?: () => void;
  #console!: FakeConsole;
  #rounds = 0;

  /** `probes` are further globals, through which a program can report to the computer. */
  constructor(options: BoardOptions, probes: Record<string, unknown> = {}) {
    this.#options = options;
    this.#probes = probes;
    const { [SPARE_FLASH_FILE]: spare = '', ...files } = options.files;
    const { start, size } = FLASH_MAPS[options.board].storage;
    this.memory = new FakeMemory(options.board);
    this.storage = new FakeStorage(files, start + size, options.storageBytes ?? size);
    this.flash = new FakeFlash(options.board, bytesOfText(spare), this.storage);
    this.#interpreter = this.#newInterpreter();
    this.powerCycle();
  }

  get toneHz(): number {
    return this.#interpreter.pins.toneHz;
  }

  get inDeepSleep(): boolean {
    return this.deepSleepAllowed && !this.#interpreter.pins.hasSoftPwm;
  }

  get armedTimers(): number {
    return this.#interpreter.timers.count;
  }

  get files(): Files {
    return { ...this.storage.files, ...spareFlashAsFiles(this.flash.spare) };
  }

  get flashOperations(): number {
    return this.storage.operations;
  }

  get cutAt(): number {
    return this.storage.cutAt;
  }

  set cutAt(operation: number) {
    this.storage.cutAt = operation;
  }

  powerCycle(): void {
    this.cutAt = Infinity;
    this.#console = new FakeConsole({
      storage: this.storage,
      runLine: (line) => {
        this.run(0);
        this.#guard(() => this.#executeLine(line));
      },
      send: (text) => this.#send(text),
    });
    this.#bootedAtMs = this.ms;
    this.watchdogSeconds = 0;
    this.#pending = () => this.#load();
  }

  run(ms: number, done: () => boolean = () => false): boolean {
    const end = Math.round((this.ms + ms) * 1000) / 1000;
    for (;;) {
      const { pins, timers } = this.#interpreter;
      const dueMs = this.#pending || pins.edges.length ? this.ms : timers.nextDueMs;
      const startMs = Math.max(dueMs, this.ms, this.#busyUntilMs);
      if (startMs > end) break;
      this.ms = this.#busyUntilMs = startMs;
      const task = this.#pending ?? pins.edges.shift() ?? (() => timers.runNext());
      this.#pending = undefined;
      this.#guard(task);
      if (done()) return true;
    }
    this.ms = end;
    return done();
  }

  setSwitch(pin: string, closed: boolean, { edgeLost = false } = {}): void {
    if (closed === this.#closedSwitches.has(pin)) return;
    if (closed) this.#closedSwitches.add(pin);
    else this.#closedSwitches.delete(pin);
    if (!edgeLost) this.#interpreter.pins.noteEdge(pin, (this.ms - this.#bootedAtMs) / 1000);
  }

  receiveFromCable(bytes: string): void {
    this.#interpreter.serial.receive(bytes);
  }

  type(text: string): void {
    if (this.radios.enabled.Wifi) this.#console.receive(text, this.ms);
  }

  evaluate(expression: string): unknown {
    this.run(0);
    this.#rounds = 0;
    const json = this.#execute(`return JSON.stringify(${expression})`) as string | undefined;
    return json === undefined ? undefined : JSON.parse(json);
  }

  /** Gives `task` what the program has put on `global`, as it is. */
  withGlobal(task: (global: Record<string, unknown>) => void): void {
    this.run(0);
    this.#guard(() => task(this.#interpreter.globals.global as Record<string, unknown>));
  }

  #load(): void {
    this.#interpreter = this.#newInterpreter();
    if (!this.radios.enabled.Wifi) return this.#crash();
    try {
      // Strict code cannot be handed an `eval` of its own.
      this.#execute(untokenise(this.storage.read(BOOT_FILE) ?? '').replace(/\beval\(/, '$eval('));
    } finally {
      this.radios.start();
    }
  }

  #crash(): void {
    this.#print(CRASH);
    this.#busyUntilMs = this.#now() + CRASH_LOOP_MS;
    this.resets++;
    this.powerCycle();
  }

  #executeLine(line: string): void {
    if (line && !line.includes(ECHO_OFF)) this.#interpreter.history.push(line);
    try {
      this.#execute(line.replace(ECHO_OFF, ''));
    } catch (error) {
      if (error instanceof Error) error.stack = `    at REPL (:1:1)\n${line}\n`;
      throw error;
    }
  }

  #execute(code: string): unknown {
    const { globals } = this.#interpreter;
    // In strict mode an assignment to a name that was never declared is an error.
    return new Function(...Object.keys(globals), `'use strict';${instrumented(code)}\n//# sourceURL=${PROGRAM_NAME}`)(
      ...Object.values(globals),
    );
  }

  #guard(task: () => unknown): void {
    this.#rounds = 0;
    try {
      task();
    } catch (error) {
      if (error instanceof PowerCut) throw error;
      this.errors.push(error);
      this.onError(error);
      if (error instanceof Hang) return this.#endHang();
      const { onUncaught } = this.#interpreter;
      if (onUncaught) onUncaught(error);
      else this.#print(`Uncaught ${String(error)}`);
    }
    // The firmware's own `catch` cannot keep a board running that has lost its supply.
    if (this.flashOperations >= this.cutAt) throw new PowerCut();
  }

  /** Without its watchdog, the board does nothing more. */
  #endHang(): void {
    this.#interpreter = this.#newInterpreter();
    if (!this.watchdogSeconds) return;
    this.#busyUntilMs = this.#now() + 1000 * this.watchdogSeconds;
    this.resets++;
    this.powerCycle();
  }

  #print(text: unknown): void {
    this.#send(`${String(text)}\r\n`);
  }

  #send(text: string): void {
    if (this.flashOperations >= this.cutAt) return;
    this.output += text;
    this.onOutput(text);
  }

  #now(): number {
    return Math.max(this.ms, this.#busyUntilMs);
  }

  #newInterpreter(): Interpreter {
    const { board, chipSelect } = this.#options;
    const latch = (bytes: number[]): void => {
      this.#busyUntilMs = this.#now() + this.latchMs;
      this.onLatch(bytes);
    };
    const canWatch = (pin: string): boolean => !this.unwatchablePins.includes(pin);
    const pins = new FakePins({
      board,
      chipSelect,
      levelBySwitch: (pin) => levelBySwitch(this.#options, this.#closedSwitches, pin),
      canWatch,
      latch,
    });
    const history: string[] = [];
    const timers = new FakeTimers(() => this.#now());
    const serial = new FakeSerial(board, (bytes) => this.onCable(bytes));
    const globals = {
      ...builtInGlobals(),
      ...strictTypedArrays((bytes) => this.memory.checkRoomFor(bytes)),
      ...pins.globals(),
      ...timers.globals(),
      ...serial.globals(),
      ...this.#systemGlobals(history),
      ...this.#probes,
      [COUNT_ROUND]: () => {
        if (++this.#rounds > MOST_ROUNDS) throw new Hang();
      },
    };
    return { pins, timers, serial, globals, history };
  }

  #eraseAndRestart(): void {
    for (const name of ['.varimg', BOOT_FILE, '.bootrst']) this.storage.erase(name);
    this.powerCycle();
  }

  #systemGlobals(history: string[]): Record<string, unknown> {
    const { family, id } = BOARDS[this.#options.board];
    const isEsp32 = family === 'esp32';
    const isStm32 = family === 'stm32';
    return {
      global: { '\xFF': { history } },
      print: (text: unknown) => this.#print(text),
      console: { log: (...values: unknown[]) => this.#print(values.join(' ')) },
      getTime: () => (this.#now() - this.#bootedAtMs) / 1000,
      setTime: (seconds: number) => void (this.#bootedAtMs = this.#now() - 1000 * seconds),
      btoa: (data: unknown) => base64Of(bytesOf(data)),
      peek32: (address: number) => new Uint32Array(this.flash.memory(address, 4).slice().buffer)[0],
      $eval: (program: string) => this.#execute(untokenise(program)),
      getSerial: () => 'fake-0001',
      load: () => void (this.#pending = () => this.#load()),
      reset: () => void (this.#pending = () => (this.#interpreter = this.#newInterpreter())),
      require: (name: string) => {
        const modules: Record<string, object> = {
          Storage: this.storage,
          Flash: this.flash,
          ...(isEsp32 && this.radios.modules()),
        };
        if (!Object.hasOwn(modules, name)) throw new Error(`Module ${name} not found`);
        return modules[name];
      },
      process: {
        env: { BOARD: id, VERSION: this.version },
        memory: () => ({ ...this.memory.report(), flash_binary_end: this.binaryEnd }),
        on: (_event: 'uncaughtException', handler: (error: unknown) => void) =>
          (this.#interpreter.onUncaught = handler),
      },
      Graphics: {
        createArrayBuffer: (...values: ConstructorParameters<typeof FakeGraphics>) => new FakeGraphics(...values),
      },
      E: {
        CRC32: (data: unknown) => CRC32.buf(bytesOf(data)) >>> 0,
        memoryArea: (address: number, length: number) => textOfBytes(this.flash.memory(address, length)),
        toString: (...parts: unknown[]) => parts.map(bytesOf).map(textOfBytes).join(''),
        getAddressOf: () => this.storage.addressOfLastRead,
        kickWatchdog: () => {},
        // Its only event says that memory has run out. Here an array that is too large throws instead.
        on: () => {},
        toUint8Array: (data: unknown) => strict(bytesOf(data).slice()),
        toArrayBuffer: (text: string) => bytesOf(text).slice().buffer,
        mapInPlace: splitIntoBytes,
        // As on an ESP32: the same after every power-on.
        hwRand: () => 0,
        getAnalogVRef: () => 3.3,
        getTemperature: () => 20,
        enableWatchdog: (seconds: number) => void (this.watchdogSeconds = seconds),
        reboot: () => {
          this.resets++;
          this.powerCycle();
        },
        ...(isStm32 && {
          getRTCPrescaler: (calibrate: boolean) => (calibrate ? this.clock.calibrated : this.clock.prescaler),
          setRTCPrescaler: (prescaler: number) => {
            if (!(prescaler > 0 && prescaler < 2 ** 15)) throw new Error('Out of range');
            this.clock.prescaler = prescaler;
          },
        }),
      },
      ...(isEsp32 && this.radios.globals(() => this.#eraseAndRestart())),
      ...(isStm32 && { setDeepSleep: (allowed: boolean) => void (this.deepSleepAllowed = allowed) }),
    };
  }
}
