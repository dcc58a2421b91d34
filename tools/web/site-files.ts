// The files that the pages ask for, beside their own code.
import { readdirSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { caseFileNames, caseFiles } from '../../hardware/case/files';
import { pcbFiles } from '../../hardware/pcb/files';
import { RECIPE_NAMES } from '../../hardware/recipes';
import { BOARD_NAMES } from '../../hardware/boards';
import { LAYOUT_NAMES } from '../../hardware/layouts';
import { RELEASED_LAYOUTS } from '../stored/old/replay-1';
import { marksPath, pageOfDoc, programPath, releasedPath } from '../../web/protocol';
import { programFor } from '../build/cache';
import { packagePath, releasedProgramPath } from '../paths';
import { docPage, docPaths } from './doc-pages';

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
for (const recipe of RECIPE_NAMES) {
  let prints: ReturnType<typeof caseFiles> | undefined;
  for (const name of caseFileNames(recipe))
    SITE_FILES.set(`case/${recipe}/${name}`, async () => (await (prints ??= caseFiles(recipe)))[name]);
  for (const [name, contents] of Object.entries(pcbFiles(packagePath('hardware', 'pcb'), recipe)))
    SITE_FILES.set(`pcb/${recipe}/${name}`, async () => contents);
}
for (const name of readdirSync(packagePath('docs', 'images')))
  SITE_FILES.set(`docs/images/${name}`, () => readFile(packagePath('docs', 'images', name)));
for (const path of docPaths()) SITE_FILES.set(pageOfDoc(path), async () => docPage(path, [...SITE_FILES.keys()]));
