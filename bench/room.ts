// Where the program's bytes and variable blocks go, by the folder of their source.
import { parse, tokenizer, type Identifier } from 'acorn';
import type { Config } from '../hardware/config';
import { wiringPrelude } from '../hardware/prelude';
import { buildProgram } from '../tools/build/firmware';
import { locatorFor } from '../tools/build/origins';
import { inPlay } from './rig';

export const FOLDERS = ['core', 'formats', 'inputs', 'ui', 'drivers'];

type ByFolder = Record<string, number>;

async function programWithFolders({ board, layout }: Config) {
  const { code, maps } = await buildProgram(board, layout);
  const locate = locatorFor(maps);
  return { code, folderAt: (column: number): string => locate({ line: 1, column })?.file.split('/')[1] ?? '' };
}

/** Of the plain file. Code that is inlined counts for the folder that it came from. */
export async function bytesByFolder(config: Config): Promise<ByFolder> {
  const { code, folderAt } = await programWithFolders(config);
  const bytes: ByFolder = { drivers: wiringPrelude(config).length };
  for (const { start, end } of tokenizer(code, { ecmaVersion: 5 }))
    bytes[folderAt(start)] = (bytes[folderAt(start)] ?? 0) + end - start;
  return bytes;
}

/** In play: what each folder's globals hold between them. A block that two folders reach counts for both. */
export async function blocksByFolder(config: Config): Promise<ByFolder> {
  const { code, folderAt } = await programWithFolders(config);
  const declared = parse(code, { ecmaVersion: 5 }).body.flatMap((statement) => {
    if (statement.type === 'VariableDeclaration') return statement.declarations.map(({ id }) => id as Identifier);
    return statement.type === 'FunctionDeclaration' ? statement.id : [];
  });
  const folders = new Map(declared.map(({ name, start }) => [name, folderAt(start)]));
  const { board } = await inPlay(config);
  const blocksOf = (folder: string): number => {
    const names = [...folders].flatMap(([name, its]) => (its === folder && !/^\$[a-z]$/i.test(name) ? name : []));
    // The list's own names stand in for the globals'.
    return (board.evaluate(`E.getSizeOf([${names.join()}])`) as number) - 1;
  };
  return Object.fromEntries(FOLDERS.map((folder) => [folder, blocksOf(folder)]));
}
