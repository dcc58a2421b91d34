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
/** Fed at VUSB it takes each wake for USB, and then spends 43% of the time in a sleep that Espruino gives as 11 mA. */
const SLEEPING_WIFI_MILLIAMPS = SLEEPING_BOARD_MILLIAMPS + 0.43 * 11;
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
  return { lit, milliamps: milliamps + BOARDS[config.board].milliamps };
}

export const BATTERY_HEADINGS = ['Layout', 'LEDs lit in play', 'Current at 5 V', 'Play', 'Sleep, Pico', 'Sleep, WiFi'];

export async function batteryRow(config: Config): Promise<string[]> {
  const { lit, milliamps } = await playedGame(config);
  const asleep = [SLEEPING_BOARD_MILLIAMPS, SLEEPING_WIFI_MILLIAMPS].map(
    (board) => board + SHUT_DOWN_CHIP_MILLIAMPS * chipCount(config.layout),
  );
  const hours = [milliamps, ...asleep].map((current) => `${Number(hoursAt(current).toPrecision(2))} h`);
  return [config.layout, lit.toFixed(), `${milliamps.toFixed()} mA`, ...hours];
}
