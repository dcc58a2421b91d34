/** This is the first version in which a Graphics can be given its own buffer. */
export const OLDEST_ESPRUINO = '2v25';
export const TESTED_ESPRUINO = '2v28';

function versionNumber(version: string): number {
  const [, major, minor] = /^(\d+)v(\d+)/.exec(version) ?? [];
  return 1000 * Number(major) + Number(minor);
}

export function isOlder(version: string, than: string): boolean {
  return !(versionNumber(version) >= versionNumber(than));
}
