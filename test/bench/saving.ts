// How long a result is on show before it would outlast a power cut, and how long saving holds up the player.
import type { Config } from '../../hardware/config';
import { ABOUT_TO_END, type Position } from '../../sim/bot/save-file';
import type { ButtonName } from '../../hardware/boards';
import { MODE_NAMES } from '../../firmware/core';
import { tableKey } from '../../firmware/formats/keys';
import { HEAD_BYTES } from '../../firmware/formats/replay';
import { bytesOf } from '../../firmware/formats/words';
import { Handheld } from '../../sim/handheld';
import { RigBoard } from '../../sim/rig/rig-board';
import { areEqual } from '../../tools/stored/bytes';
import type { Files } from '../../tools/stored/files';
import type { Saves } from '../../tools/stored/saves/bank';
import { findSaves, savesOn } from '../../tools/stored/saves/in-flash';
import { tableAt } from '../../tools/stored/saves/results';
import { fullSaves, nearlyFull } from './full-saves';
import { inPlay, onRig, programFor, SEED, TITLE_MS } from './rig';

/** Every table of results, with five in each. A score of 1,000 takes the last place, which is the slowest to find. */
function fullTables(): Saves {
  const entry = (slot: number) => [4900 - 1000 * slot, 0x10001, 0x414141 | (slot << 24)];
  const table = bytesOf(Int32Array.from([0, 1, 2, 3, 4].flatMap(entry)));
  return new Map([0, 1].flatMap((rules) => MODE_NAMES.map((_, mode) => [tableKey(rules, mode), table] as const)));
}

/** From the first latch after the press until the saves in flash have changed. */
async function unsafeMs(config: Config, position: Position, button: ButtonName): Promise<number> {
  const handheld = await inPlay(config, { position, music: true }, fullTables());
  const { board } = handheld;
  const saved = () => [...savesOn(config.board, board.files)].filter(([key]) => tableAt(key));
  const before = new Map(saved());
  let [shownMs, operations] = [Infinity, board.flashOperations];
  handheld.onLatch = () => (shownMs = Math.min(shownMs, board.ms));
  handheld.set(button, true);
  const isSafe = handheld.run(2000, () => {
    if (operations === (operations = board.flashOperations)) return false;
    return saved().some(([key, value]) => !areEqual(value, before.get(key)));
  });
  if (!isSafe) throw new Error('nothing was saved');
  return board.ms - shownMs;
}

export const unsafeResultMs = (config: Config): Promise<number> => unsafeMs(config, ABOUT_TO_END, 'drop');

/**
 * How much longer the board is busy with the tenth line's clear than with the ninth's. It is the game's first checkpoint,
 * which also stores the replay's head, and it has as many inputs as ten lines usually take.
 */
export async function checkpointMs(config: Config): Promise<number> {
  const busyAfter = async (lines: number): Promise<number> => {
    const position: Position = {
      piece: 'I',
      turns: 1,
      lines,
      rows: [...new Array<string>(4).fill('.........@'), ...new Array<string>(15).fill('..........'), '#########.'],
    };
    const handheld = await inPlay(config, { position, mode: 'zen' }, fullTables());
    const { board } = handheld;
    for (let tap = 0; tap < 75; tap++) handheld.tap('right', 15, 15);
    handheld.run(100, () => board.asleep);
    const { busyMs } = board;
    handheld.tap('drop', 35, 300);
    return board.busyMs - busyMs;
  };
  return (await busyAfter(9)) - (await busyAfter(8));
}

/** How much longer the board is busy with a result for it. There are as many replays as there can be: each of two inputs. */
export async function makingRoomMs(config: Config): Promise<number> {
  const program = await programFor(config);
  const saves = fullSaves(HEAD_BYTES + 4, MODE_NAMES.length);
  const roomy = onRig(config, program, { position: ABOUT_TO_END }, saves).board.files;
  const busyWith = (files: Files, generation: number): number => {
    const handheld = new Handheld((options) => new RigBoard(options), { config, program, seed: SEED, files });
    handheld.run(2 * TITLE_MS);
    handheld.tap('start', 35, 200);
    const { busyMs } = handheld.board;
    handheld.tap('drop', 35, 2 * TITLE_MS);
    if (findSaves(config.board, handheld.board.files).generation !== generation)
      throw new Error('room was not made when it should be');
    return handheld.board.busyMs - busyMs;
  };
  return busyWith(nearlyFull(config.board, roomy, 2048), 2) - busyWith(roomy, 1);
}
