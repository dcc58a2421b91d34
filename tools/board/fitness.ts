// Whether a board can run the game. Espruino itself would only warn, or say nothing.
import { z } from 'zod';
import { BOARDS, BUTTONS } from '../../hardware/boards';
import type { Config } from '../../hardware/config';
import { planFrames } from '../../hardware/frame-plan';
import { howToUpdate, isOlder, TESTED_ESPRUINO, WrongEspruino } from './identify';
import type { Link } from './link';

/** The ESP32's pins that these releases refuse to watch, by their source. */
const DEAD_ESP32_PINS: Record<string, string> = {
  '2v25': 'D4 D5 D23 D32 D33',
  '2v26': 'D13 D14 D15 D16 D17 D18 D19 D21 D22 D25 D26 D27',
};

const wiredButtons = ({ pins }: Config) => BUTTONS.filter((button) => pins[button] !== null);
const listButtons = (buttons: (typeof BUTTONS)[number][], { pins }: Config): string =>
  buttons.map((button) => `${button} (${pins[button]})`).join(', ');

/** Refuses what an old Espruino gets wrong. Returns a warning if it is old but should do. */
export function checkVersion(version: string, config: Config): string | undefined {
  if (!isOlder(version, TESTED_ESPRUINO)) return undefined;
  const refuse = (fault: string): never => {
    throw new WrongEspruino(
      config.board,
      `Espruino ${version} ${fault}. Update the board to ${TESTED_ESPRUINO} or later`,
    );
  };
  // Those modules need a quarter turn, in which `drawImage` clips wrongly.
  if (planFrames(config).registersAreRows) refuse(`draws wrongly on ${config.module} modules`);
  const deadPins = (config.board === 'esp32' && DEAD_ESP32_PINS[version.slice(0, 4)]?.split(' ')) || [];
  const dead = wiredButtons(config).filter((button) => deadPins.includes(config.pins[button]!));
  if (dead.length) refuse(`cannot watch the buttons ${listButtons(dead, config)}`);
  return `Brickfall is not tested on Espruino ${version}. If anything is amiss, update to ${TESTED_ESPRUINO} or later: ${howToUpdate(config.board)}`;
}

export async function checkBlocks(link: Link, { board }: Config): Promise<void> {
  const total = await link.ask(z.number(), 'process.memory().total');
  const needed = BOARDS[board].blocks;
  if (total >= needed) return;
  throw new WrongEspruino(
    board,
    `the board has too little memory: the game needs ${needed} variable blocks and it has ${total}. ` +
      "Install Espruino's standard build",
  );
}

/** It clears every watch, so no program may be running. */
export async function checkWatches(link: Link, config: Config): Promise<void> {
  const buttons = wiredButtons(config);
  const tryWatch = 'function(pin){return setWatch(function(){},pin,{repeat:true,edge:"both",debounce:0})!==undefined}';
  const [, accepted] = await link.ask(
    z.tuple([z.unknown(), z.array(z.boolean()), z.unknown()]),
    `[clearWatch(),[${buttons.map((button) => config.pins[button]).join()}].map(${tryWatch}),clearWatch()]`,
  );
  const dead = buttons.filter((_, at) => !accepted[at]);
  if (!dead.length) return;
  throw new Error(
    `Espruino refuses to watch ${listButtons(dead, config)}, so that would not work. ` +
      `Use another pin, or update Espruino: ${howToUpdate(config.board)}`,
  );
}
