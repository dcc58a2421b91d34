// Keeps the last build for each board and layout, so that the compiler is not even loaded while nothing has changed.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { BoardName } from '../../hardware/boards';
import { configWith, type Config } from '../../hardware/config';
import type { LayoutName } from '../../hardware/layouts';
import { wiringPrelude } from '../../hardware/prelude';
import { writeWhole } from '../files';
import { dataPath, packagePath, sourcesIn } from '../paths';

/** All that a build reads or runs. */
const FOLDERS = ['firmware', 'hardware', 'sim', 'stored', 'tools'];

const digestOf = (parts: (string | Buffer)[]): string =>
  parts.reduce((hash, part) => hash.update(part).update('\0'), createHash('sha256')).digest('hex');

function digestOfSource(): string {
  const sources = ['package.json', ...FOLDERS.flatMap(sourcesIn)];
  return digestOf(sources.flatMap((path) => [path, readFileSync(packagePath(path))]));
}

/** A data folder that cannot be read or written costs only time. */
function attempt<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** The program without its wiring. */
export async function programFor(board: BoardName, layout: LayoutName): Promise<string> {
  const path = dataPath('builds', `${board}-${layout}.js`);
  const source = digestOfSource();
  const fileOf = (code: string): string => `// ${digestOf([source, board, layout, code])}\n${code}`;
  const kept = attempt(() => readFileSync(path, 'utf8')) ?? '';
  const keptCode = kept.slice(kept.indexOf('\n') + 1);
  if (kept === fileOf(keptCode)) return keptCode;

  const { buildProgram, checkSize } = await import('./firmware');
  const { code } = await buildProgram(board, layout);
  checkSize(board, wiringPrelude(configWith({ board, layout })) + code);
  // After a change, this process would still be running the tools that it started with.
  if (digestOfSource() === digestAtStart && source === digestAtStart) attempt(() => writeWhole(path, fileOf(code)));
  return code;
}

const digestAtStart = digestOfSource();

/** As `buildFirmware`. */
export async function firmwareFor(config: Config): Promise<string> {
  return wiringPrelude(config) + (await programFor(config.board, config.layout));
}
