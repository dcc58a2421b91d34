// The least memory that is ever free, with the saves at their fullest. Espruino counts memory in "variable blocks".
import { MODE_NAMES } from '../../firmware/core';
import { HEAD_BYTES } from '../../firmware/formats/replay';
import type { ButtonName } from '../../hardware/boards';
import type { Config } from '../../hardware/config';
import { FakeBoard } from '../../sim/espruino/fake-board';
import { Handheld } from '../../sim/handheld';
import { RigBoard } from '../../sim/rig/rig-board';
import type { Files } from '../../tools/stored/files';
import { findSaves } from '../../tools/stored/saves/in-flash';
import { savesWith } from '../../sim/bot/save-file';
import { fullSaves, nearlyFull } from './full-saves';
import { programFor, SEED, TITLE_MS } from './rig';

/** From here on the board counts its free blocks whenever it reads or writes flash, which is when its calls are deepest. */
const PROBE = `(function (flash) {
  global.least = 1e6;
  [[flash, "write"], [flash, "read"], [E, "memoryArea"]].forEach(function (method) {
    method[0][method[1]] = function (call, a, b) { least = Math.min(least, process.memory().free); return call(a, b); }
      .bind(null, method[0][method[1]]);
  });
})(require("Flash"))`.replace(/\s+/g, ' ');

interface Scene {
  /** How much of the bank is blank as it begins. */
  roomBytes: number;
  buttons: string;
  compacts?: boolean;
}

const [RESUME, PAUSE, CONFIRM] = ['start', 'start', 'a right a'];
const OPEN_HANDLING_IN_PAUSE = 'down a drop drop';
const OPEN_HANDLING_IN_MENU = 'a drop drop drop';
const OPEN_BEST = 'a drop drop a';
const TURN_TO_END = 'down down';
const times = (count: number, buttons: string): string => new Array<string>(count).fill(buttons).join(' ');

/** Every way in which the handheld comes to write. Each begins on the title, with a long game paused that will rank. */
const SCENES: Record<string, Scene> = {
  'a checkpoint, and a pause': { roomBytes: 3000, buttons: `${RESUME} drop ${PAUSE}` },
  'compaction before play': { roomBytes: 512, buttons: RESUME, compacts: true },
  'compaction in play': { roomBytes: 1184, buttons: `${RESUME} ${times(200, 'left')} drop`, compacts: true },
  'compaction at a pause': { roomBytes: 1184, buttons: `${RESUME} ${times(200, 'left')} ${PAUSE}`, compacts: true },
  'settings in pause, until the bank is full': {
    roomBytes: 1184,
    buttons: `${RESUME} ${PAUSE} ${OPEN_HANDLING_IN_PAUSE} ${times(24, 'right wait')}`,
    compacts: true,
  },
  'settings in the menu, until the bank is full': {
    roomBytes: 160,
    buttons: `${OPEN_HANDLING_IN_MENU} ${times(3, 'right wait')}`,
    compacts: true,
  },
  'a game ended in pause, and its initials': {
    roomBytes: 2048,
    buttons: `${RESUME} ${PAUSE} ${TURN_TO_END} ${CONFIRM} wait wait wait right wait a a a`,
    compacts: true,
  },
  'a top-out': { roomBytes: 2048, buttons: `${RESUME} ${times(12, 'drop')}`, compacts: true },
  'a restart': { roomBytes: 2048, buttons: `${RESUME} ${PAUSE} down down down a`, compacts: true },
  'another game in place of the paused one': { roomBytes: 2048, buttons: 'a right start right a', compacts: true },
  'watching a replay, and wiping the results': {
    roomBytes: 64,
    buttons: `${OPEN_BEST} a b drop drop ${CONFIRM}`,
    compacts: true,
  },
};

/** As many replays as there can be, and a paused game of 1,600 inputs in many checkpoints. The simulator plays it. */
function fullestFiles(config: Config, program: string): Files {
  const rows = ['#########.'];
  const settings = savesWith({ music: true, position: { piece: 'T', rows, score: 950000 } });
  const saves = new Map([...settings, ...fullSaves(HEAD_BYTES + 4, MODE_NAMES.length)]);
  const handheld = new Handheld((board) => new FakeBoard(board), { config, program, saves, seed: SEED });
  handheld.run(TITLE_MS);
  for (let spell = 0; spell < 16; spell++) {
    handheld.tap('start', 12, 12);
    handheld.run(TITLE_MS, () => handheld.status()!.screen === 'play');
    for (let tap = 0; tap < 50; tap++) handheld.tap(tap % 2 ? 'left' : 'right', 12, 1);
    handheld.tap('start', 12, 12);
  }
  return handheld.board.files;
}

/** `prepare` is called on the title. It returns what is to be done after each press. */
function playScene(
  config: Config,
  program: string,
  full: Files,
  { roomBytes, buttons, compacts }: Scene,
  prepare: (board: RigBoard) => () => void,
): void {
  const files = nearlyFull(config.board, full, roomBytes);
  const handheld = new Handheld((board) => new RigBoard(board), { config, program, files, seed: SEED });
  const { board } = handheld;
  handheld.run(TITLE_MS);
  const afterPress = prepare(board);

  function throwIfFailed(): void {
    if (!board.resets && !board.output.includes('MEMORY')) return;
    board.close();
    throw new Error(`"${buttons}" failed: ${board.output}`);
  }

  for (const button of buttons.split(' ')) {
    if (button === 'wait') handheld.run(600);
    else handheld.tap(button as ButtonName, 15, button === 'left' ? 15 : 120);
    // A board that is restarting would not answer, which would hide the cause.
    throwIfFailed();
    // An ESP32 never sleeps, but it answers only when it has nothing else to do.
    if (config.board !== 'esp32') handheld.run(10000, () => board.asleep);
    else if (button !== 'left') board.evaluate('0');
    if (button !== 'left') afterPress();
  }
  throwIfFailed();
  const hasCompacted = findSaves(config.board, board.files).generation > findSaves(config.board, files).generation;
  board.close();
  if (hasCompacted !== Boolean(compacts)) throw new Error(`"${buttons}" did not lead to the write that it stands for`);
}

function leastFreeIn(config: Config, program: string, full: Files, scene: Scene): number {
  let least = 0;
  playScene(config, program, full, scene, (board) => {
    const free = (): number => board.evaluate('process.memory().free') as number;
    const freeBefore = free();
    board.evaluate(PROBE);
    const probeBlocks = freeBefore - free();
    return () => (least = probeBlocks + (board.evaluate('least = Math.min(least, process.memory().free)') as number));
  });
  return least;
}

/** `names` chooses among the scenes. */
export async function leastFreeBlocks(config: Config, names = Object.keys(SCENES)): Promise<Record<string, number>> {
  const program = await programFor(config);
  const full = fullestFiles(config, program);
  return Object.fromEntries(names.map((name) => [name, leastFreeIn(config, program, full, SCENES[name])]));
}

/** In front of the program, this array leaves it only as many blocks as a board with this total would. */
export function ballastFor(totalBlocks: number): string {
  return `global.ballast=new Uint8Array((process.memory().total-${totalBlocks})*process.memory().blocksize);`;
}

/** Returns the screen on which the scene ends, and throws if memory runs out. It uses no probe, as that takes memory too. */
export async function playWithBlocks(config: Config, name: string, totalBlocks: number): Promise<unknown> {
  const program = await programFor(config);
  let screen;
  playScene(config, ballastFor(totalBlocks) + program, fullestFiles(config, program), SCENES[name], (board) => {
    return () => (screen = board.evaluate('brickfall().screen'));
  });
  return screen;
}
