import { z } from 'zod';
import { BOARD_NAMES, BOARDS, type BoardName } from '../../hardware/boards';
import { dataPath } from '../paths';
import { Link } from './link';
import { findPort } from './ports';

/** The first in which a Graphics can be given its buffer. */
const OLDEST_ESPRUINO = '2v25';
export const TESTED_ESPRUINO = '2v28';
export const HOW_TO_UPDATE = 'see https://www.espruino.com/Download';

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

async function identify(link: Link): Promise<Identity> {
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
    throw new Error(
      `Espruino ${version} is too old. Update the board to ${TESTED_ESPRUINO} or later: ${HOW_TO_UPDATE}`,
    );
  }
  return { board, version };
}

/** Where the computer keeps this board's files. */
export async function boardFolder(link: Link, board: BoardName): Promise<string> {
  const serial = await link.ask(z.string().max(100), 'getSerial()');
  return dataPath('boards', `${board}-${serial}`.replace(/[^\w-]/g, ''));
}

/** Connects to the board at `port`, or to the only one plugged in, for as long as `work` takes. */
export async function withBoard(
  port: string | undefined,
  work: (link: Link, identity: Identity) => Promise<void>,
): Promise<void> {
  const link = await Link.open(port ?? (await findPort()));
  try {
    await work(link, await identify(link));
  } finally {
    link.close();
  }
}
