// Questions to the board's console. Each waits for its own answer, and the board's answers set the pace.
import { z } from 'zod';
import { bytesOfText, textOfBytes } from '../stored/bytes';
import { FileSender } from '../espruino-tools/file-sender';
import { explainSilence } from './boot-messages';
import type { ByteStream } from './host';

const CTRL_C = '\x03';
const ECHO_OFF = '\x10';
/** Nothing that is sent is long enough to fill the board's buffer, so XON and XOFF can be ignored. */
// eslint-disable-next-line no-control-regex
const FLOW_CONTROL = /[\x11\x13]/g;
/** A board is dead after this much silence. With the command's own start, that is said within 15 s. */
export const SILENCE_MS = 12000;
/** A board that has answered before, and is still printing, is given up to this many times as long. */
const PATIENCE = 4;
/** An ESP32 restarts when its port opens, and any board drops what it is sent while it resets. */
const PING_EVERY_MS = 1200;
/** An ESP32 takes 0.1 s to notice each packet, so they are long. The program has been stopped, so there is memory for one. */
const PACKET_BYTES = 4096;
const KEPT_OUTPUT = 64 * 1024;
const ANSWER = z.object({ value: z.unknown().optional(), error: z.string().optional() });
/**
 * Matches an error with its stack. An error in a line typed on the console is not the program's, and is not matched.
 */
const THROWN = /(?:Uncaught |Unable to set watch).*\r?\n(?!\s*at REPL )(?:[ \t]+at .*\r?\n)*/;

/** Thrown when whatever is on the port does not answer as Espruino does. */
export class NoAnswer extends Error {}

export class ConnectionLost extends Error {
  constructor(port: string) {
    super(`the connection to ${port} was lost. Check the cable, plug it in again and try once more.`);
  }
}

/** The message is what the board's program has thrown. */
export class ProgramFailed extends Error {}

export class BoardConsole {
  readonly port: string;

  readonly #stream: ByteStream;
  readonly #lost = new AbortController();
  /** The last of what the board has printed, since it was last restarted. */
  #output = '';
  #onChange: () => void = () => {};
  #fileSender?: FileSender;
  #hasAnswered = false;
  #isWatchingStart = false;
  /** Tells this run's answers from any left over from the last. */
  #serial = Math.floor(Math.random() * 1e6);

  private constructor(stream: ByteStream) {
    this.port = stream.name;
    this.#stream = stream;
    const hear = (bytes: Uint8Array): void => {
      this.#output = (this.#output + textOfBytes(bytes).replace(FLOW_CONTROL, '')).slice(-KEPT_OUTPUT);
      this.#fileSender?.rxDataHandler(new Uint8Array(bytes).buffer);
      this.#onChange();
    };
    stream.listen(hear, () => this.#lose());
  }

  static async open(stream: ByteStream): Promise<BoardConsole> {
    const boardConsole = new BoardConsole(stream);
    try {
      // Ctrl-C clears half a line from a broken flash, and breaks into a program that hangs.
      await boardConsole.#ping(
        CTRL_C,
        `${boardConsole.port} does not answer. Check that Espruino is installed on the board, press a button to wake it, or plug it in again.`,
      );
    } catch (error) {
      boardConsole.close();
      const explanation = error instanceof NoAnswer && explainSilence(boardConsole.#output);
      throw explanation ? new NoAnswer(explanation, { cause: error }) : error;
    }
    return boardConsole;
  }

  /** Aborts when the connection is gone. */
  get lost(): AbortSignal {
    return this.#lost.signal;
  }

  close(): void {
    this.#stream.close();
    this.#lose();
  }

  /** The value of a JavaScript expression on the board. */
  evaluate(expression: string, timeoutMs = SILENCE_MS): Promise<unknown> {
    return this.#exchange((serial) => this.#reply(serial, expression), timeoutMs);
  }

  /** Like `evaluate`, but checks that the value has this form. */
  async ask<Value>(form: z.ZodType<Value>, expression: string): Promise<Value> {
    const { data, success } = form.safeParse(await this.evaluate(expression));
    if (!success) throw this.#junk();
    return data;
  }

  /** Writes a file to Storage. `onProgress` is told how many bytes have been sent. */
  async sendFile(name: string, bytes: Uint8Array, onProgress?: (sent: number) => void): Promise<void> {
    let packets = 0;
    const progress = (): void => onProgress?.(Math.min(bytes.length, PACKET_BYTES * packets++));
    this.lost.throwIfAborted();
    this.#fileSender = new FileSender((text) => this.#stream.send(bytesOfText(text)), SILENCE_MS);
    try {
      await this.#fileSender.espruinoSendFile(name, textOfBytes(bytes), { chunkSize: PACKET_BYTES, progress });
    } catch (reason) {
      this.lost.throwIfAborted();
      const advice = 'Check the cable, plug it in again and try once more.';
      throw new Error(`the board did not take the file ${name} (${String(reason)}). ${advice}`, { cause: reason });
    } finally {
      this.#fileSender = undefined;
    }
  }

  /** Waits by the board's own clock, as a browser slows the timers of a hidden tab. */
  async wait(ms: number): Promise<void> {
    await this.#exchange((serial) => `setTimeout(function(){${this.#reply(serial, '1')}},${ms})`, SILENCE_MS + ms);
  }

  /** `reset` stops the stored program, and `load` starts it. */
  async restart(how: 'reset' | 'load'): Promise<void> {
    this.#output = '';
    await this.evaluate(`${how}()`);
    await this.#ping('', 'the board does not answer after a restart. Plug it in again and try once more.');
  }

  /** Starts the stored program, and fails with whatever it throws in its first `ms`. */
  async startAndWatch(ms: number): Promise<void> {
    this.#isWatchingStart = true;
    try {
      await this.restart('load');
      await this.wait(ms);
    } finally {
      this.#isWatchingStart = false;
    }
  }

  #lose(): void {
    this.#lost.abort(new ConnectionLost(this.port));
    // This ends the wait for a packet's answer.
    this.#fileSender?.emit('nak');
    this.#onChange();
  }

