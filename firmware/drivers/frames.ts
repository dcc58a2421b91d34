// Turns the picture into the eight SPI frames that carry it, by native calls alone. The build plans how.
import { picture } from './canvas';
import { CHIPS, COLUMNS, REGISTERS_ARE_ROWS, REPACKS, STRIPS, WORDS } from './display.baked';

const STRIP_BYTES = 32;

/** Frame n is one latch: column n of every module, or row n where registers are rows. */
export const frames: Uint8Array[] = [];
for (let frame = 0; frame < 8; frame++) frames.push(new Uint8Array(WORDS.buffer, 2 * CHIPS * frame, 2 * CHIPS));

/** Redraws a strip's bits in the order that its modules want them. */
function repacker(bits: Uint8Array, values: Uint8Array, msb: number): () => void {
  const image = { width: 32, height: 8, buffer: bits };
  const graphics = Graphics.createArrayBuffer(32, 8, 1, {
    buffer: values,
    msb: msb > 0,
    vertical_byte: REGISTERS_ARE_ROWS,
  });
  return () => graphics.drawImage(image, 0, 0);
}

/**
 * With `interleavex`, the top half of a byte-a-pixel image is a buffer's even bytes and the bottom half its odd ones.
 * So one `drawImage` into the bottom half sets the values of a strip's words, and leaves their registers be.
 */
function stripEncoder(strip: number): () => void {
  const [rotation, reflect, x, y, msb] = STRIPS[strip];
  const bits = new Uint8Array(picture.buffer, strip * STRIP_BYTES, STRIP_BYTES);
  const values = REPACKS ? new Uint8Array(STRIP_BYTES) : bits;
  const repack = REPACKS ? repacker(bits, values, msb) : undefined;
  const image = { width: REGISTERS_ARE_ROWS ? 8 : 4, height: REGISTERS_ARE_ROWS ? 4 : 8, bpp: 8, buffer: values };
  const words = Graphics.createArrayBuffer(CHIPS, 16, 8, { buffer: WORDS.buffer, interleavex: true });
  const draw = words.drawImage.bind(words.setRotation(rotation, reflect > 0));
  return () => {
    if (REPACKS) repack!();
    draw(image, x, y);
  };
}

const encodeLeft = stripEncoder(0);
const encodeRight = COLUMNS > 8 ? stripEncoder(1) : undefined;

/** Brings the frames up to date with the columns from `left` up to but not including `end`. */
export function encodeColumns(left: number, end: number): void {
  if (COLUMNS === 8 || left < 8) encodeLeft();
  if (COLUMNS > 8 && end > 8) encodeRight!();
}
