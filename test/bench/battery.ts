// How long a cell lasts. It is an estimate: the LEDs are counted in a game, and the currents are the datasheets'.
import { BOARDS } from '../../hardware/boards';
import type { Config } from '../../hardware/config';
import { chipCount } from '../../hardware/layouts';
import { Bot } from '../../sim/bot/bot';
import { FakeBoard } from '../../sim/espruino/fake-board';
import { Handheld } from '../../sim/handheld';
import { bundleFirmware } from '../../tools/build/firmware';

const CELL_MILLIAMP_HOURS = 2000;
const CELL_VOLTS = 3.7;
/** What is left after the cut-off and some age. */
const USABLE_SHARE = 0.8;
const BOOST = { volts: 5.2, efficiency: 0.9, ownMilliamps: 5 };
const SHUT_DOWN_CHIP_MILLIAMPS = 0.15;
/** An allowance for an Espruino Pico in deep sleep, and for the level shifter's inputs at 3.3 V. */
const SLEEPING_BOARD_MILLIAMPS = 2;
/** Espruino keeps an ESP32 at full speed with its radio on, which is 70 to 110 mA. */
const SLEEPING_ESP32_MILLIAMPS = 90;
const PIECES = 200;

function hoursAt(milliamps: number): number {
  const fromCell = BOOST.ownMilliamps + (milliamps * BOOST.volts) / CELL_VOLTS / BOOST.efficiency;
  return (USABLE_SHARE * CELL_MILLIAMP_HOURS) / fromCell;
}

/** The means at the presses of a game of the bot's, with the first settings. */
async function playedGame(config: Config): Promise<{ lit: number; milliamps: number }> {
  const program = await bundleFirmware(config);
  const handheld = new Handheld((board) => new FakeBoard(board), { config, program, seed: 7 });
  handheld.run(1000);
  handheld.tap('start');
  const bot = new Bot(handheld);
  const samples: number[][] = [];
  bot.rhythm = () => [40, 80];
  bot.onPress = () => void samples.push([handheld.picture().split('#').length - 1, handheld.matrix.milliamps]);
  while (bot.pieces < PIECES && bot.playPiece());
  const [lit, milliamps] = [0, 1].map((at) => samples.reduce((sum, sample) => sum + sample[at], 0) / samples.length);
  return { lit, milliamps };
}

export const BATTERY_HEADINGS = [
  'Layout',
  'LEDs lit in play',
  'ESP32, in play',
  'ESP32, asleep',
  'Pico, in play',
  'Pico, asleep',
];

export async function batteryRow(config: Config): Promise<string[]> {
  const { lit, milliamps } = await playedGame(config);
  const darkLeds = SHUT_DOWN_CHIP_MILLIAMPS * chipCount(config.layout);
  const currents = [
    ...[milliamps + BOARDS.esp32.milliamps, darkLeds + SLEEPING_ESP32_MILLIAMPS],
    ...[milliamps + BOARDS.pico.milliamps, darkLeds + SLEEPING_BOARD_MILLIAMPS],
  ];
  return [config.layout, lit.toFixed(), ...currents.map((current) => `${Number(hoursAt(current).toPrecision(2))} h`)];
}
