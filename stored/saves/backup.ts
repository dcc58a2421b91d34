// Saves as a JSON file: a backup, and how the simulator keeps its own. docs/saves.md has the format.
import { z } from 'zod';
import { BLANK_CELL, MOST_ENTRY_BYTES, SAVE_VERSION } from '../../firmware/drivers/files.baked';
import { base64Of, bytesOfBase64, textOfBytes } from '../bytes';
import { checked, checkFileSize, formatJsonFile, longList, parseJsonFile } from '../json-file';
import { isReplayKey, type Saves } from './bank';

const FORMAT = 'brickfall-saves';
const LIMIT_BYTES = 4 * 2 ** 20;
/** As many as a bank's directory takes. */
const MOST_ENTRIES = 256;

const entry = z.tuple([z.int().min(1).max(0xffff), z.base64()]);

export const checkBackupSize = (bytes: number): void => checkFileSize(bytes, LIMIT_BYTES, 'backup');

export function parseBackup(bytes: Uint8Array): Saves {
  const file = parseJsonFile(bytes, FORMAT, 'backup', SAVE_VERSION);
  const { entries } = checked(z.object({ entries: longList }), file);
  if (entries.length > MOST_ENTRIES) throw new Error(`entries: there can be ${MOST_ENTRIES} at most`);
  const saves: Saves = new Map();
  entries.forEach((item, at) => {
    const [key, text] = checked(entry, item, ['entries', at]);
    const value = bytesOfBase64(text);
    const isTooLong = value.length > MOST_ENTRY_BYTES && !isReplayKey(key);
    if (saves.has(key) || !value.length || value.length % 4 || isTooLong || textOfBytes(value).includes(BLANK_CELL)) {
      throw new Error(`entries[${at}] is damaged`);
    }
    saves.set(key, value);
  });
  return saves;
}

export function formatBackup(saves: Saves): string {
  const entries = [...saves].sort(([a], [b]) => a - b).map(([key, value]) => [key, base64Of(value)]);
  return formatJsonFile({ format: FORMAT, version: SAVE_VERSION }, 'entries', entries);
}
