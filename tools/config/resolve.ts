// From the text of a `brickfall.json` to a whole config.
import JSON5 from 'json5';
import type { z } from 'zod';
import type { BoardName, Pins } from '../../hardware/boards';
import { configWith, type Config } from '../../hardware/config';
import { isSquare, type LayoutName } from '../../hardware/layouts';
import { maxIntensity, peakMilliamps } from '../../hardware/power';
import { BACKUP_FORMAT } from '../stored/saves/backup';
import { decodeText } from '../stored/text';
import { warn } from '../say';
import { repeatedKeys } from './keys';
import { pinProblem } from './pin-rules';
import { CONFIG_SCHEMA } from './schema';

export const CONFIG_FILE = 'brickfall.json';
const NOT_A_WIRING = 'this is not a wiring file. docs/configuration.md says what one holds.';
const CONFIG_LIMIT_BYTES = 64 * 1024;

export function checkConfigSize(size: number): void {
  if (size > CONFIG_LIMIT_BYTES)
    throw new Error(`this is not a wiring file: it is over the limit of ${CONFIG_LIMIT_BYTES / 1024} KB`);
}

/** What a file says, before the defaults. */
export type Choices = Omit<z.infer<typeof CONFIG_SCHEMA>, '$schema'>;

export interface ConfigFile {
  path: string;
  choices: Choices;
  isEmpty?: boolean;
}

export const isEmptyFile = (bytes: Uint8Array): boolean => !decodeText(bytes).trim();

/** Judges by the first bytes, as a backup may be far longer than a config. */
export const isBackupFile = (start: Uint8Array): boolean =>
  decodeText(start.subarray(0, 200)).includes(`"${BACKUP_FORMAT}"`);

function refuse(path: string, problems: string[]): never {
  throw new Error(`${path}: ${problems.join(`\n${path}: `)}`);
}

/** Even a wiring file with a slip in it has the start of one of its keys, before a colon. */
const WIRING_KEY = /\b(boar|layo|modu|chain|first|strip|pin|press|supp|\$schema)[\w -]*["'“”]?\s*[:=]/i;

export function parseChoices(path: string, bytes: Uint8Array, onWarning = warn): Choices {
  if (isBackupFile(bytes)) refuse(path, ['this is a backup of the saves, not a wiring']);
  const text = isEmptyFile(bytes) ? '{}' : decodeText(bytes);
  const refuseUnlessWiring = (): void => void (WIRING_KEY.test(text) || refuse(path, [NOT_A_WIRING]));
  let json: unknown;
  try {
    json = JSON5.parse(text);
  } catch (error) {
    refuseUnlessWiring();
    refuse(path, [`this is not valid JSON: ${(error as Error).message.replace('JSON5: ', '')}`]);
  }
  try {
    for (const key of repeatedKeys(text))
      onWarning(`warning: ${path}: ${key} is given twice, and only the last one counts`);
  } catch (error) {
    refuse(path, [(error as Error).message]);
  }
  const { data, error } = CONFIG_SCHEMA.safeParse(json);
  if (!data) refuseUnlessWiring();
  if (!data)
    refuse(
      path,
      error.issues.map((issue) => [issue.path.join('.'), issue.message].filter(Boolean).join(': ')),
    );
  delete data.$schema;
  return data;
}

export function supplyProblem({ board, layout, supplyMilliamps }: Config): string | undefined {
  if (maxIntensity(board, layout, supplyMilliamps) >= 0) return undefined;
  return `${supplyMilliamps} is too little. At its dimmest, ${layout} needs ${Math.ceil(peakMilliamps(board, layout, 0))}.`;
}

/** Fills in the defaults, and refuses a handheld that could not work. */
export function resolveConfig(
  { path, choices }: ConfigFile,
  overrides: { board?: BoardName; layout?: LayoutName } = {},
): Config {
  const { board = choices.board, layout = choices.layout } = overrides;
  const config = configWith({ ...choices, board, ...(layout && { layout }) });
  const problems = Object.keys(choices.pins ?? {}).flatMap(
    (role) => pinProblem(config.board, config.pins, role as keyof Pins) ?? [],
  );
  if (choices.chainedBy === 'rows' && !isSquare(choices.layout ?? config.layout)) {
    problems.push(`chainedBy: only 16x16 can be chained by rows, not ${choices.layout ?? config.layout}.`);
  }
  const ofSupply = supplyProblem(config);
  if (ofSupply) problems.push(`supplyMilliamps: ${ofSupply}`);
  return problems.length ? refuse(path, problems) : config;
}
