import { z } from 'zod';
import { BOARD_NAMES, BOARDS, type BoardName } from '../../hardware/boards';
import { ESPRUINO_GUIDES } from '../../hardware/espruino-guides';
import type { Folder, Host } from './host';
import type { Link } from './link';

/** The first in which a Graphics can be given its buffer. */
const OLDEST_ESPRUINO = '2v25';
export const TESTED_ESPRUINO = '2v28';

export const howToUpdate = (board: BoardName): string => `see ${ESPRUINO_GUIDES[board].link}`;

/** The board needs another Espruino. */
export class WrongEspruino extends Error {
  constructor(
    readonly board: BoardName,
    fault: string,
  ) {
    super(`${fault}: ${howToUpdate(board)}`);
  }
}

export interface Identity {
  board: BoardName;
  version: string;
}

function versionNumber(version: string): number {
  const [, major, minor] = /^(\d+)v(\d+)/.exec(version) ?? [];
  return 1000 * Number(major) + Number(minor);
}

export function isOlder(version: string, than: string): boolean {
  return !(versionNumber(version) >= versionNumber(than));
}

export async function identify(link: Link): Promise<Identity> {
  const [id, version] = await link.ask(z.tuple([z.string(), z.string()]), '[process.env.BOARD,process.env.VERSION]');
  const board = BOARD_NAMES.find((name) => BOARDS[name].id === id);
  if (!board) {
    const known = BOARD_NAMES.map((name) => BOARDS[name].title).join(', ');
    const [, chip] = /^ESP32_?([CS]\d)/.exec(id) ?? [];
    const cause = chip
      ? `the ESP32-${chip} is not supported, only the original ESP32`
      : `unknown board ${JSON.stringify(id)} at ${link.port}`;
    throw new Error(`${cause}. Use one of these: ${known}.`);
  }
  if (isOlder(version, OLDEST_ESPRUINO)) {
    throw new WrongEspruino(board, `Espruino ${version} is too old. Update the board to ${TESTED_ESPRUINO} or later`);
  }
  return { board, version };
}

/** Where the host keeps this board's files. */
export async function boardFolder(link: Link, board: BoardName, host: Host): Promise<Folder> {
  const serial = await link.ask(z.string().max(100), 'getSerial()');
  return host.folderOf(`${board}-${serial}`.replace(/[^\w-]/g, ''));
}
