// `npm run emulate`: runs your build on the real Espruino, on an emulated board, and reports what the simulator cannot.
import { InvalidArgumentError, Option, program } from 'commander';
import { BOARD_NAMES, BOARDS, BUTTONS, type BoardName, type ButtonName } from '../hardware/boards';
import { configWith } from '../hardware/config';
import { TESTED_ESPRUINO } from '../hardware/espruino-versions';
import { Bot } from '../sim/bot/bot';
import { Handheld } from '../sim/handheld';
import { Meter } from '../sim/meter';
import { whyNoRig } from '../sim/rig/images';
import { RigBoard } from '../sim/rig/rig-board';
import { withSourceLines } from './board/stack-trace';
import { markedFirmwareFor } from './build/cache';
import { tokeniseForBoard } from './build/for-board';
import { readConfigFile } from './config/load';
import { resolveConfig } from './config/resolve';
import { say, warn } from './say';

const [START_MS, PRESS_MS, GAP_MS] = [2000, 35, 165];
const BOT_PIECES = 40;
/** What the board prints when it has thrown, with the stack that follows. */
const ERROR = /(Uncaught|New interpreter error|Out of Memory).*\r?\n(\s+at .*\r?\n(.*\r?\n\s*\^\r?\n)?)*/;

/** A button to tap, or a number of seconds to wait. */
type Step = ButtonName | number;

function parseSteps(text: string): Step[] {
  return text
    .toLowerCase()
    .split(/[\s,]+/)
    .filter(Boolean)
    .map((word) => {
      const step = BUTTONS.find((name) => name === word) ?? Number(word);
      if (typeof step === 'string' || (step >= 0 && step <= 3600)) return step;
      throw new InvalidArgumentError(`"${word}" is none of ${BUTTONS.join(', ')}, nor up to 3600 seconds to wait.`);
    });
}

class Trial {
  readonly meter: Meter;
  leastFree = Infinity;
  readonly #handheld: Handheld<RigBoard>;

  constructor(handheld: Handheld<RigBoard>) {
    this.#handheld = handheld;
    this.meter = new Meter(handheld);
  }

  get error(): string | undefined {
    const { output, resets } = this.#handheld.board;
    return (
      ERROR.exec(output)?.[0] ?? (resets ? 'It has restarted without an error, as it does after a hang.' : undefined)
    );
  }

  /** The board answers only once it has dealt with the last press, so even a slow one has been timed by then. */
  measureMemory(): void {
    if (this.error) return;
    this.leastFree = Math.min(this.leastFree, this.#handheld.board.evaluate('process.memory().free') as number);
    this.meter.forget();
    // Counting the memory takes a while, and must not delay the next press.
    this.#handheld.run(PRESS_MS);
  }

  follow(steps: Step[]): void {
    for (const step of steps) {
      if (typeof step === 'string' && !this.error) {
        const before = this.#handheld.picture();
        this.meter.expect(step, () => this.#handheld.picture() !== before);
        this.#handheld.tap(step, PRESS_MS, GAP_MS);
        this.measureMemory();
      }
      for (let left = typeof step === 'number' ? step : 0; left > 0 && !this.error; left--) {
        this.#handheld.run(1000 * Math.min(1, left));
        this.measureMemory();
      }
    }
  }

  letBotPlay(): void {
    this.follow(['start', 1]);
    const bot = new Bot(this.#handheld);
    bot.rhythm = () => [PRESS_MS, GAP_MS];
    bot.onPress = (action, isAnswered) => this.meter.expect(action, isAnswered);
    while (!this.error && bot.pieces < BOT_PIECES && bot.playPiece()) this.measureMemory();
    this.follow(['start']);
  }
}

async function emulate(options: { board: BoardName; buttons?: Step[]; config?: string }): Promise<void> {
  const { board, buttons } = options;
  const missing = whyNoRig(board);
  if (missing) throw new Error(missing);
  // The emulated handheld has the layout of yours, on the board's default pins.
  const config = configWith({ board, layout: resolveConfig(readConfigFile(options.config)).layout });
  const built = await markedFirmwareFor(config);
  const stored = tokeniseForBoard(built.code, TESTED_ESPRUINO);
  const handheld = new Handheld((wiring) => new RigBoard(wiring), { config, program: stored, usb: true, seed: 1 });
  const trial = new Trial(handheld);
  handheld.run(START_MS);
  trial.measureMemory();
  try {
    if (buttons) trial.follow(buttons);
    else trial.letBotPlay();
  } catch (error) {
    // A board that has just failed does not answer, and its own error says more.
    if (!trial.error) throw error;
  }

  say(
    [
      ...(built.warnings ?? []),
      `On an emulated ${BOARDS[board].title}, the LEDs end like this:`,
      handheld.picture(),
    ].join('\n'),
  );
  for (const [button, times] of Object.entries(trial.meter.samples)) {
    const [median, most] = [times.sort((a, b) => a - b)[times.length >> 1], times.at(-1)!];
    say(`${button}: ${median.toFixed(1)} ms to the LEDs, and at most ${most.toFixed(1)}, in ${times.length} presses`);
  }
  if (trial.leastFree < Infinity) say(`Least free memory between presses: ${trial.leastFree} blocks`);
  const { error } = trial;
  handheld.board.close();
  if (error) throw new Error(`the firmware failed: ${withSourceLines(error, { ...built, version: TESTED_ESPRUINO })}`);
  say('There was no error.');
}

await program
  .name('npm run emulate --')
  .description('play your build on the real Espruino, on an emulated board')
  .addOption(new Option('--board <name>', 'the board').choices(BOARD_NAMES).default('pico'))
  .option(
    '--buttons <steps>',
    'buttons to tap and seconds to wait, such as "a down a 5", in place of a game by the bot',
    parseSteps,
  )
  .option('--config <file>', 'the wiring file, in place of brickfall.json in the current folder')
  .action(emulate)
  .parseAsync()
  .catch((error: Error) => {
    warn(`error: ${error.message}`);
    process.exit(1);
  });
