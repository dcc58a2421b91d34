// Keeps the last build for each board and layout, so that the compiler is not even loaded while nothing has changed.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { setFlagsFromString } from 'node:v8';
import type { BoardName } from '../../hardware/boards';
import { configWith, type Config } from '../../hardware/config';
import type { LayoutName } from '../../hardware/layouts';
import { wiringPrelude } from '../../hardware/prelude';
import { withPrelude, type Built } from '../board/stack-trace';
import { writeWhole } from '../files';
import { dataPath, packagePath, sourcesIn } from '../paths';

/** A build reads or runs files in these folders. */
const FOLDERS = ['firmware', 'hardware', 'sim', 'tools'];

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

const digestAtStart = digestOfSource();

/** The program without its wiring. */
export async function programFor(board: BoardName, layout: LayoutName): Promise<Built> {
  const path = dataPath('builds', `${board}-${layout}.json`);
  const source = digestOfSource();
  const fileOf = (built: Built): string =>
    JSON.stringify([digestOf([source, board, layout, JSON.stringify(built)]), built]);
  const kept = attempt(() => {
    const text = readFileSync(path, 'utf8');
    const [, built] = JSON.parse(text) as [string, Built];
    return text === fileOf(built) ? built : undefined;
  });
  if (kept) return kept;

  // A build is over before Node's most thorough optimising has paid for itself. An emulator, which may follow, needs it.
  setFlagsFromString('--no-turbo-inlining');
  const { buildProgram, checkSize } = await import('./firmware');
  const built = await buildProgram(board, layout).finally(() => setFlagsFromString('--turbo-inlining'));
  checkSize(board, wiringPrelude(configWith({ board, layout })) + built.code);
  // If the source has changed, this process is still running the old tools, so its build must not be kept.
  if (digestOfSource() === digestAtStart && source === digestAtStart) attempt(() => writeWhole(path, fileOf(built)));
  return built;
}

export async function markedFirmwareFor(config: Config): Promise<Built> {
  return withPrelude(config, await programFor(config.board, config.layout));
}

/** Does what `buildFirmware` does, but uses the cache. */
export async function firmwareFor(config: Config): Promise<string> {
  return (await markedFirmwareFor(config)).code;
}