  #junk(): Error {
    return new Error(
      `the answer from ${this.port} makes no sense. Check the cable and that no other program has the port open, and try once more.`,
    );
  }

  #parse(json: string): z.infer<typeof ANSWER> {
    try {
      return ANSWER.parse(JSON.parse(json));
    } catch {
      throw this.#junk();
    }
  }

  #sendLine(line: string, prefix = ''): void {
    void this.#stream.send(bytesOfText(`${prefix}${ECHO_OFF}${line}\n`));
  }

  /** The mark is put together on the board, so that an echo of the question is not taken for the answer. */
  #reply(serial: number, expression: string): string {
    const print = (fields: string): string => `print("@"+"${serial}"+JSON.stringify(${fields}))`;
    return `try{${print(`{value:${expression}}`)}}catch(e){${print('{error:""+e}')}}`;
  }

  #exchange(lineFor: (serial: number) => string, timeoutMs: number): Promise<unknown> {
    const serial = ++this.#serial;
    this.#sendLine(lineFor(serial));
    const complaint = 'the board has stopped answering. Check the cable, plug it in again and try once more.';
    return this.#answer(serial, timeoutMs, complaint);
  }

  async #ping(prefix: string, complaint: string): Promise<void> {
    const serial = ++this.#serial;
    const ping = (): void => this.#sendLine(this.#reply(serial, '1'), prefix);
    const timer = setInterval(ping, PING_EVERY_MS);
    ping();
    await this.#answer(serial, SILENCE_MS, complaint).finally(() => clearInterval(timer));
  }

  /** The game restarts the board after an error, and on some boards that drops the USB port. */
  #failure(): Error | undefined {
    const thrown = (this.#isWatchingStart || this.lost.aborted) && THROWN.exec(this.#output)?.[0];
    if (thrown) return new ProgramFailed(`the program on the board failed: ${thrown.replaceAll('\r', '').trim()}`);
    return this.lost.reason;
  }

  async #answer(serial: number, timeoutMs: number, complaint: string): Promise<unknown> {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const lastChanceAt = Date.now() + (this.#hasAnswered ? (PATIENCE - 1) * timeoutMs : 0);
    const json = await new Promise<string>((resolve, reject) => {
      const wait = (): void => {
        clearTimeout(timer);
        timer = setTimeout(() => {
          reject(new NoAnswer(complaint));
          this.#lose();
        }, timeoutMs);
      };
      wait();
      this.#onChange = () => {
        if (Date.now() < lastChanceAt) wait();
        const answer = new RegExp(`@${serial}(\\{.*\\})\\r?\\n`).exec(this.#output)?.[1];
        const failure = this.#failure();
        if (failure && (!answer || this.#isWatchingStart)) reject(failure);
        else if (answer) resolve(answer);
      };
      this.#onChange();
    }).finally(() => {
      clearTimeout(timer);
      this.#onChange = () => {};
    });
    this.#hasAnswered = true;
    const { value, error } = this.#parse(json);
    if (error) throw new Error(`the board reports "${error}". Plug it in again and try once more.`);
    return value;
  }
}
