// The files that the pages ask for, beside their own code.
import { readFile } from 'node:fs/promises';
import { CASE_FILES } from '../../hardware/case/measures';
import { BOARD_NAMES } from '../../hardware/boards';
import { LAYOUT_NAMES } from '../../hardware/layouts';
import { RELEASED_LAYOUTS } from '../stored/old/replay-1';
import { marksPath, programPath, releasedPath } from '../../web/protocol';
import { programFor } from '../build/cache';
import { releasedProgramPath } from '../paths';

export const BOARDS_AND_LAYOUTS = BOARD_NAMES.flatMap((board) =>
  LAYOUT_NAMES.map((layout) => [board, layout] as const),
);

/** For each path, the function that makes the file. */
export const SITE_FILES = new Map<string, () => Promise<string | Uint8Array>>();

for (const [board, layout] of BOARDS_AND_LAYOUTS) {
  SITE_FILES.set(programPath(board, layout), async () => (await programFor(board, layout)).code);
  SITE_FILES.set(marksPath(board, layout), async () => JSON.stringify((await programFor(board, layout)).marks));
}
for (const layout of RELEASED_LAYOUTS)
  SITE_FILES.set(releasedPath(layout), () => readFile(releasedProgramPath(layout), 'utf8'));
for (const name of CASE_FILES)
  SITE_FILES.set(`case/${name}`, async () => (await (await import('../../hardware/case/files')).caseFiles())[name]);
