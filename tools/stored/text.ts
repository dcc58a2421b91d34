import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

/** A text file's contents. A byte order mark, which Notepad may write, decides between UTF-8 and UTF-16. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes, 'utf-8');
}

/** Spells out what a terminal would obey, or would reorder a line for. Line feeds stay. */
export function printable(text: string): string {
  return text.replace(
    /(?!\n)[\p{Cc}\p{Bidi_Control}]/gu,
    (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}
