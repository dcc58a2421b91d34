// What Espruino's console makes of the bytes that it is sent: lines to run, and packets that carry a file to Storage.
import type { FakeStorage } from './storage';

const CTRL_C = '\x03';
const [ACK, NAK] = ['\x06', '\x15'];
/** A packet is these two bytes, its type (3 bits) with its length (13 bits), and then its data. */
const PACKET_START = '\x10\x01';
const [FILE_SEND, DATA] = [3, 4];
/** Espruino gives up on a packet that is still unfinished after this long. */
const PACKET_TIMEOUT_MS = 5000;

export interface ConsoleHost {
  storage: FakeStorage;
  runLine(line: string): void;
  send(text: string): void;
}

export class FakeConsole {
  readonly #host: ConsoleHost;
  #unread = '';
  #unreadSinceMs = 0;
  #file?: { fn: string; s: number; offset: number };

  constructor(host: ConsoleHost) {
    this.#host = host;
  }

  /** `ms` is the board's time. */
  receive(text: string, ms: number): void {
    if (this.#unread.startsWith(PACKET_START) && ms - this.#unreadSinceMs > PACKET_TIMEOUT_MS) this.#unread = '';
    if (!this.#unread) this.#unreadSinceMs = ms;
    this.#unread += text;
    while (this.#unread.startsWith(PACKET_START) ? this.#readPacket() : this.#readLine());
  }

  /** These two return whether a whole one has arrived. */
  #readLine(): boolean {
    const end = this.#unread.search(/[\r\n]/);
    if (end >= 0)
      this.#host.runLine(
        this.#take(end + 1)
          .slice(0, -1)
          .split(CTRL_C)
          .at(-1)!,
      );
    return end >= 0;
  }

  #readPacket(): boolean {
    const flags = (this.#unread.charCodeAt(2) << 8) | this.#unread.charCodeAt(3);
    const length = 4 + (flags & 0x1fff);
    if (this.#unread.length < length) return false;
    const [type, data] = [flags >> 13, this.#take(length).slice(4)];
    const file = type === FILE_SEND ? (this.#file = { ...JSON.parse(data), offset: 0 }) : this.#file;
    let isAccepted = type === FILE_SEND;
    if (type === DATA && file) {
      isAccepted = this.#host.storage.write(file.fn, data, file.offset, file.s);
      file.offset += data.length;
    }
    this.#host.send(isAccepted ? ACK : NAK);
    return true;
  }

  #take(length: number): string {
    const taken = this.#unread.slice(0, length);
    this.#unread = this.#unread.slice(length);
    return taken;
  }
}
