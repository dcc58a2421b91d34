// Whether a board can run the game. Espruino itself would only warn, or say nothing.
import { z } from 'zod';
import { BOARDS, BUTTONS, type ButtonName } from '../../hardware/boards';
import type { Config } from '../../hardware/config';
import { isOlder, TESTED_ESPRUINO } from '../../hardware/espruino-versions';
import { planFrames } from '../../hardware/frame-plan';
import type { Connection } from './host';
import { withHowToUpdate, wrongEspruino } from './update';

/** The ESP32's pins that these releases refuse to watch, by their source. */
const DEAD_ESP32_PINS: Record<string, string> = {
  '2v25': 'D4 D5 D23 D32 D33',
  '2v26': 'D13 D14 D15 D16 D17 D18 D19 D21 D22 D25 D26 D27',
};

const wiredButtons = ({ pins }: Config): ButtonName[] => BUTTONS.filter((button) => pins[button] !== null);
const listButtons = (buttons: ButtonName[], { pins }: Config): string =>
  buttons.map((button) => `${button} (${pins[button]})`).join(', ');

function faultOfOld(version: string, config: Config): string | undefined {
  // Those modules need a quarter turn, in which `drawImage` clips wrongly.
  if (planFrames(config).registersAreRows) return `draws wrongly on ${config.module} modules`;
  const deadPins = (config.board === 'esp32' && DEAD_ESP32_PINS[version.slice(0, 4)]?.split(' ')) || [];
  const dead = wiredButtons(config).filter((button) => deadPins.includes(config.pins[button]!));
  return dead.length ? `cannot watch the buttons ${listButtons(dead, config)}` : undefined;
}

/** Refuses what an old Espruino gets wrong, and warns of one that is old but should do. */
export async function checkVersion(connection: Connection, config: Config): Promise<void> {
  const { version, host } = connection;
  if (!isOlder(version, TESTED_ESPRUINO)) return;
  const fault = faultOfOld(version, config);
  if (fault) {
    throw await wrongEspruino(
      connection,
      `Espruino ${version} ${fault}. Update the board to ${TESTED_ESPRUINO} or later`,
    );
  }
  const warning = `Brickfall is not tested on Espruino ${version}. If anything is amiss, update to ${TESTED_ESPRUINO} or later`;
  host.log(await withHowToUpdate(connection, warning));
}

export async function checkBlocks(connection: Connection): Promise<void> {
  const total = await connection.boardConsole.ask(z.number(), 'process.memory().total');
  const needed = BOARDS[connection.board].blocks;
  if (total >= needed) return;
  const lack = `the board has too little memory: the game needs ${needed} variable blocks and it has ${total}.`;
  if (connection.board !== 'esp32')
    throw await wrongEspruino(connection, `${lack} This is a custom build of Espruino, so install the standard one`);
  // That setting outlasts a reset, so it is left to the owner.
  throw new Error(
    `${lack} Bluetooth takes about 1,800 of them. To switch it off, type ESP32.enableBLE(false) on the board's console, ` +
      `and then ${connection.host.howToInstall}. Never switch the WiFi off: the board would restart for ever.`,
  );
}

/** It clears every watch, so no program may be running. */
export async function checkWatches(connection: Connection, config: Config): Promise<void> {
  const buttons = wiredButtons(config);
  const tryWatch = 'function(pin){return setWatch(function(){},pin,{repeat:true,edge:"both",debounce:0})!==undefined}';
  const [, accepted] = await connection.boardConsole.ask(
    z.tuple([z.unknown(), z.array(z.boolean()), z.unknown()]),
    `[clearWatch(),[${buttons.map((button) => config.pins[button]).join()}].map(${tryWatch}),clearWatch()]`,
  );
  const dead = buttons.filter((_, at) => !accepted[at]);
  if (!dead.length) return;
  throw await wrongEspruino(
    connection,
    `Espruino refuses to watch ${listButtons(dead, config)}, so that would not work. Use another pin, or update Espruino`,
  );
}
