// Prints the tables of docs/circuit.md and docs/performance.md.
// Words on the command line choose the boards, and the rows whose names hold them.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { BOARDS, type BoardName } from '../../hardware/boards';
import { configWith } from '../../hardware/config';
import { LAYOUT_NAMES } from '../../hardware/layouts';
import { whyNoRig } from '../../sim/rig/images';
import { BATTERY_HEADINGS, batteryRow } from './battery';
import { figuresFor } from './figures';

const EMULATED: BoardName[] = ['pico', 'rp2040', 'wifi', 'esp32'];

/** Its emulator is slow, never sleeps, and does not time the flash, so only these rows are measured on it. */
const ESP32_ROWS = /^(move|turn|hard drop|a clear|bytes)/;

type Column = Record<string, string>;

const words = process.argv.slice(2);
const named = EMULATED.filter((board) => words.includes(board));
const rowWords = words.filter((word) => !named.includes(word as BoardName));

async function measure(board: BoardName): Promise<Column> {
  const column: Column = {};
  for (const [name, figure] of Object.entries(figuresFor(configWith({ board })))) {
    if (board === 'esp32' && !ESP32_ROWS.test(name)) column[name] = '';
    else if (!rowWords.length || rowWords.some((word) => name.includes(word))) column[name] = await figure();
  }
  return column;
}

/** Each board has a process of its own, as emulating one takes a whole core. */
async function measureApart(board: BoardName): Promise<Column> {
  const child = fork(import.meta.filename, [board, ...rowWords]);
  child.on('exit', (code) => code && process.exit(code));
  return (await once(child, 'message'))[0] as Column;
}

async function printTable(): Promise<void> {
  const wanted = named.length ? named : EMULATED;
  for (const board of wanted.filter(whyNoRig)) console.error(`Not measured: ${whyNoRig(board)}`);
  const boards = wanted.filter((board) => !whyNoRig(board));
  if (!boards.length) process.exit(1);

  const columns = await Promise.all(boards.map(measureApart));
  const titles = [
    'Figure',
    ...boards.map((board) => BOARDS[board].title + (board === 'esp32' ? ' (lower bound)' : '')),
  ];
  const rows = Object.keys(columns[0]).map((name) => [name, ...columns.map((column) => column[name])]);
  print(titles, rows);
}

function print(titles: string[], rows: string[][]): void {
  for (const cells of [titles, titles.map(() => '---'), ...rows]) console.log(`| ${cells.join(' | ')} |`);
  console.log();
}

async function printBattery(): Promise<void> {
  print(BATTERY_HEADINGS, await Promise.all(LAYOUT_NAMES.map((layout) => batteryRow(configWith({ layout })))));
}

if (process.send) process.send(await measure(named[0]), () => process.disconnect());
else {
  if (!words.length || words.includes('battery')) await printBattery();
  if (words.join() !== 'battery') await printTable();
}
