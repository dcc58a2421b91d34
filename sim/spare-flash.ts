// The flash outside Storage that each board offers. Among a board's files it goes by a name that no file can have.
import type { BoardName } from '../hardware/boards';
import type { Files } from './board';
import { textOfBytes } from '../stored/bytes';

export const BLANK = 0xff;
/** Storage takes names of 28 characters at most. */
export const SPARE_FLASH_FILE = 'the spare flash outside Storage';

export const SPARE_FLASH: Record<BoardName, { start: number; bytes: number; pageBytes: number }> = {
  pico: { start: 0x08060000, bytes: 128 * 1024, pageBytes: 128 * 1024 },
  wifi: { start: 0x08004000, bytes: 48 * 1024, pageBytes: 16 * 1024 },
  esp32: { start: 0x310000, bytes: 64 * 1024, pageBytes: 4096 },
  rp2040: { start: 0, bytes: 0, pageBytes: 4096 },
};

export function withoutBlankEnd(bytes: Uint8Array): Uint8Array {
  let end = bytes.length;
  while (bytes[end - 1] === BLANK) end--;
  return bytes.subarray(0, end);
}

/** Nothing while it is blank. */
export function spareFlashAsFiles(spare: Uint8Array): Files {
  const used = withoutBlankEnd(spare);
  return used.length ? { [SPARE_FLASH_FILE]: textOfBytes(used) } : {};
}
