// The files that the installer keeps for a board, in the browser's local storage.
import { base64Of, bytesOfBase64 } from '../../tools/stored/bytes';
import { download } from '../dom';
import type { Folder, Host } from '../../tools/board/host';

/** Files that the browser's storage has refused. They are kept only until the page is left. */
const unstored = new Map<string, string>();

const bytesOf = (contents: string | Uint8Array): Uint8Array =>
  typeof contents === 'string' ? new TextEncoder().encode(contents) : contents;

function stored(): Record<string, string> {
  try {
    return { ...localStorage };
  } catch {
    return {};
  }
}

/** If the storage is blocked or full, a file for which `isPrecious` is true is downloaded instead. */
export function browserFolder(board: string, isPrecious: (name: string) => boolean, log: Host['log']): Folder {
  const prefix = `brickfall:boards/${board}/`;
  const all = (): Record<string, string> => ({ ...stored(), ...Object.fromEntries(unstored) });
  return {
    names: () => Object.keys(all()).flatMap((key) => (key.startsWith(prefix) ? key.slice(prefix.length) : [])),
    read: (name) => (prefix + name in all() ? bytesOfBase64(all()[prefix + name]) : undefined),
    write(name, contents) {
      const text = base64Of(bytesOf(contents));
      try {
        localStorage.setItem(prefix + name, text);
        unstored.delete(prefix + name);
      } catch {
        unstored.set(prefix + name, text);
        if (!isPrecious(name)) return;
        download(name, contents);
        log(`The browser's storage is blocked or full, so ${name} is in your downloads. Keep it.`);
      }
    },
    remove(name) {
      unstored.delete(prefix + name);
      if (prefix + name in stored()) localStorage.removeItem(prefix + name);
    },
    placeOf: (name) => `${name} in this browser`,
  };
}

const passing = new Map<string, Map<string, Uint8Array>>();

/** A folder in memory, which is gone once the page is left. */
export function temporaryFolder(board: string): Folder {
  const files = passing.get(board) ?? new Map<string, Uint8Array>();
  passing.set(board, files);
  return {
    names: () => [...files.keys()],
    read: (name) => files.get(name),
    write: (name, contents) => void files.set(name, bytesOf(contents)),
    remove: (name) => void files.delete(name),
    placeOf: (name) => `${name} on this page`,
  };
}
