import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

/** A text file's contents. A byte order mark, which Notepad may write, decides between UTF-8 and UTF-16. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes, 'utf-8');
}
