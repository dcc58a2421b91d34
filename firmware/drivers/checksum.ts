// Bytes that end in their own CRC-32, as the saves and the link's frames do.
import { CRC_OF_SOUND_RECORD } from './files.baked';

export function isSealed(bytes: Uint8Array | string): boolean {
  return E.CRC32(bytes) === CRC_OF_SOUND_RECORD;
}

export function textOfWords(words: number[]): string {
  return E.toString(new Uint8Array(new Int32Array(words).buffer));
}

export function sealed(bytes: Uint8Array): string {
  return E.toString(bytes, textOfWords([E.CRC32(bytes)]));
}

export function bytesOfText(text: string): Uint8Array {
  return E.toUint8Array(text);
}
