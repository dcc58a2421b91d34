// The computer's end of the console on USART1. Like USB, it is quick and waits rather than lose a byte.
import type { Chip } from './chip/chip';
import type { Alarm } from './chip/clock';

const BAUD = 460800;
const [XON, XOFF] = [0x11, 0x13];

export class Console {
  readonly #typed: number[] = [];
  #held = false;
  #next!: Alarm;

  constructor(readonly onByte: (byte: number) => void) {}

  /** Call it after every reset of the chip. */
  connect({ usart, clock }: Chip) {
    this.#held = false;
    usart.forcedBaud = BAUD;
    usart.onByte = (byte) => {
      if (byte === XON || byte === XOFF) this.#held = byte === XOFF;
      else this.onByte(byte);
    };
    this.#next = clock.alarm('nanos', () => {
      if (usart.isListening && !usart.holdsByte && !this.#held) usart.receive(this.#typed.shift()!);
      this.#schedule();
    });
    this.#schedule();
  }

  type(bytes: Uint8Array) {
    for (const byte of bytes) this.#typed.push(byte);
    this.#schedule();
  }

  #schedule() {
    if (this.#typed.length && !this.#next.isSet) this.#next.setIn(10e9 / BAUD);
  }
}
