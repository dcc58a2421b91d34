// A replay is one game: how it began, its inputs in game time, and its result.
import { z } from 'zod';
import {
  handlingInput,
  garbageInput,
  MODE_NAMES,
  RULE_SETS,
  type Game,
  type Input,
  type Options,
} from '../../../firmware/core';
import {
  SNAPSHOT_BYTES,
  optionsIn,
  readSnapshot,
  SHORT_SNAPSHOT_BYTES,
  SnapshotWord,
} from '../../../firmware/formats/snapshot';
import { wordsOf } from '../../../firmware/formats/words';
import { LAYOUT_NAMES, LAYOUTS, type LayoutName } from '../../../hardware/layouts';
import { bytesOfBase64 } from '../bytes';
import { checked, longList } from '../json-file';
import { HIGHEST_SEED, LIMIT_MS, PAST_LIMIT } from './limits';

export const RULES_NAMES = ['modern', 'classic'];
export const MODE_WORDS = MODE_NAMES.map((name) => name.toLowerCase());
/** In the order of the core's `Input`, from 1. */
export const INPUT_NAMES =
  'left right down drop turn turn-back hold release-left release-right release-down release-all charge give-up'.split(
    ' ',
  );
/** The changes of handling, in the order of its fields. Each has a value. */
export const CHANGE_NAMES = ['repeatDelayMs', 'repeatMs', 'softDropFactor'];

/** An attack in a match. Its value is its rows. */
export const GARBAGE_NAME = 'garbage';

const HIGHEST_LEVEL = 29;
/** A T-spin triple, back-to-back, in the longest combo. No player keeps up one of those a second. */
const MOST_ROWS_AN_ATTACK = 12;
const FIRST_ATTACKS = 4;
const count = z
  .int()
  .min(0)
  .max(2 ** 31 - 1);
const byte = z.int().min(0).max(255);
const press = z.tuple([count, z.enum(INPUT_NAMES)]);
const VALUED_NAMES = [...CHANGE_NAMES, GARBAGE_NAME];
const valued = z.tuple([count, z.enum(VALUED_NAMES), byte]);
const schema = z.object({
  version: z.literal([2, 3]),
  seed: z.int().min(0).max(HIGHEST_SEED).optional(),
  snapshot: z.base64().optional(),
  options: z.object({
    rules: z.enum(RULES_NAMES),
    mode: z.enum(MODE_WORDS),
    level: z.int().min(0).max(HIGHEST_LEVEL),
    wellWidth: byte,
    wellHeight: byte,
    repeatDelayMs: byte,
    repeatMs: byte,
    softDropFactor: byte,
  }),
  result: z.object({ ms: count, score: count, lines: count, level: count }),
  inputs: longList,
});

export type GameReplay = Omit<z.infer<typeof schema>, 'inputs'> & {
  inputs: [ms: number, name: string, value?: number][];
};

export function coreInput([, name, value]: GameReplay['inputs'][number]): Input {
  if (value === undefined) return INPUT_NAMES.indexOf(name) + 1;
  return name === GARBAGE_NAME ? garbageInput(value) : handlingInput(CHANGE_NAMES.indexOf(name), value);
}

/** The layouts that have the replay's well. */
export function layoutsFor({ options }: Pick<GameReplay, 'options'>): LayoutName[] {
  return LAYOUT_NAMES.filter((name) => {
    const { width, height } = LAYOUTS[name].well;
    return width === options.wellWidth && height === options.wellHeight;
  });
}

export function coreOptions({ options }: Pick<GameReplay, 'options'>): Options {
  const { rules, mode, level, wellWidth, wellHeight, ...handling } = options;
  const [rulesIndex, modeIndex] = [RULES_NAMES.indexOf(rules), MODE_WORDS.indexOf(mode)];
  return { wellWidth, wellHeight, rulesIndex, modeIndex, startLevel: level, handling };
}

/** The game time at which it begins. */
export function startMsOf({ snapshot }: Pick<GameReplay, 'snapshot'>): number {
  return snapshot === undefined ? 0 : wordsOf(bytesOfBase64(snapshot))[SnapshotWord.Now];
}

function checkSnapshot(bytes: Uint8Array, options: Options, version: number): void {
  const own = optionsIn(bytes, options.handling);
  const fitsOptions = (Object.keys(own) as (keyof Options)[]).every((key) => own[key] === options[key]);
  if (
    ![SHORT_SNAPSHOT_BYTES, version > 2 && SNAPSHOT_BYTES].includes(bytes.length) ||
    !fitsOptions ||
    !readSnapshot({} as Game, bytes, options)
  ) {
    throw new Error('snapshot: no game with these options can stand like this');
  }
}

function checkAttacks(inputs: GameReplay['inputs']): void {
  let rows = 0;
  inputs.forEach(([ms, name, value], at) => {
    if (name !== GARBAGE_NAME) return;
    rows += value!;
    if (value! > MOST_ROWS_AN_ATTACK || rows > MOST_ROWS_AN_ATTACK * (FIRST_ATTACKS + ms / 1000)) {
      throw new Error(`inputs[${at}] is more garbage than any match could bring`);
    }
  });
}

export function checkedGame(file: unknown): GameReplay {
  const replay = checked(schema, file);
  const { seed, snapshot, options, result } = replay;
  const { firstLevel } = RULE_SETS[RULES_NAMES.indexOf(options.rules)];
  if (options.level < firstLevel) throw new Error(`options.level: must be at least ${firstLevel}`);
  if (!layoutsFor(replay).length) {
    throw new Error(`options: no layout has a well of ${options.wellWidth} by ${options.wellHeight}`);
  }
  if ((seed === undefined) === (snapshot === undefined)) throw new Error('it needs a seed or a snapshot, and not both');
  if (snapshot !== undefined) checkSnapshot(bytesOfBase64(snapshot), coreOptions(replay), replay.version);

  let lastMs = startMsOf(replay);
  if (result.ms < lastMs) throw new Error('result.ms: is earlier than the snapshot');
  if (result.ms - lastMs > LIMIT_MS) throw new Error(`result.ms: ${PAST_LIMIT}`);
  const inputs = replay.inputs.map((item, at) => {
    const hasValue = Array.isArray(item) && VALUED_NAMES.includes(item[1]);
    const next = checked<GameReplay['inputs'][number]>(hasValue ? valued : press, item, ['inputs', at]);
    if (next[0] < lastMs) throw new Error(`inputs[${at}] is earlier than what comes before it`);
    if (next[0] > result.ms) throw new Error(`inputs[${at}] comes after result.ms`);
    [lastMs] = next;
    return next;
  });
  checkAttacks(inputs);
  return { ...replay, inputs };
}
