/// <reference types="vite/client" />
import type { Config } from '../hardware/config';
import { wiringPrelude } from '../hardware/prelude';
import { BuildUnreachable } from '../tools/board/host';
import { withPrelude, type Built } from '../tools/board/stack-trace';
import { BUILD_FAILED, marksPath, plainPath, programPath, type PlainProgram } from './protocol';

export async function fetchText(path: string): Promise<string> {
  const response = await fetch(path).catch(() => {
    throw new BuildUnreachable(`The firmware could not be loaded: the server does not answer for ${path}.`);
  });
  const text = await response.text();
  if (response.status === BUILD_FAILED) throw new Error(`The firmware could not be built.\n${text}`);
  // Some hosts answer for a missing file with a page.
  if (!response.ok || text.trimStart().startsWith('<')) {
    throw new BuildUnreachable(`The file ${path} is missing. Put the whole folder on the web host.`);
  }
  return text;
}

/** Fetches the program to install on a board. */
export async function fetchFirmware(config: Config): Promise<Built> {
  const code = await fetchText(programPath(config.board, config.layout));
  return withPrelude(config, { code, marks: JSON.parse(await fetchText(marksPath(config.board, config.layout))) });
}

/** For the simulator: under `npm run web` the plain bundle, which is ready at once. */
export async function fetchPlayable(config: Config): Promise<PlainProgram> {
  const { board, layout } = config;
  const { code, places }: PlainProgram = import.meta.hot
    ? JSON.parse(await fetchText(plainPath(board, layout)))
    : { code: await fetchText(programPath(board, layout)), places: [] };
  return { code: wiringPrelude(config) + code, places };
}
