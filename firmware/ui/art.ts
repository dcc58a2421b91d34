// Pictures drawn in text, packed for Espruino's Graphics. Only baked modules use this.

/** Eight to a character, the first one highest. */
export function packBits(bits: boolean[]): string {
  let packed = '';
  for (let at = 0; at < bits.length; at += 8) {
    packed += String.fromCharCode(bits.slice(at, at + 8).reduce((byte, bit, place) => byte | (+bit << (7 - place)), 0));
  }
  return packed;
}

/** An image in which `#` is lit and the rest is transparent. */
export function imageOf(rows: string[]): string {
  const ONE_BIT_WITH_TRANSPARENCY = 0x81;
  const header = String.fromCharCode(rows[0].length, rows.length, ONE_BIT_WITH_TRANSPARENCY, 0);
  return header + packBits([...rows.join('')].map((cell) => cell === '#'));
}
