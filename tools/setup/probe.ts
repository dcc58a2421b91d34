// Works the handheld's parts from the console. It stores nothing on the board.
import { z } from 'zod';
import { BUTTONS, isOptional, spiDevice } from '../../hardware/boards';
import type { Config } from '../../hardware/config';
import { REGISTER, type Led } from '../../hardware/leds';
import type { BoardConsole } from '../board/console';
import { HIGH, type Press } from './step';

/** The longest chain. In a shorter one the words for the missing chips fall off the end. */
export const MOST_CHIPS = 8;
const BEEP_MS = 400;
/** Longer than a contact bounces, and shorter than a tap. */
const SAMPLE_MS = 20;

const NEEDED_BUTTONS = BUTTONS.filter((button) => !isOptional(button)).length;

const pinsIn = (bits: number, pins: string[]): string[] => pins.filter((_, at) => (bits >> (pins.length - 1 - at)) & 1);

export class Probe {
  readonly #boardConsole: BoardConsole;
  readonly #config: Config;
  #isSetUp = false;
  /** A bit for each pin on which a press gives a high. */
  #highPins = 0;

  constructor(boardConsole: BoardConsole, config: Config) {
    this.#boardConsole = boardConsole;
    this.#config = config;
  }

  /** Lights these LEDs and no others, at the lowest brightness. */
  async light(leds: Led[]): Promise<void> {
    const { board, pins } = this.#config;
    const spi = spiDevice(board, pins);
    const farthestFirst = Array.from({ length: MOST_CHIPS }, (_, at) => MOST_CHIPS - 1 - at);
    const latch = (register: number, value: (chip: number) => number): number[] =>
      farthestFirst.flatMap((chip) => [register, value(chip)]);
    const bitsOf = (chip: number, register: number): number =>
      leds.reduce((bits, led) => (led.chip === chip && led.register === register ? bits | (1 << led.bit) : bits), 0);
    const latches = [
      ...[REGISTER.test, REGISTER.decode, REGISTER.intensity].map((register) => latch(register, () => 0)),
      latch(REGISTER.scanLimit, () => 7),
      ...[1, 2, 3, 4, 5, 6, 7, 8].map((register) => latch(register, (chip) => bitsOf(chip, register))),
      latch(REGISTER.awake, () => 1),
    ];
    // Only once: on an ESP32 each setup also takes the port's usual MISO pin, which may be a button's.
    if (!this.#isSetUp) {
      await this.#boardConsole.evaluate(
        `[${spi}.setup({sck:${pins.sck},mosi:${pins.mosi},baud:1000000}),digitalWrite(${pins.cs},1)]`,
      );
    }
    this.#isSetUp = true;
    await this.#boardConsole.evaluate(
      `${JSON.stringify(latches)}.forEach(function(words){${spi}.write(words,${pins.cs})})`,
    );
  }

  /** Makes the board record presses itself, as an ESP32 answers too slowly to be polled. Returns the pins that are pressed already. */
  async listen({ pins, level }: Press): Promise<string[]> {
    const list = `[${pins.join()}]`;
    await this.#boardConsole.evaluate(
      `${list}.forEach(function(pin){pinMode(pin,"input_pull${level === 'high' ? 'down' : 'up'}")})`,
    );
    const low = ~(await this.#boardConsole.ask(z.int(), `digitalRead(${list})`));
    // Modules that give a high when pressed hold their pins low until then, against the pull-up.
    const areModules = !level && pinsIn(low, pins).length >= NEEDED_BUTTONS;
    this.#highPins = level === 'high' ? ~0 : areModules ? low : 0;
    const open = `(digitalRead(${list})^${this.#highPins})`;
    const sample = `function(){var e=global.$ear,now=${open};e.pressed|=e.open&~now;e.open=now}`;
    const ear = `global.$ear={open:${open},pressed:0,timer:setInterval(${sample},${SAMPLE_MS})}`;
    return pinsIn(~(await this.#boardConsole.ask(z.int(), `(${ear}).open`)), pins);
  }

  /** The first pin to close after `listen`, or nothing once `signal` aborts. It then stops listening. */
  async awaitPress(pins: string[], signal: AbortSignal): Promise<string | undefined> {
    let pin: string | undefined;
    while (!pin && !signal.aborted) {
      await this.#boardConsole.wait(SAMPLE_MS);
      [pin] = pinsIn(await this.#boardConsole.ask(z.int(), 'global.$ear.pressed'), pins);
    }
    await this.#boardConsole.evaluate('clearTimeout(global.$ear.timer)');
    return pin && pinsIn(this.#highPins, pins).includes(pin) ? pin + HIGH : pin;
  }

  async beep(pin: string): Promise<void> {
    // An ESP32 gives its PWM hardware to only three pins between two power-ons, and the game needs one of those.
    // It is also the only board on which `soft` always means a tone made by software.
    const soft = this.#config.board === 'esp32';
    await this.#boardConsole.evaluate(`[pinMode(${pin},"auto"),analogWrite(${pin},0.5,{freq:1760,soft:${soft}})]`);
    await this.#boardConsole.wait(BEEP_MS);
    await this.#boardConsole.evaluate(`digitalWrite(${pin},0)`);
  }
}
