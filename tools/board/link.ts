// Questions to the board's console. EspruinoTools confirms nothing, so every one here waits for its own answer.
import { z } from 'zod';
import { bytesOfText, textOfBytes } from '../../stored/bytes';
import type { ByteStream } from './host';

const CTRL_C = '\x03';
const ECHO_OFF = '\x10';
/** A board is dead after this much silence. With the command's own start, that is said within 15 s. */
export const SILENCE_MS = 12000;
/** One that has answered before and still prints is given up to this many times as long. */
const PATIENCE = 4;
/** An ESP32 restarts when its port opens, and any board drops what it is sent while it resets. */
const HAIL_EVERY_MS = 1200;
const NO_RESTART = 'the board does not answer after a restart. Plug it in again and try once more.';
const KEPT_OUTPUT = 64 * 1024;
const ANSWER = z.object({ value: z.unknown().optional(), error: z.string().optional() });

export class Silence extends Error {}

export class Link {
  readonly port: string;
  /** The last of what the board has printed. */
  output = '';
  onLost: () => void = () => {};

  readonly #stream: ByteStream;
  #send: (text: string) => void = () => {};
  #onChange: () => void = () => {};
  #isLost = false;
  #hasAnswered = false;
  /** Tells this run's answers from any left over from the last. */
  #serial = Math.floor(Math.random() * 1e6);

  private constructor(stream: ByteStream) {
    this.port = stream.name;
    this.#stream = stream;
  }

  static async open(stream: ByteStream): Promise<Link> {
    const link = new Link(stream);
    const hear = (text: string): void => {
      link.output = (link.output + text).slice(-KEPT_OUTPUT);
      link.#onChange();
    };
    link.#send = (text) => void stream.send(bytesOfText(text));
    stream.listen(
      (bytes) => hear(textOfBytes(bytes)),
      () => link.#lose(),
    );
    try {
      // Ctrl-C clears half a line from a broken flash, and breaks into a program that hangs.
      await link.#hail(
        CTRL_C,
        `${link.port} does not answer. Check that Espruino is installed on the board, press a button to wake it, or plug it in again.`,
      );
    } catch (error) {
      link.close();
      throw error;
    }
    return link;
  }

  get isLost(): boolean {
    return this.#isLost;
  }

  close(): void {
    this.#stream.close();
    this.#lose();
  }

  /** The value of a JavaScript expression on the board. */
  async evaluate(expression: string, timeoutMs = SILENCE_MS): Promise<unknown> {
    const serial = ++this.#serial;
    this.#put(serial, expression);
    return this.#answer(
      serial,
      timeoutMs,
      'the board has stopped answering. Check the cable, plug it in again and try once more.',
    );
  }

  /** As `evaluate`, for a value that must have this form. */
  async ask<Value>(form: z.ZodType<Value>, expression: string): Promise<Value> {
    const { data, success } = form.safeParse(await this.evaluate(expression));
    if (!success) throw this.#junk();
    return data;
  }

  /** `reset` stops the stored program, and `load` starts it. */
  async restart(how: 'reset' | 'load'): Promise<void> {
    await this.evaluate(`${how}()`);
    await this.#hail('', NO_RESTART);
  }

  /** For a statement that restarts the chip at once, and so can give no answer. */
  async reboot(statement: string): Promise<void> {
    this.#send(`${ECHO_OFF}${statement}\n`);
    await this.#hail('', NO_RESTART);
  }

  #lose(): void {
    this.#isLost = true;
    this.#onChange();
    this.onLost();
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

  async #hail(prefix: string, complaint: string): Promise<void> {
    const serial = ++this.#serial;
    const hail = (): void => this.#put(serial, '1', prefix);
    const timer = setInterval(hail, HAIL_EVERY_MS);
    hail();
    await this.#answer(serial, SILENCE_MS, complaint).finally(() => clearInterval(timer));
  }

  #put(serial: number, expression: string, prefix = ''): void {
    // The mark is put together on the board, so that an echo of the question is not taken for the answer.
    const reply = (fields: string): string => `print("@"+"${serial}"+JSON.stringify(${fields}))`;
    this.#send(`${prefix}${ECHO_OFF}try{${reply(`{value:${expression}}`)}}catch(e){${reply('{error:""+e}')}}\n`);
  }

  #answer(serial: number, timeoutMs: number, complaint: string): Promise<unknown> {
    let timer: ReturnType<typeof setTimeout>;
    const lastChanceAt = Date.now() + (this.#hasAnswered ? (PATIENCE - 1) * timeoutMs : 0);
    return new Promise<string>((resolve, reject) => {
      const wait = (): void => {
        clearTimeout(timer);
        timer = setTimeout(() => {
          this.#isLost = true;
          reject(new Silence(complaint));
        }, timeoutMs);
      };
      wait();
      this.#onChange = () => {
        if (Date.now() < lastChanceAt) wait();
        const json = new RegExp(`@${serial}(\\{.*\\})\\r?\\n`).exec(this.output)?.[1];
        if (json) resolve(json);
        else if (this.#isLost)
          reject(
            new Error(`the connection to ${this.port} was lost. Check the cable, plug it in again and try once more.`),
          );
      };
      this.#onChange();
    })
      .then((json) => {
        this.#hasAnswered = true;
        const { value, error } = this.#parse(json);
        if (error) throw new Error(`the board reports "${error}". Plug it in again and try once more.`);
        return value;
      })
      .finally(() => {
        clearTimeout(timer);
        this.#onChange = () => {};
      });
  }
}
