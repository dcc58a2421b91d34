// Turns the picture into the eight SPI frames that carry it, using only native calls. hardware/frame-plan.ts works out
// the plan.
import { picture } from './canvas';
import { CHIPS, ROWS } from './display.baked';

const STRIP_BYTES = 32;
type StripPlan = (typeof wiring.strips)[number];

export const { registersAreRows } = wiring;
const { repacks } = wiring;

/** Frame n is one SPI transfer. It has column n of every module, or row n if the modules' registers are rows. */
export const frames: Uint8Array[] = [];
for (let frame = 0; frame < 8; frame++) frames.push(new Uint8Array(wiring.words.buffer, 2 * CHIPS * frame, 2 * CHIPS));

/** Some modules need a strip's bits in another order. Calling `draw` with `bits` writes them to `buffer` in that order. */
function repackerOf(bits: Uint8Array, buffer: Uint8Array, msb: boolean) {
  const packer = Graphics.createArrayBuffer(32, 8, 1, { buffer, msb, vertical_byte: registersAreRows });
  return { draw: packer.drawImage.bind(packer), bits: { width: 32, height: 8, buffer: bits } };
}

/** Prepares what it takes to copy a strip, which is eight columns of the display, into the frames. */
function stripOf(plan: StripPlan, place: number) {
  const bits = new Uint8Array(picture.buffer, place * STRIP_BYTES, STRIP_BYTES);
  const buffer = repacks ? new Uint8Array(STRIP_BYTES) : bits;
  // With `interleavex`, the top half of a byte-a-pixel image is a buffer's even bytes and the bottom half its odd ones.
  // So one `drawImage` into the bottom half sets the values of a strip's words, and leaves their registers be.
  const words = Graphics.createArrayBuffer(CHIPS, 16, 8, { buffer: wiring.words.buffer, interleavex: true });
  // A short strip's image would reach into its neighbour's words.
  words.setClipRect(plan.firstWord, 8, plan.firstWord + ROWS / 8 - 1, 15).setRotation(plan.rotation, plan.reflect);
  const bytes = { width: registersAreRows ? 8 : 4, height: registersAreRows ? 4 : 8, bpp: 8, buffer };
  const repacker = repacks ? repackerOf(bits, buffer, plan.msbFirst) : undefined;
  return { spread: words.drawImage.bind(words), bytes, x: plan.x, y: plan.y, repacker };
}

const strips = wiring.strips.map(stripOf);

/** Brings the frames up to date with the columns from `left` up to but not including `end`. */
export function encodeColumns(left: number, end: number): void {
  for (let place = left >> 3; 8 * place < end; place++) {
    const strip = strips[place];
    if (repacks) strip.repacker!.draw(strip.repacker!.bits, 0, 0);
    strip.spread(strip.bytes, strip.x, strip.y);
  }
}
