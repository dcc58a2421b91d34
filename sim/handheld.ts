// The virtual handheld: buttons in and LEDs out, around either kind of board.
import { SEED_FILE } from '../firmware/drivers/files';
import { BUTTONS, type ButtonName } from '../hardware/boards';
import type { Config } from '../hardware/config';
import { chipCount } from '../hardware/layouts';
import { FLASH_MAPS } from '../hardware/flash';
import type { Files } from '../tools/stored/files';
import type { Saves } from '../tools/stored/saves/bank';
import type { Board, BoardOptions } from './board';
import { installedFiles } from './installed';
import { Max7219Chain, type Latch } from './max7219';
import { ledGrid, type Led } from '../hardware/leds';

/** When a bouncing contact flips again, in ms after it first moved. */
const BOUNCES_MS = [0.3, 0.9, 1.4, 2.6, 5.1, 7.9];

/** What the firmware's `brickfall()` reports. */
export interface Status {
  screen: 'play' | 'title' | 'menu' | 'pause' | 'over' | 'self-test' | 'countdown';
  score: number;
  lines: number;
  level: number;
  ms: number;
  /** The well's rows, parted by commas. */
  rows: string;
}

export interface HandheldOptions extends Omit<BoardOptions, 'board' | 'chipSelect' | 'hasLink' | 'files'> {
  config: Config;
  /** It is stored where `flash` would put it, and so are the saves. */
  program?: string;
  /** These replace any saves that `files` hold. */
  saves?: Saves;
  /** Fixes the pieces of every game from this power-on. */
  seed?: number;
  files?: Files;
}

export class Handheld<SomeBoard extends Board = Board> {
  readonly config: Config;
  readonly board: SomeBoard;
  readonly matrix: Max7219Chain;
  readonly leds: Led[][];
  readonly pressed = new Set<ButtonName>();
  bouncing = false;
  onLatch: (latch: Latch) => void = () => {};
  onPress: (button: ButtonName) => void = () => {};

  #bounces: { ms: number; pin: string; closed: boolean }[] = [];

  constructor(
    makeBoard: (options: BoardOptions) => SomeBoard,
    { config, program, seed, saves, files, ...rest }: HandheldOptions,
  ) {
    this.config = config;
    this.matrix = new Max7219Chain(chipCount(config.layout));
    this.leds = ledGrid(config);
    this.board = makeBoard({
      ...rest,
      board: config.board,
      chipSelect: config.pins.cs,
      drivenPins: config.pressedLevel === 'high' ? BUTTONS.flatMap((button) => config.pins[button] ?? []) : [],
      hasLink: Boolean(config.pins.linkTx),
      files: installedFiles(config.board, {
        program,
        saves,
        files: { ...files, ...(seed !== undefined && { [SEED_FILE]: files?.[SEED_FILE] ?? `${seed}` }) },
        storageBytes: rest.storageBytes ?? FLASH_MAPS[config.board].storage.size,
      }),
    });
    this.board.onLatch = (bytes) => this.onLatch(this.matrix.latch(bytes));
  }

  run(ms: number, done?: () => boolean): boolean {
    const end = this.board.ms + ms;
    while (this.#bounces.length && this.#bounces[0].ms <= end) {
      if (this.board.run(Math.max(0, this.#bounces[0].ms - this.board.ms), done)) return true;
      const { pin, closed } = this.#bounces.shift()!;
      this.board.setSwitch(pin, closed);
    }
    return this.board.run(Math.max(0, end - this.board.ms), done);
  }

  set(button: ButtonName, pressed: boolean): void {
    const pin = this.config.pins[button];
    if (pin === null || pressed === this.pressed.has(button)) return;
    if (pressed) this.pressed.add(button);
    else this.pressed.delete(button);
    if (pressed) this.onPress(button);
    this.board.setSwitch(pin, pressed);

    const bounces = this.bouncing ? BOUNCES_MS : [];
    this.#bounces = this.#bounces
      .filter((bounce) => bounce.pin !== pin)
      .concat(bounces.map((afterMs, at) => ({ ms: this.board.ms + afterMs, pin, closed: (at % 2 === 1) === pressed })))
      .sort((a, b) => a.ms - b.ms);
  }

  tap(button: ButtonName, heldMs = 35, afterMs = 35): void {
    this.set(button, true);
    this.run(heldMs);
    this.set(button, false);
    this.run(afterMs);
  }

  powerCycle(): void {
    this.matrix.losePower();
    this.board.powerCycle();
  }

  lit(x: number, y: number): boolean {
    const { chip, register, bit } = this.leds[y][x];
    return ((this.matrix.litBits(chip, register - 1) >> bit) & 1) === 1;
  }

  /** One line a row, with `#` for a lit LED. */
  picture(): string {
    return this.leds.map((row, y) => row.map((_, x) => (this.lit(x, y) ? '#' : '.')).join('')).join('\n');
  }

  /** Undefined while no firmware is running. */
  status(): Status | undefined {
    return this.board.evaluate('global.brickfall && global.brickfall()') as Status | undefined;
  }
}
