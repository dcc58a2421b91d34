import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { FakeBoard } from '../../sim/espruino/fake-board';
import { BoardConsole } from '../../tools/board/console';
import { openPort } from '../../tools/computer/ports';

const port = vi.hoisted(() => ({ onWrite: () => {} }));

vi.mock('serialport', async () => {
  const { Duplex } = await import('node:stream');
  class SerialPort extends Duplex {
    constructor() {
      super({ read() {}, write: (bytes, _, done) => done(port.onWrite(bytes.toString('latin1'))) });
      port.stream = this;
      queueMicrotask(() => this.emit('open'));
    }

    set(lines) {
      port.lines = lines;
    }
  }
  return { SerialPort };
});

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** Lets 60 s pass. Returns how the work ended, and when. */
async function outcomeOf(work) {
  const startMs = Date.now();
  const outcome = work
    .then(
      () => 'done',
      ({ message }) => message,
    )
    .then((text) => [text, (Date.now() - startMs) / 1000]);
  await vi.advanceTimersByTimeAsync(60000);
  return outcome;
}

/** A link to a board that is deaf for `restartMs` after `load()`. */
async function linkToBoard(restartMs) {
  const board = new FakeBoard({ board: 'pico', chipSelect: 'B14', files: {} });
  let hearsAt = 0;
  board.onOutput = (text) => port.stream.push(text);
  port.onWrite = (text) => {
    if (Date.now() >= hearsAt) board.type(text);
    if (text.includes('load()')) hearsAt = Date.now() + restartMs;
  };
  const opening = openPort('mock').then(BoardConsole.open);
  await outcomeOf(opening);
  return opening;
}

test('opens the port with DTR and RTS both on, which leaves an ESP32 to boot normally', async () => {
  await linkToBoard(0);
  expect(port.lines).toEqual({ dtr: true, rts: true });
});

test('waits for a restart of 10 s', async () => {
  const boardConsole = await linkToBoard(10000);
  expect((await outcomeOf(boardConsole.restart('load')))[0]).toBe('done');
});

test('waits longer for a board that goes on printing', async () => {
  const boardConsole = await linkToBoard(25000);
  setInterval(() => port.stream.push('.'), 5000);
  expect((await outcomeOf(boardConsole.restart('load')))[0]).toBe('done');
});

test('reports a board that never comes back', async () => {
  const boardConsole = await linkToBoard(Infinity);
  expect(await outcomeOf(boardConsole.restart('load'))).toEqual([
    expect.stringContaining('does not answer after a restart'),
    expect.closeTo(12, 0),
  ]);
});

test.each(['', 'junk'])('reports a device that answers "%s"', async (answer) => {
  port.onWrite = () => void port.stream.push(answer);
  expect(await outcomeOf(openPort('mock').then(BoardConsole.open))).toEqual([
    expect.stringContaining('does not answer. Check that Espruino'),
    expect.closeTo(12, 0),
  ]);
});

test('a file is sent without waiting for any timer, as a hidden tab slows those', async () => {
  const boardConsole = await linkToBoard(0);
  await boardConsole.sendFile('notes', new Uint8Array(5000).fill(3));
  expect(await boardConsole.evaluate('require("Storage").read("notes")')).toBe('\x03'.repeat(5000));
});

const ROM = 'ets Jul 29 2019 12:21:46\r\n\r\nrst:0x1 (POWERON_RESET),boot:0x13 (SPI_FAST_FLASH_BOOT)\r\n';
const BOOTED = `${ROM}load:0x40080400,len:5236\r\nentry 0x40080658\r\n`;

test.each([
  [`${BOOTED}\r\nBrownout detector was triggered\r\n`, /supply is too weak.*shorter cable/],
  [`${ROM}waiting for download\r\n`, /download mode.*BOOT/],
  [`${ROM}invalid header: 0xffffffff\r\n`, /no program at all. Install Espruino/],
  [`${BOOTED}Scanning for networks\r\n`, /another firmware.*"Scanning for networks"/],
  ['SyntaxError: invalid syntax\r\n>>> ', /another firmware/],
  [`${BOOTED}\x1b[0;31mE (664) spiram: SPI RAM not initialized\x1b[0m\r\n`, /program hangs.*erase_flash/],
])('a board that prints this is given its cure: %j', async (printed, cure) => {
  port.onWrite = () => void port.stream.push(printed);
  expect((await outcomeOf(openPort('mock').then(BoardConsole.open)))[0]).toMatch(cure);
});
