// The link socket on USART1. Bytes arrive at the cable's own rate, and one that is not read in time is lost.
import type { Chip } from './chip/chip';
import type { Alarm } from './chip/clock';

const BYTE_NANOS = 10e9 / 115200;

export class Socket {
  readonly #arriving: number[] = [];
  #next!: Alarm;

  constructor(readonly onByte: (byte: number) => void) {}

  /** Call it after every reset of the chip. */
  connect({ usart, clock }: Chip) {
    usart.onByte = this.onByte;
    this.#next = clock.alarm('nanos', () => {
      usart.receive(this.#arriving.shift()!);
      this.#schedule();
    });
    this.#schedule();
  }

  type(bytes: Uint8Array) {
    for (const byte of bytes) this.#arriving.push(byte);
    this.#schedule();
  }

  #schedule() {
    if (this.#arriving.length && !this.#next.isSet) this.#next.setIn(BYTE_NANOS);
  }
}
