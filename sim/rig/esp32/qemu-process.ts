// The process that holds QEMU. It loads the library unchanged, and carries out the machine's orders.
// QEMU runs on threads of its own. Each callback is handed over to this thread, and QEMU stands still until it returns.
import koffi from 'koffi';
import { openSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { receiveMessage, sendMessage, Uart, type ChipEvent, type Order, type Report } from './protocol';

const [filesFolder, workFolder, chipSelect] = process.argv.slice(2);

const GPIO_COUNT = 40;
const GPIO_STATUS_SET = [0x3ff44048, 0x3ff44054];
const GPIO_PIN_REGISTERS = 0x3ff44088;
const PULL_DOWN_BIT = 1 << 7;
/** The GPIO matrix numbers the 16 PWM channels' outputs from here. */
const FIRST_PWM_SIGNAL = 71;
/** The low two bits of a channel's first register choose its timer, and the timer has the frequency. */
const [PWM_CHANNEL_REGISTERS, PWM_CHANNEL_BYTES] = [0x3ff59000, 0x14];
/** The numbers by which `qemu_picsimlab_get_internals` gives out its tables. */
const [OUTPUT_SIGNALS, IO_MUX, PWM_HZ, PWM_DUTY] = [2, 3, 5, 6];
const [EDGES_FOR_TONE, LONGEST_PERIOD_NANOS] = [16, 4e6];
const VIRTUAL_CLOCK = 1;
/** The two cores take turns at every timer, and wait for each other often, so a timer must come this often. */
const TURN_NANOS = 100_000;

const qemu = koffi.load(join(filesFolder, 'libqemu-xtensa.so'));
const call = (prototype: string) => qemu.func(prototype);
const callback = (prototype: string, handler: (...values: number[]) => unknown) =>
  koffi.register(handler, koffi.pointer(koffi.proto(prototype)));

const readClock = call('int64_t qemu_clock_get_ns(int)');
const setTimer = call('void timer_mod(void *, int64_t)');
const setPin = call('void qemu_picsimlab_set_pin(int, int)');
const receiveOnUart = call('void qemu_picsimlab_uart_receive(int, const uint8_t *, int)');
const accessMemory = call('void cpu_physical_memory_rw(uint64_t, void *, uint64_t, bool)');
const getTable = call('void *qemu_picsimlab_get_internals(int)');
const table = (id: number, type: string, length: number): number[] => [...koffi.decode(getTable(id), type, length)];
/** Any function will do where QEMU needs a callback that does nothing. */
const doNothing = qemu.symbol('qemu_get_thread_id', 'void *');

const [orders, reports] = [openSync(join(workFolder, 'orders'), 'r'), openSync(join(workFolder, 'reports'), 'w')];
const events: ChipEvent[] = [];
let risingEdges: number[] = [];
const shifted: number[] = [];
const heldLevels = new Map<number, number | null>();
const levels: number[] = [];
const timer = koffi.alloc('uint8_t', 256);
let [nanos, untilNanos] = [0, 0];

const note = (source: ChipEvent[1], bytes: number[]): number =>
  events.push([Number(readClock(VIRTUAL_CLOCK)), source, bytes]);

function readRegister(address: number): number {
  const word = new Uint32Array(1);
  accessMemory(address, word, 4, false);
  return word[0];
}

/** Brings the input pins to the levels at which their switches or their pull resistors hold them. */
function updatePins(): void {
  const pulls = table(IO_MUX, 'uint32_t', GPIO_COUNT);
  for (const [gpio, held] of heldLevels) {
    const level = held ?? (pulls[gpio] & PULL_DOWN_BIT ? 0 : 1);
    if (level === levels[gpio]) continue;
    setPin(gpio + 1, (levels[gpio] = level));
    // QEMU raises the interrupt but does not set the pin's status bit, which Espruino reads to find the pin.
    const isWatched = (readRegister(GPIO_PIN_REGISTERS + 4 * gpio) >> 7) & 7;
    if (isWatched) accessMemory(GPIO_STATUS_SET[gpio >> 5], Uint32Array.of(1 << (gpio & 31)), 4, true);
  }
}

/** From the PWM hardware, or else from the last rising edges of a pin that software toggles. */
function toneHz(): number {
  const channels = table(OUTPUT_SIGNALS, 'uint32_t', GPIO_COUNT).map((signal) => (signal & 511) - FIRST_PWM_SIGNAL);
  const [hertz, duties] = [table(PWM_HZ, 'uint32_t', 16), table(PWM_DUTY, 'float', 16)];
  const isToggling =
    risingEdges.length === EDGES_FOR_TONE && nanos - risingEdges[0] < EDGES_FOR_TONE * LONGEST_PERIOD_NANOS;
  const softHz =
    isToggling && nanos - risingEdges.at(-1)! < LONGEST_PERIOD_NANOS
      ? (1e9 * (EDGES_FOR_TONE - 1)) / (risingEdges.at(-1)! - risingEdges[0])
      : 0;
  const timerOf = (channel: number): number => readRegister(PWM_CHANNEL_REGISTERS + PWM_CHANNEL_BYTES * channel) & 3;
  return Math.max(softHz, ...channels.map((channel) => (duties[channel] ? hertz[timerOf(channel)] : 0)));
}

function awaitNextTurn(): void {
  nanos = Math.min(untilNanos, nanos + TURN_NANOS);
  setTimer(timer, nanos);
}

function takeOrder(): void {
  const order = receiveMessage<Order>(orders);
  // QEMU's threads would keep a normal exit waiting.
  if (!order) return void process.kill(process.pid, 'SIGKILL');
  for (const [gpio, level] of order.pins) heldLevels.set(gpio, level);
  if (order.pins.length) updatePins();
  for (const [uart, bytes] of order.bytes) receiveOnUart(uart, Uint8Array.from(bytes), bytes.length);
  untilNanos = order.untilNanos;
  awaitNextTurn();
}

function onTimer(): void {
  if (nanos < untilNanos) return awaitNextTurn();
  sendMessage(reports, { events: events.splice(0), toneHz: toneHz() } satisfies Report);
  takeOrder();
}

function registerCallbacks(): void {
  // The library numbers pins from 1, through a table whose first entry is its length.
  const pinMap = koffi.alloc('int16_t', GPIO_COUNT + 1);
  koffi.encode(pinMap, 'int16_t', [GPIO_COUNT, ...Array(GPIO_COUNT).keys()], GPIO_COUNT + 1);
  const onPin = callback('void OnPin(int, int)', (pin, level) => {
    if (!level) return;
    if (pin - 1 !== Number(chipSelect)) risingEdges = [...risingEdges, nanos].slice(-EDGES_FOR_TONE);
    else if (shifted.length) note('latch', shifted.splice(0));
  });
  const onSpi = callback('uint8_t OnSpi(uint8_t, uint16_t)', (_, event) => {
    const isByte = (event & 255) === 0;
    if (isByte) shifted.push(event >> 8);
    return 0;
  });
  const onUart = callback('void OnUart(uint8_t, uint8_t)', (uart: Uart, byte) => note(uart, [byte]));
  const callbacks = koffi.alloc('void *', 7);
  koffi.encode(callbacks, 'void *', [onPin, doNothing, doNothing, onSpi, onUart, pinMap, doNothing], 7);
  call('void qemu_picsimlab_register_callbacks(void *)')(callbacks);
}

/**
 * QEMU asserts that whoever touches a device holds its global lock. This thread only does so while the real holder waits
 * for a callback to return. So it takes the lock once, with the function that would wait for it swapped out.
 */
function pretendToHoldLock(): void {
  const lockFunction = qemu.symbol('qemu_bql_mutex_lock_func', 'void *');
  const real = koffi.decode(lockFunction, 'void *');
  koffi.encode(lockFunction, 'void *', doNothing);
  call('void qemu_mutex_lock_iothread_impl(const char *, int)')('', 0);
  koffi.encode(lockFunction, 'void *', real);
}

const words = [
  ...['qemu', '-M', 'esp32-picsimlab', '-L', filesFolder, '-display', 'none', '-monitor', 'none'],
  // Each instruction takes 4 ns of virtual time, which is about one cycle at 240 MHz.
  ...['-icount', 'shift=2,align=off,sleep=off'],
  ...['-drive', `file=${join(workFolder, 'flash').replaceAll(',', ',,')},if=mtd,format=raw`],
  // Espruino does not boot without the WiFi device. It is given no network to talk to.
  ...['-net', 'nic,model=esp32_wifi'],
  // A UART drops its output unless it has an open character device.
  ...[0, 1, 2].flatMap(() => ['-serial', 'file:/dev/null']),
];

registerCallbacks();
// These two must run on one thread, so the machine gives this process a pool of only one.
await promisify(call('void qemu_init(int, const char **, void *)').async)(words.length, words, null);
pretendToHoldLock();
const initTimer = call('void timer_init_full(void *, void *, int, int, int, void *, void *)');
initTimer(timer, null, VIRTUAL_CLOCK, 1, 0, callback('void OnTimer(void *)', onTimer), null);
takeOrder();
await promisify(call('int qemu_main_loop()').async)();
