// The simulated board's serial ports, for the link cable.
import { BOARDS, linkDevice, type BoardName } from '../../hardware/boards';
import { textOfBytes } from '../../tools/stored/bytes';
import type { FakePin } from './pins';
import { bytesOf } from './typed-arrays';

/** Espruino drops what comes beyond this, until the program reads. */
const KEPT_BYTES = 512;

export class FakeSerial {
  #received: string | undefined;
  #hasConsole: boolean;

  constructor(
    readonly board: BoardName,
    readonly onWrite: (bytes: string) => void,
  ) {
    this.#hasConsole = BOARDS[board].family !== 'esp32';
  }

  /** The bytes are lost unless a port has been set up. */
  receive(bytes: string): void {
    if (this.#received !== undefined) this.#received = (this.#received + bytes).slice(0, KEPT_BYTES);
  }

  globals(): Record<string, unknown> {
    return {
      ...Object.fromEntries(BOARDS[this.board].serial.map(({ device }) => [device, this.#port(device)])),
      ...(this.#hasConsole && { USB: { setConsole: (forGood: boolean) => void (this.#hasConsole = !forGood) } }),
    };
  }

  #port(device: string): object {
    const ready = (): string => {
      if (this.#received === undefined) throw new Error(`${device} is not set up`);
      return this.#received;
    };
    return {
      setup: (_baud: number, { tx, rx }: Record<string, FakePin>) => {
        if (linkDevice(this.board, { linkTx: tx.name, linkRx: rx.name }) !== device) {
          throw new Error(`${device} cannot be set up like that`);
        }
        if (this.#hasConsole) throw new Error(`on a battery, the console would run what comes to ${device}`);
        this.#received = '';
      },
      read: () => {
        const bytes = ready();
        this.#received = '';
        return bytes;
      },
      write: (...parts: unknown[]) => {
        ready();
        for (const part of parts) this.onWrite(textOfBytes(bytesOf(part)));
      },
    };
  }
}
