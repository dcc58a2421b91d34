// Saves as a JSON file: a backup, and how the simulator keeps its own. docs/formats.md has the format.
import { z } from 'zod';
import { isPausedKey, isReplayKey } from '../../../firmware/formats/keys';
import { CELL_BYTES, MOST_ENTRIES } from '../../../firmware/saves/log';
import { MOST_VALUE_BYTES } from '../../../firmware/saves/saves';
import { base64Of, bytesOfBase64, textOfBytes } from '../bytes';
import { checked, checkFileSize, formatJsonFile, longList, parseJsonFile } from '../json-file';
import type { Saves } from './bank';

export const BACKUP_FORMAT = 'brickfall-saves';
const LIMIT_BYTES = 4 * 2 ** 20;
const VERSION = 3;
/** A value must not contain this, as it would be taken for the end of the log. */
const BLANK_CELL = '\xff'.repeat(CELL_BYTES);

const entry = z.tuple([z.int().min(1).max(0xffff), z.base64()]);

export const checkBackupSize = (bytes: number): void => checkFileSize(bytes, LIMIT_BYTES, 'backup');

export function parseBackup(bytes: Uint8Array): Saves {
  const file = parseJsonFile(bytes, BACKUP_FORMAT, 'backup', VERSION);
  const { entries } = checked(z.object({ entries: longList }), file);
  if (entries.length > MOST_ENTRIES) throw new Error(`entries: there can be ${MOST_ENTRIES} at most`);
  const saves: Saves = new Map();
  entries.forEach((item, at) => {
    const [key, text] = checked(entry, item, ['entries', at]);
    const value = bytesOfBase64(text);
    const isTooLong = value.length > MOST_VALUE_BYTES && !isReplayKey(key) && !isPausedKey(key);
    if (saves.has(key) || !value.length || value.length % 4 || isTooLong || textOfBytes(value).includes(BLANK_CELL)) {
      throw new Error(`entries[${at}] is damaged`);
    }
    saves.set(key, value);
  });
  return saves;
}

export function formatBackup(saves: Saves): string {
  const entries = [...saves].sort(([a], [b]) => a - b).map(([key, value]) => [key, base64Of(value)]);
  return formatJsonFile({ format: BACKUP_FORMAT, version: VERSION }, 'entries', entries);
}
