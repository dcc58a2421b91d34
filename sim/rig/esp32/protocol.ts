// What the machine and its QEMU process say to each other, as lines of JSON on a pair of named pipes.
// Both sides block while they wait, which keeps the two in lock-step.
import { readSync, writeSync } from 'node:fs';

export const enum Uart {
  Console = 0,
  /** Espruino's Serial2 is the chip's UART 1. */
  Link = 1,
}

/** QEMU applies the inputs, and then runs until its virtual clock reaches `untilNanos`. */
export interface Order {
  untilNanos: number;
  /** The pins whose switch has moved, each with the level that it is held at, or null if it is left to its pull resistor. */
  pins: [gpio: number, level: number | null][];
  bytes: [Uart, number[]][];
}

export type ChipEvent = [nanos: number, source: 'latch' | Uart, bytes: number[]];

export interface Report {
  events: ChipEvent[];
  toneHz: number;
}

export const sendMessage = (pipe: number, message: Order | Report): void =>
  void writeSync(pipe, `${JSON.stringify(message)}\n`);

const buffer = Buffer.alloc(2 ** 16);

/** Returns undefined if the other process has gone. */
export function receiveMessage<Message>(pipe: number): Message | undefined {
  let text = '';
  while (!text.endsWith('\n')) {
    const length = readSync(pipe, buffer);
    if (!length) return undefined;
    text += buffer.toString('latin1', 0, length);
  }
  return JSON.parse(text) as Message;
}
