// Works the handheld's parts from the console. It stores nothing on the board.
import { z } from 'zod';
import { spiDevice } from '../../hardware/boards';
import type { Config } from '../../hardware/config';
import { REGISTER } from '../../sim/max7219';
import type { Led } from '../../hardware/leds';
import { sleep } from '../sleep';
import type { Link } from '../board/link';

/** The longest chain. In a shorter one the words for the missing chips fall off the end. */
export const MOST_CHIPS = 8;
const BEEP_MS = 400;

export class Probe {
  readonly #link: Link;
  readonly #config: Config;

  constructor(link: Link, config: Config) {
    this.#link = link;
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
    await this.#link.evaluate(
      `[digitalWrite(${pins.cs},1),${spi}.setup({sck:${pins.sck},mosi:${pins.mosi},baud:1000000})]`,
    );
    await this.#link.evaluate(`${JSON.stringify(latches)}.forEach(function(words){${spi}.write(words,${pins.cs})})`);
  }

  async pullUp(pins: string[]): Promise<void> {
    await this.#link.evaluate(`[${pins.join()}].forEach(function(pin){pinMode(pin,"input_pullup")})`);
  }

  /** Those of the pins that are joined to ground. */
  async closed(pins: string[]): Promise<string[]> {
    const levels = await this.#link.ask(
      z.array(z.number()),
      `[${pins.join()}].map(function(pin){return digitalRead(pin)})`,
    );
    return pins.filter((_, at) => !levels[at]);
  }

  async beep(pin: string): Promise<void> {
    await this.#link.evaluate(`[pinMode(${pin},"auto"),analogWrite(${pin},0.5,{freq:1760})]`);
    await sleep(BEEP_MS);
    await this.#link.evaluate(`digitalWrite(${pin},0)`);
  }
}
