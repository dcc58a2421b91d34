// Turns the picture into the eight SPI frames that carry it, by native calls alone. The prelude has the plan.
import { picture } from './canvas';
import { CHIPS, COLUMNS, ROWS } from './display.baked';

const STRIP_BYTES = 32;

export const registersAreRows = wiring.registersAreRows;

/** Frame n is one latch: column n of every module, or row n where registers are rows. */
export const frames: Uint8Array[] = [];
for (let frame = 0; frame < 8; frame++) frames.push(new Uint8Array(wiring.words.buffer, 2 * CHIPS * frame, 2 * CHIPS));

/** A strip's bits, redrawn in the order that its modules want them. The strips take turns with it. */
const repacked = wiring.repacks && new Uint8Array(STRIP_BYTES);

function stripBits(strip: number): Uint8Array {
  return new Uint8Array(picture.buffer, strip * STRIP_BYTES, STRIP_BYTES);
}

function repacker(strip: number): Graphics['drawImage'] {
  const { msbFirst } = wiring.strips[strip];
  const options = { buffer: repacked as Uint8Array, msb: msbFirst, vertical_byte: registersAreRows };
  const graphics = Graphics.createArrayBuffer(32, 8, 1, options);
  return graphics.drawImage.bind(graphics);
}

/**
 * With `interleavex`, the top half of a byte-a-pixel image is a buffer's even bytes and the bottom half its odd ones.
 * So one `drawImage` into the bottom half sets the values of a strip's words, and leaves their registers be.
 */
function spreader(strip: number): Graphics['drawImage'] {
  const { rotation, reflect, firstWord } = wiring.strips[strip];
  const words = Graphics.createArrayBuffer(CHIPS, 16, 8, { buffer: wiring.words.buffer, interleavex: true });
  // A short strip's image would reach into its neighbour's words.
  if (COLUMNS > 8 && ROWS < 32) words.setClipRect(firstWord, 8, firstWord + ROWS / 8 - 1, 15);
  return words.drawImage.bind(words.setRotation(rotation, reflect));
}

function bitsImage(strip: number): Image {
  return { width: 32, height: 8, buffer: stripBits(strip) };
}

function bytesImage(strip: number): Image {
  const buffer = repacked || stripBits(strip);
  return { width: registersAreRows ? 8 : 4, height: registersAreRows ? 4 : 8, bpp: 8, buffer };
}

const repackLeft = repacked && repacker(0);
const leftBits = repacked && bitsImage(0);
const spreadLeft = spreader(0);
const leftBytes = bytesImage(0);
const leftX = wiring.strips[0].x;
const leftY = wiring.strips[0].y;

const repackRight = COLUMNS > 8 && repacked && repacker(1);
const rightBits = COLUMNS > 8 && repacked && bitsImage(1);
const spreadRight = COLUMNS > 8 && spreader(1);
const rightBytes = COLUMNS > 8 && bytesImage(1);
const rightX = COLUMNS > 8 ? wiring.strips[1].x : 0;
const rightY = COLUMNS > 8 ? wiring.strips[1].y : 0;

// The plan has done its work, and memory is short.
wiring.strips = [];

/** Brings the frames up to date with the columns from `left` up to but not including `end`. */
export function encodeColumns(left: number, end: number): void {
  if (COLUMNS === 8 || left < 8) {
    if (repackLeft) repackLeft(leftBits as Image, 0, 0);
    spreadLeft(leftBytes, leftX, leftY);
  }
  if (end > 8 && spreadRight) {
    if (repackRight) repackRight(rightBits as Image, 0, 0);
    spreadRight(rightBytes as Image, rightX, rightY);
  }
}
