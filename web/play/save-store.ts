// The page's saves, in the browser's local storage.
import { FORMAT_1_FILES } from '../../tools/stored/old/saves-1';
import type { SaveStore } from '../../sim/save-keeper';

const KEY = 'brickfall:saves';

function inStorage<Result>(work: (storage: Storage) => Result): Result {
  try {
    return work(localStorage);
  } catch (error) {
    const isFull = (error as Error).name === 'QuotaExceededError';
    throw new Error(
      isFull ? "the browser's storage for this page is full." : 'the browser blocks storage for this page.',
      {
        cause: error,
      },
    );
  }
}

export const browserStore: SaveStore = {
  read() {
    const text = inStorage((storage) => storage.getItem(KEY));
    return text === null ? undefined : new TextEncoder().encode(text);
  },
  write: (text) => inStorage((storage) => storage.setItem(KEY, text)),
  setAside: () =>
    inStorage((storage) => {
      const aside = `${KEY}-damaged-${Date.now()}`;
      storage.setItem(aside, storage.getItem(KEY)!);
      storage.removeItem(KEY);
      return `"${aside}" in the browser's local storage`;
    }),
  oldFiles: () =>
    inStorage((storage) =>
      Object.fromEntries(FORMAT_1_FILES.map((name) => [name, storage.getItem(`brickfall:${name}`) ?? ''])),
    ),
};

/** What is remembered here also holds without storage, until the page is left. The saves' warning tells of that. */
const notes = new Map<string, string>();

export function remember(name: string, value: string): void {
  try {
    localStorage.setItem(`brickfall:${name}`, value);
  } catch {
    notes.set(name, value);
  }
}

export function recall(name: string): string | null {
  try {
    return notes.get(name) ?? localStorage.getItem(`brickfall:${name}`);
  } catch {
    return null;
  }
}

export function rememberChoice(box: HTMLInputElement): void {
  box.checked = recall(box.id) === 'true';
  box.addEventListener('change', () => remember(box.id, `${box.checked}`));
}
