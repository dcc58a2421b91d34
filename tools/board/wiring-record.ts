// The board remembers its wiring, so that an update needs no config.
import type { BoardName } from '../../hardware/boards';
import type { Config } from '../../hardware/config';
import { isChainedByRows } from '../../hardware/wiring';
import { bytesOfText } from '../../stored/bytes';
import { parseChoices, resolveConfig, type Choices, type ConfigFile } from '../config/resolve';
import { boardFolder } from './identify';
import type { Folder, Host } from './host';
import type { Link } from './link';
import { BoardStorage } from './storage';
import { BOOT_FILE } from '../../sim/board';

/** On the board, and in the host's folder for as long as a flash may lose it. It reads as a `brickfall.json`. */
export const WIRING_FILE = 'brick.wiring';

export const recordOf = (config: Config): Uint8Array => bytesOfText(JSON.stringify(config));

export interface KnownWiring extends ConfigFile {
  /** A board with an `earlier` Brickfall has no record, and nor has a `new` one. */
  source: 'record' | 'earlier' | 'new';
}

export class BadRecord extends Error {}

/** For the `catch` of `knownWiring`, where the wizard can go on without. */
export function withoutRecord(error: unknown): KnownWiring {
  if (!(error instanceof BadRecord)) throw error;
  return { path: WIRING_FILE, choices: {}, source: 'new' };
}

function choicesIn(record: Uint8Array, board: BoardName, host: Host): Choices {
  try {
    const choices = parseChoices(WIRING_FILE, record);
    resolveConfig({ path: WIRING_FILE, choices }, { board });
    return choices;
  } catch (error) {
    const advice = `Give a brickfall.json, or ${host.howToSetUp}.`;
    throw new BadRecord(`the wiring that the board remembers cannot be used (${(error as Error).message}). ${advice}`, {
      cause: error,
    });
  }
}

/** A power cut can leave the board's file half written, and then the host's copy is still there. */
function wholeRecord(onBoard: Uint8Array | undefined, folder: Folder): Uint8Array | undefined {
  return onBoard && !onBoard.includes(0xff) ? onBoard : (folder.read(WIRING_FILE) ?? onBoard);
}

export async function knownWiring(link: Link, board: BoardName, host: Host): Promise<KnownWiring> {
  const storage = new BoardStorage(link);
  const record = wholeRecord(await storage.read(WIRING_FILE), await boardFolder(link, board, host));
  if (record) return { path: WIRING_FILE, choices: choicesIn(record, board, host), source: 'record' };
  return {
    path: WIRING_FILE,
    choices: {},
    source: (await storage.holdsText(BOOT_FILE, 'brickfall')) ? 'earlier' : 'new',
  };
}

/** As in "the 16x32 layout with fc-16 modules". */
export function wiringInWords(config: Config): string {
  return `the ${config.layout} layout with ${config.module} modules${isChainedByRows(config) ? ', chained by rows' : ''}`;
}

/** What an install without a config goes by. */
export function describeKnown({ source }: KnownWiring, config: Config, host: Host): string {
  if (source === 'record') return `Using the wiring that the board remembers: ${wiringInWords(config)}.`;
  const why =
    source === 'earlier'
      ? 'The Brickfall on this board has kept no record of its wiring'
      : 'No wiring is known for this board';
  return (
    `${why}, so the defaults are used: ${wiringInWords(config)}, on the default pins. ` +
    `If the picture is scrambled or a button is wrong, ${host.howToSetUp}.`
  );
}
