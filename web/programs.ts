import type { Config } from '../hardware/config';
import { wiringPrelude } from '../hardware/prelude';
import { BUILD_FAILED, programPath } from './protocol';

export async function fetchProgram(path: string): Promise<string> {
  const response = await fetch(path).catch(() => {
    throw new Error(`The firmware could not be loaded: the server does not answer for ${path}.`);
  });
  const text = await response.text();
  if (response.status === BUILD_FAILED) throw new Error(`The firmware could not be built.\n${text}`);
  // Some hosts answer for a missing file with a page.
  if (!response.ok || text.trimStart().startsWith('<')) {
    throw new Error(`The file ${path} is missing. Put the whole folder on the web host.`);
  }
  return text;
}

export async function fetchFirmware(config: Config): Promise<string> {
  return wiringPrelude(config) + (await fetchProgram(programPath(config.board, config.layout)));
}
