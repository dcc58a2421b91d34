// A replay is one power-on: the seed, the saves it began with, and every edge. docs/simulator.md has the format.
import { z } from 'zod';
import { SAVE_FILE_A, SAVE_FILE_B, SAVE_FILE_BYTES } from '../firmware/drivers/files.baked';
import { BUTTONS } from '../hardware/boards';
import { LAYOUT_NAMES } from '../hardware/layouts';
import { decodeText } from './text';

export const REPLAY_FORMAT = 'brickfall-replay';
export const REPLAY_VERSION = 1;
/** Three hours at twenty edges a second take about 5 MB. */
export const REPLAY_LIMIT_BYTES = 16 * 2 ** 20;
export const REPLAY_LIMIT_HOURS = 24;
export const HIGHEST_SEED = 2 ** 32 - 1;

const milliseconds = z
  .int()
  .min(0)
  .max(REPLAY_LIMIT_HOURS * 3600e3, `is past the limit of ${REPLAY_LIMIT_HOURS} hours`);

const schema = z.object({
  format: z.literal(REPLAY_FORMAT, 'this is not a Brickfall replay'),
  version: z.literal(
    REPLAY_VERSION,
    `this Brickfall reads version ${REPLAY_VERSION} only; a later one needs an update`,
  ),
  layout: z.enum(LAYOUT_NAMES),
  seed: z.int().min(0).max(HIGHEST_SEED),
  saves: z.partialRecord(z.enum([SAVE_FILE_A, SAVE_FILE_B]), z.base64().max(2 * SAVE_FILE_BYTES)),
  durationMs: milliseconds,
  edges: z.array(z.tuple([milliseconds, z.enum(BUTTONS), z.literal([0, 1])])),
});

export type Replay = z.infer<typeof schema>;
export type Edge = Replay['edges'][number];

/** To be asked before the file is read. */
export function checkReplaySize(bytes: number): void {
  if (bytes > REPLAY_LIMIT_BYTES) {
    throw new Error(
      `it is ${(bytes / 2 ** 20).toFixed(1)} MB, and the limit for a replay is ${REPLAY_LIMIT_BYTES / 2 ** 20} MB`,
    );
  }
}

export function parseReplay(bytes: Uint8Array): Replay {
  let json: unknown;
  try {
    json = JSON.parse(decodeText(bytes));
  } catch (error) {
    throw new Error(`it is not JSON, or is cut short (${(error as Error).message})`, { cause: error });
  }
  const { data: replay, error } = schema.safeParse(json);
  if (!replay) {
    const [{ path, message }] = error.issues;
    throw new Error(path.length ? `${z.core.toDotPath(path)}: ${message}` : 'this is not a Brickfall replay');
  }
  replay.edges.forEach(([ms], at) => {
    if (ms < (replay.edges[at - 1]?.[0] ?? 0)) throw new Error(`edges[${at}] is earlier than the edge before it`);
    if (ms > replay.durationMs) throw new Error(`edges[${at}] comes after durationMs`);
  });
  return replay;
}

/** JSON with one edge to a line. */
export function formatReplay({ edges, ...head }: Replay): string {
  return `${JSON.stringify(head).slice(0, -1)},"edges":[\n${edges.map((edge) => JSON.stringify(edge)).join(',\n')}\n]}\n`;
}
