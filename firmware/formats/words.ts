// Flash holds words of 32 bits, and is read and written as bytes. Both of these are views, not copies.

export function wordsOf(bytes: Uint8Array): Int32Array {
  return new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length >> 2);
}

export function bytesOf(words: Int32Array): Uint8Array {
  return new Uint8Array(words.buffer, words.byteOffset, 4 * words.length);
}

/** The CRC-32 of any bytes that end in their own CRC-32. */
export const CRC32_RESIDUE = 0x2144df1c;
