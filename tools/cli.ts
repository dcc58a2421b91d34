// The `brickfall` command. Each subcommand is loaded only when it is wanted, so that help and errors come at once.
import { Command, InvalidArgumentError, Option } from 'commander';
import { BOARD_NAMES } from '../hardware/boards';
import { LAYOUT_NAMES } from '../hardware/layouts';
import { RECIPE_NAMES } from '../hardware/recipes';
import { description, version } from '../package.json';
import { HIGHEST_SEED } from './stored/replay/limits';
import { oneOf } from './config/schema';
import { warn } from './say';
import { printable } from './stored/text';

/** From brickfall.js: the file and line, if the firmware's own code has thrown this. */
declare function placeInFirmware(error: Error): string;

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
const recipe = nameOption('--recipe <name>', 'the recipe in wiring.md', RECIPE_NAMES).default(RECIPE_NAMES[0]);
const config = new Option('--config <file>', 'the wiring file, in place of brickfall.json in the current folder');
const port = new Option('--port <port>', "the board's serial port, or tcp://HOST:PORT; found by itself if left out");

const simulator = new Option('--simulator', "the terminal simulator's saves, in place of a board's").conflicts('port');

const program = new Command('brickfall')
  .description(description)
  .version(version)
  .configureOutput({ outputError: (text, write) => write(printable(text)) });

program
  .command('play')
  .description('play in the terminal')
  .addOption(numberOption('--seed <n>', 'deal the same pieces every time', HIGHEST_SEED))
  .option('--record <file>', 'write a replay of the last game on leaving')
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

program
  .command('doctor')
  .description('print what belongs in a bug report; it changes nothing on the board')
  .addOption(port)
  .action(async (options) => (await import('./commands/doctor')).doctor(options));

program
  .command('pcb')
  .description('write the circuit board for KiCad and as Gerbers, its parts list, and a full-size drawing')
  .requiredOption('--out <folder>', 'where to write them')
  .addOption(recipe)
  .action(async (options) => (await import('./commands/pcb')).writePcb(options));

program
  .command('case')
  .description('write the parts of the case as STL, and a template of its front')
  .requiredOption('--out <folder>', 'where to write them')
  .addOption(recipe)
  .option('--clearance <mm>', 'the gap between parts that must fit, from 0.1 to 0.6', (text) => {
    const mm = Number(text.replace(',', '.').replace(/\s*mm$/i, ''));
    if (!(mm >= 0.1 && mm <= 0.6)) throw new InvalidArgumentError('Use a number of millimetres from 0.1 to 0.6.');
    return mm;
  })
  .action(async (options) => (await import('./commands/case')).writeCase(options));

// For the served page, which builds in a process of its own.
program
  .command('room <board> <layout>', { hidden: true })
  .action(async (...names) => (await import('./commands/build')).room(names[0], names[1]));

program
  .command('backup')
  .description('write the saves and replays to a dated file in the current folder')
  .addOption(port)
  .addOption(simulator)
  .action(async (options) => (await import('./commands/backup')).backup(options));

program
  .command('restore')
  .description('put a backup in the place of the saves, which are backed up first')
  .argument('<file>', 'a file that "backup" or "flash" wrote')
  .addOption(port)
  .addOption(simulator)
  .action(async (file, options) => (await import('./commands/restore')).restore(file, options));

program
  .command('scores')
  .description('list the best results, or export a replay')
  .option('--export <game>', 'write the replay of a game as the list names it, or of "last"')
  .option('--out <file>', 'where to write it, in place of a dated file in the current folder')
  .addOption(new Option('--backup <file>', "a backup's saves, in place of a board's").conflicts(['port', 'simulator']))
  .addOption(port)
  .addOption(simulator)
  .action(async (options) => (await import('./commands/scores')).scores(options));

// A reader that has gone away, as `head` does, must not stop a flash halfway.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});

program.parseAsync().catch((error: Error) => {
  warn(`error: ${placeInFirmware(error)}${error.message}`);
  // A port that never opened may still hold the process.
  process.exit(1);
});
