// The board remembers its wiring, so that an update needs no config. The host keeps a copy, for a board that loses it.
import type { Config } from '../../hardware/config';
import { chipCount, LAYOUTS } from '../../hardware/layouts';
import { isChainedByRows } from '../../hardware/wiring';
import { bytesOfText } from '../stored/bytes';
import { WIRING_FILE } from '../stored/files';
import { parseChoices, resolveConfig, type Choices, type ConfigFile } from '../config/resolve';
import { programStoreOf } from './program-store';
import { holdsBrickfall } from './program-store-parts';
import type { Connection, Host } from './host';
import { BoardStorage } from './storage';

export const recordOf = (config: Config): string => JSON.stringify(config);

export interface KnownWiring extends ConfigFile {
  /**
   * `record` is the board's own, and `copy` the host's. A board with an `earlier` Brickfall has neither, and nor has a
   * `new` one.
   */
  source: 'record' | 'copy' | 'earlier' | 'new';
}

export class BadRecord extends Error {}

/** Use it as the `catch` of `knownWiring` where a damaged record can be ignored. */
export function withoutRecord(error: unknown): KnownWiring {
  if (!(error instanceof BadRecord)) throw error;
  return { path: WIRING_FILE, choices: {}, source: 'new' };
}

function choicesIn(record: Uint8Array, { board, host }: Connection): Choices {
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

export async function knownWiring(connection: Connection): Promise<KnownWiring> {
  const path = WIRING_FILE;
  const record = await programStoreOf(connection).readNote('wiring');
  if (record) return { path, choices: choicesIn(bytesOfText(record), connection), source: 'record' };
  const copy = connection.folder.read(WIRING_FILE);
  if (copy) return { path, choices: choicesIn(copy, connection), source: 'copy' };
  return {
    path,
    choices: {},
    source: (await holdsBrickfall(new BoardStorage(connection.boardConsole))) ? 'earlier' : 'new',
  };
}

/** Copies the board's record of its wiring to the host. Returns whether there is one. */
export async function keepWiring(connection: Connection): Promise<boolean> {
  const record = await programStoreOf(connection).readNote('wiring');
  if (record) connection.folder.write(WIRING_FILE, record);
  return Boolean(record);
}

function describeOrder(config: Config): string {
  const { layout, chain, firstStrip, strips } = config;
  const end = chain === 'top-down' ? 'top' : 'bottom';
  if (chipCount(layout) === 1) return '';
  if (LAYOUTS[layout].width === 8) return `, fed at the ${end}`;
  const strip = isChainedByRows(config) ? 'row' : 'column';
  return `, fed at the ${end} ${firstStrip}, with the second ${strip} ${strips === 'parallel' ? 'the same way up' : 'upside down'}`;
}

/** As in "the 8x32 layout with fc-16 modules, fed at the top". No two displays read alike. */
export function describeWiring(config: Config): string {
  return `the ${config.layout} layout with ${config.module} modules${describeOrder(config)}`;
}

/** Tells the user which wiring an install without a config file is going to use. */
export function describeKnown({ source }: KnownWiring, config: Config, host: Host): string {
  const words = describeWiring(config);
  if (source === 'record') return `Using the wiring that the board remembers: ${words}.`;
  const otherwise = `If the picture is scrambled or a button is wrong, ${host.howToSetUp}.`;
  if (source === 'copy')
    return `The board has lost its wiring, so it gets back the last that it had: ${words}. ${otherwise}`;
  const why =
    source === 'earlier'
      ? 'The Brickfall on this board has kept no record of its wiring'
      : 'No wiring is known for this board';
  return `${why}, so the defaults are used: ${words}, on the default pins. ${otherwise}`;
}
