// Turns the picture into the eight SPI frames that carry it, by native calls alone. The prelude has the plan.
import { picture } from './canvas';
import { CHIPS, COLUMNS, ROWS } from './display.baked';

const STRIP_BYTES = 32;

/** The places in a strip's plan. */
const enum Plan {
  Rotation,
  Reflect,
  X,
  Y,
  FirstWord,
  MsbFirst,
}

export const registersAreRows = wiring.registersAreRows;

/** Frame n is one latch: column n of every module, or row n where registers are rows. */
export const frames: Uint8Array[] = [];
for (let frame = 0; frame < 8; frame++) frames.push(new Uint8Array(wiring.words.buffer, 2 * CHIPS * frame, 2 * CHIPS));

const repacks = wiring.repacks;
/** The picture's bits, redrawn in the order that the modules want them. */
const repacked = repacks ? new Int32Array(COLUMNS) : picture;

function stripOf(layer: Int32Array, strip: number): Uint8Array {
  return new Uint8Array(layer.buffer, strip * STRIP_BYTES, STRIP_BYTES);
}

function repacker(strip: number): Graphics['drawImage'] {
  const msbFirst = wiring.strips[strip][Plan.MsbFirst];
  const options = { buffer: stripOf(repacked, strip), msb: msbFirst, vertical_byte: registersAreRows };
  const graphics = Graphics.createArrayBuffer(32, 8, 1, options);
  return graphics.drawImage.bind(graphics);
}

/**
 * With `interleavex`, the top half of a byte-a-pixel image is a buffer's even bytes and the bottom half its odd ones.
 * So one `drawImage` into the bottom half sets the values of a strip's words, and leaves their registers be.
 */
function spreader(strip: number): Graphics['drawImage'] {
  const plan = wiring.strips[strip];
  const words = Graphics.createArrayBuffer(CHIPS, 16, 8, { buffer: wiring.words.buffer, interleavex: true });
  // A short strip's image would reach into its neighbour's words.
  if (COLUMNS > 8 && ROWS < 32) words.setClipRect(plan[Plan.FirstWord], 8, plan[Plan.FirstWord] + ROWS / 8 - 1, 15);
  return words.drawImage.bind(words.setRotation(plan[Plan.Rotation], plan[Plan.Reflect]));
}

function bitsImage(strip: number): Image {
  return { width: 32, height: 8, buffer: stripOf(picture, strip) };
}

function bytesImage(strip: number): Image {
  const buffer = stripOf(repacked, strip);
  return { width: registersAreRows ? 8 : 4, height: registersAreRows ? 4 : 8, bpp: 8, buffer };
}

const repackLeft = repacks ? repacker(0) : undefined;
const leftBits = repacks ? bitsImage(0) : undefined;
const spreadLeft = spreader(0);
const leftBytes = bytesImage(0);
const leftX = wiring.strips[0][Plan.X];
const leftY = wiring.strips[0][Plan.Y];

const repackRight = COLUMNS > 8 && repacks ? repacker(1) : undefined;
const rightBits = COLUMNS > 8 && repacks ? bitsImage(1) : undefined;
const spreadRight = COLUMNS > 8 ? spreader(1) : undefined;
const rightBytes = COLUMNS > 8 ? bytesImage(1) : undefined;
const rightX = COLUMNS > 8 ? wiring.strips[1][Plan.X] : 0;
const rightY = COLUMNS > 8 ? wiring.strips[1][Plan.Y] : 0;

function repackColumns(left: number, end: number): void {
  if (COLUMNS === 8 || left < 8) repackLeft!(leftBits!, 0, 0);
  if (COLUMNS > 8 && end > 8) repackRight!(rightBits!, 0, 0);
}

export function encodePicture(): void {
  if (repacks) repackColumns(0, COLUMNS);
  spreadLeft(leftBytes, leftX, leftY);
  if (COLUMNS > 8) spreadRight!(rightBytes!, rightX, rightY);
}

/** Brings the frames up to date with the columns from `left` up to but not including `end`. */
export function encodeColumns(left: number, end: number): void {
  if (repacks) repackColumns(left, end);
  if (COLUMNS === 8 || left < 8) spreadLeft(leftBytes, leftX, leftY);
  if (COLUMNS > 8 && end > 8) spreadRight!(rightBytes!, rightX, rightY);
}
