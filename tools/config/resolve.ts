// From the text of a `brickfall.json` to a whole config.
import JSON5 from 'json5';
import type { z } from 'zod';
import type { BoardName, Pins } from '../../hardware/boards';
import { configWith, type Config } from '../../hardware/config';
import { isSquare, type LayoutName } from '../../hardware/layouts';
import { maxIntensity, peakMilliamps } from '../../hardware/power';
import { decodeText } from '../../stored/text';
import { warn } from '../say';
import { repeatedKeys } from './keys';
import { pinProblem } from './pin-rules';
import { CONFIG_SCHEMA } from './schema';

export const CONFIG_FILE = 'brickfall.json';
const CONFIG_LIMIT_BYTES = 64 * 1024;

export function checkConfigSize(size: number): void {
  if (size > CONFIG_LIMIT_BYTES) throw new Error(`it is over the limit of ${CONFIG_LIMIT_BYTES / 1024} KB`);
}

/** What a file says, before the defaults. */
export type Choices = Omit<z.infer<typeof CONFIG_SCHEMA>, '$schema'>;

export interface ConfigFile {
  path: string;
  choices: Choices;
}

function refuse(path: string, problems: string[]): never {
  throw new Error(`${path}: ${problems.join(`\n${path}: `)}`);
}

export function parseChoices(path: string, bytes: Uint8Array): Choices {
  const text = decodeText(bytes).trim() ? decodeText(bytes) : '{}';
  let json: unknown;
  try {
    json = JSON5.parse(text);
  } catch (error) {
    refuse(path, [`this is not valid JSON: ${(error as Error).message.replace('JSON5: ', '')}`]);
  }
  try {
    for (const key of repeatedKeys(text)) warn(`warning: ${path}: ${key} is given twice, and only the last one counts`);
  } catch (error) {
    refuse(path, [(error as Error).message]);
  }
  const { data, error } = CONFIG_SCHEMA.safeParse(json);
  if (!data)
    refuse(
      path,
      error.issues.map((issue) => [issue.path.join('.'), issue.message].filter(Boolean).join(': ')),
    );
  delete data.$schema;
  return data;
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
  if (maxIntensity(config.board, config.layout, config.supplyMilliamps) < 0) {
    const needed = Math.ceil(peakMilliamps(config.board, config.layout, 0));
    problems.push(
      `supplyMilliamps: ${config.supplyMilliamps} is too little. At its dimmest, ${config.layout} needs ${needed}.`,
    );
  }
  return problems.length ? refuse(path, problems) : config;
}
