// Bytes that end in their own CRC-32, as the saves and the link's frames do.
import { CRC_OF_SOUND_RECORD } from '../formats/words';

export function isSealed(bytes: Uint8Array | string): boolean {
  return E.CRC32(bytes) === CRC_OF_SOUND_RECORD;
}

/** Puts the checksum of three words into the fourth. */
export function seal(bytes: Uint8Array): void {
  new Int32Array(bytes.buffer)[3] = E.CRC32(bytes.subarray(0, 12));
}

export function bytesOfText(text: string): Uint8Array {
  return E.toUint8Array(text);
}
