// Turns the picture into the eight SPI frames that carry it, by native calls alone. The build plans how.
import { picture } from './canvas';
import { CHIPS, COLUMNS, REGISTERS_ARE_ROWS, REPACKS, STRIPS, STRIPS_MSB_FIRST, WORDS } from './display.baked';

const STRIP_BYTES = 32;

/** Frame n is one latch: column n of every module, or row n where registers are rows. */
export const frames: Uint8Array[] = [];
for (let frame = 0; frame < 8; frame++) frames.push(new Uint8Array(WORDS.buffer, 2 * CHIPS * frame, 2 * CHIPS));

/** A function that makes this one call. It keeps no more alive than it needs, as memory is short. */
function drawing(draw: Graphics['drawImage'], image: Image, x: number, y: number): () => void {
  return () => draw(image, x, y);
}

function stripBits(strip: number): Uint8Array {
  return new Uint8Array(picture.buffer, strip * STRIP_BYTES, STRIP_BYTES);
}

/** A strip's bits, redrawn in the order that its modules want them. The strips take turns with it. */
const repacked = REPACKS ? new Uint8Array(STRIP_BYTES) : undefined;

function stripRepacker(strip: number): () => void {
  const options = { buffer: repacked!, msb: STRIPS_MSB_FIRST[strip], vertical_byte: REGISTERS_ARE_ROWS };
  const graphics = Graphics.createArrayBuffer(32, 8, 1, options);
  return drawing(graphics.drawImage.bind(graphics), { width: 32, height: 8, buffer: stripBits(strip) }, 0, 0);
}

/**
 * With `interleavex`, the top half of a byte-a-pixel image is a buffer's even bytes and the bottom half its odd ones.
 * So one `drawImage` into the bottom half sets the values of a strip's words, and leaves their registers be.
 */
function stripSpreader(strip: number): () => void {
  const [rotation, reflect, x, y] = STRIPS[strip];
  const buffer = REPACKS ? repacked! : stripBits(strip);
  const image = { width: REGISTERS_ARE_ROWS ? 8 : 4, height: REGISTERS_ARE_ROWS ? 4 : 8, bpp: 8, buffer };
  const words = Graphics.createArrayBuffer(CHIPS, 16, 8, { buffer: WORDS.buffer, interleavex: true });
  return drawing(words.drawImage.bind(words.setRotation(rotation, reflect > 0)), image, x, y);
}

const repackLeft = REPACKS ? stripRepacker(0) : undefined;
const repackRight = REPACKS && COLUMNS > 8 ? stripRepacker(1) : undefined;
const spreadLeft = stripSpreader(0);
const spreadRight = COLUMNS > 8 ? stripSpreader(1) : undefined;

/** Brings the frames up to date with the columns from `left` up to but not including `end`. */
export function encodeColumns(left: number, end: number): void {
  if (COLUMNS === 8 || left < 8) {
    if (REPACKS) repackLeft!();
    spreadLeft();
  }
  if (COLUMNS > 8 && end > 8) {
    if (REPACKS) repackRight!();
    spreadRight!();
  }
}
