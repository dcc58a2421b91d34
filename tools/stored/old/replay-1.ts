// A replay of format 1 is a whole power-on of the program in programs/: its seed, its saves and every edge.
import { z } from 'zod';
import { FILE_BYTES, FORMAT_1_FILE_A, FORMAT_1_FILE_B } from './saves-1';
import { BUTTONS } from '../../../hardware/boards';
import { checked, longList } from '../json-file';
import { HIGHEST_SEED, LIMIT_MS, PAST_LIMIT } from '../replay/limits';

export const RELEASED_LAYOUTS = ['16x32', '8x32', '8x16', '8x8'] as const;

const milliseconds = z.int().min(0).max(LIMIT_MS, PAST_LIMIT);
const saveFile = z
  .base64()
  .max(2 * FILE_BYTES)
  .optional();
const edge = z.tuple([milliseconds, z.enum(BUTTONS), z.literal([0, 1])]);
const schema = z.object({
  version: z.literal(1),
  layout: z.enum(RELEASED_LAYOUTS),
  seed: z.int().min(0).max(HIGHEST_SEED),
  saves: z.strictObject({ [FORMAT_1_FILE_A]: saveFile, [FORMAT_1_FILE_B]: saveFile }),
  durationMs: milliseconds,
  edges: longList,
});

export type Edge = z.infer<typeof edge>;
export type PowerOnReplay = Omit<z.infer<typeof schema>, 'edges'> & { edges: Edge[] };

export function checkedPowerOn(file: unknown): PowerOnReplay {
  const replay = checked(schema, file);
  let lastMs = 0;
  const edges = replay.edges.map((item, at) => {
    const next = checked(edge, item, ['edges', at]);
    if (next[0] < lastMs) throw new Error(`edges[${at}] is earlier than the edge before it`);
    if (next[0] > replay.durationMs) throw new Error(`edges[${at}] comes after durationMs`);
    [lastMs] = next;
    return next;
  });
  return { ...replay, edges };
}
