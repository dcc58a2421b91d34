// The wizard's answers so far. They are kept with the host, so that a pulled cable or a closed tab costs none.
import { z } from 'zod';
import type { Config } from '../../hardware/config';
import { decodeText } from '../stored/text';
import type { Folder } from '../board/host';

export const PROGRESS_FILE = 'wizard-answers';

const PROGRESS = z.object({
  /** What the answers rest on. */
  matrix: z.object({ mosi: z.string(), sck: z.string(), cs: z.string() }),
  supplyMilliamps: z.number(),
  /** By the id of their step. */
  answers: z.record(z.string(), z.string()),
});

export type Progress = z.infer<typeof PROGRESS>;

export function keptProgress(folder: Folder): Progress | undefined {
  try {
    return PROGRESS.parse(JSON.parse(decodeText(folder.read(PROGRESS_FILE)!)));
  } catch {
    return undefined;
  }
}

/** With the answers that are kept, if they were given for the same pins of the matrix. */
export function progressFor(folder: Folder, { pins: { mosi, sck, cs }, supplyMilliamps }: Config): Progress {
  const [matrix, kept] = [{ mosi, sck, cs }, keptProgress(folder)];
  return {
    matrix,
    supplyMilliamps,
    answers: JSON.stringify(kept?.matrix) === JSON.stringify(matrix) ? kept!.answers : {},
  };
}

export const keepProgress = (folder: Folder, progress: Progress): void =>
  folder.write(PROGRESS_FILE, JSON.stringify(progress));
