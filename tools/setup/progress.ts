// The wizard's answers so far. They are kept with the host, so that a pulled cable or a closed tab costs none.
import { z } from 'zod';
import type { Config } from '../../hardware/config';
import { decodeText } from '../stored/text';
import type { Folder } from '../board/host';
import { PARTS } from './step';

export const PROGRESS_FILE = 'wizard-answers';

const MATRIX = z.object({ mosi: z.string(), sck: z.string(), cs: z.string() });
const PROGRESS = z.object({
  /** The matrix's pins, on which the answers rest. */
  matrix: MATRIX,
  /** The pins that the wizard began with, if others have been chosen in it since. */
  firstMatrix: MATRIX.optional(),
  /** The parts that are being found anew. The others stay as they are known. */
  parts: z.array(z.enum(PARTS)).optional(),
  /** The user has left on purpose, so the wizard does not come back by itself. */
  isCancelled: z.boolean().optional(),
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

/** Returns the progress to start from. It has the kept answers, if they were given for the same pins of the matrix. */
export function progressFor(folder: Folder, { pins: { mosi, sck, cs }, supplyMilliamps }: Config): Progress {
  const [matrix, kept] = [{ mosi, sck, cs }, keptProgress(folder)];
  const fits = [kept?.matrix, kept?.firstMatrix].some((pins) => JSON.stringify(pins) === JSON.stringify(matrix));
  return { matrix, answers: {}, ...(fits && kept), supplyMilliamps, isCancelled: false };
}

export const keepProgress = (folder: Folder, progress: Progress): void =>
  folder.write(PROGRESS_FILE, JSON.stringify(progress));
