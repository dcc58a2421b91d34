// The `brickfall` command. Each subcommand is loaded only when it is wanted, so that help and errors come at once.
import { Command, InvalidArgumentError, Option } from 'commander';
import { BOARD_NAMES } from '../hardware/boards';
import { LAYOUT_NAMES } from '../hardware/layouts';
import { description, version } from '../package.json';
import { HIGHEST_SEED } from '../sim/replay';
import { oneOf } from './config/schema';

function nameOption(flags: string, what: string, names: readonly string[]): Option {
  return new Option(flags, `${what}: ${names.join(', ')}`).argParser((text) => {
    const { data } = oneOf(names).safeParse(text);
    if (!data) throw new InvalidArgumentError(`Use one of ${names.join(', ')}.`);
    return data;
  });
}

function numberOption(flags: string, what: string, highest: number): Option {
  return new Option(flags, what).argParser((text) => {
    if (!/^\d+$/.test(text) || Number(text) > highest)
      throw new InvalidArgumentError(`Use a whole number from 0 to ${highest}.`);
    return Number(text);
  });
}

const board = nameOption('--board <name>', 'the board', BOARD_NAMES);
const layout = nameOption('--layout <name>', 'the display', LAYOUT_NAMES);
const config = new Option('--config <file>', 'the wiring file, in place of brickfall.json in the current folder');
const port = new Option('--port <port>', "the board's serial port, or tcp://HOST:PORT; found by itself if left out");

const program = new Command('brickfall').description(description).version(version);

program
  .command('play')
  .description('play in the terminal')
  .addOption(numberOption('--seed <n>', 'deal the same pieces every time', HIGHEST_SEED))
  .option('--record <file>', 'write a replay on leaving')
  .addOption(
    new Option('--replay <file>', 'show a replay; without a terminal, print its final screen and score').conflicts([
      'seed',
      'record',
      'layout',
    ]),
  )
  .addOption(layout)
  .addOption(config)
  .action(async (options) => (await import('./commands/play')).play(options));

program
  .command('web')
  .description('play in a browser')
  .addOption(numberOption('--port <n>', 'the port to serve on, at 127.0.0.1', 65535))
  .option('--out <folder>', 'write the page there as static files, and serve nothing')
  .addOption(layout)
  .addOption(config)
  .action(async (options) => (await import('./commands/web')).web(options));

program
  .command('build')
  .description('write the firmware to dist/BOARD.js')
  .addOption(board)
  .addOption(layout)
  .addOption(config)
  .action(async (options) => (await import('./commands/build')).build(options));

program
  .command('flash')
  .description('put the game on a board, over USB')
  .addOption(port)
  .addOption(board)
  .addOption(layout)
  .addOption(config)
  .action(async (options) => (await import('./commands/flash')).flash(options));

program
  .command('setup')
  .description('find out how the handheld is wired, and write brickfall.json')
  .addOption(port)
  .addOption(config)
  .action(async (options) => (await import('./commands/setup')).setup(options));

try {
  await program.parseAsync();
} catch (error) {
  console.error(`error: ${(error as Error).message}`);
  // A port that never opened may still hold the process.
  process.exit(1);
}
