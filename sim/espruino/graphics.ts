// Espruino's Graphics on a buffer, as far as the firmware uses it. Anything else is refused.
import { memoryOf } from './typed-arrays';

interface Options {
  buffer: unknown;
  msb?: boolean;
  vertical_byte?: boolean;
  interleavex?: boolean;
}

interface Image {
  width: number;
  height: number;
  bpp: number;
  transparent?: number;
  pixels: Uint8Array;
}

const bitAt = (bytes: Uint8Array, index: number): number => (bytes[index >> 3] >> (7 - (index & 7))) & 1;

function parseImage(source: unknown): Image {
  const fields = source as { width?: number; height: number; bpp?: number; buffer: unknown };
  if (fields.width !== undefined) {
    return { width: fields.width, height: fields.height, bpp: fields.bpp ?? 1, pixels: memoryOf(fields.buffer) };
  }
  const bytes = memoryOf(source);
  const [width, height, depth] = bytes;
  const isTransparent = depth & 0x80;
  const transparent = isTransparent ? bytes[3] : undefined;
  return { width, height, bpp: depth & 0x7f, transparent, pixels: bytes.subarray(isTransparent ? 4 : 3) };
}

function requireIntegers(...values: number[]): void {
  if (!values.every(Number.isInteger)) throw new TypeError(`Graphics was given ${values.join(', ')}`);
}

export class FakeGraphics {
  readonly #memory: Uint8Array;
  readonly #width: number;
  readonly #height: number;
  readonly #bpp: number;
  readonly #options: Options;
  #turn = { swap: false, invertX: false, invertY: false };
  #clip: number[];
  #font?: { bitmap: Uint8Array; first: number; widths: Uint8Array; height: number };

  constructor(width: number, height: number, bpp: number, options: Options) {
    this.#memory = memoryOf(options.buffer);
    if (bpp !== 1 && bpp !== 8) throw new RangeError(`Graphics of ${bpp} bits a pixel`);
    if (this.#memory.length * 8 < width * height * bpp)
      throw new RangeError('the buffer is too small for the Graphics');
    [this.#width, this.#height, this.#bpp, this.#options] = [width, height, bpp, options];
    this.#clip = [0, 0, width - 1, height - 1];
  }

  setRotation(quarterTurns: number, reflect = false): this {
    const swap = quarterTurns % 2 === 1;
    const invertX = (quarterTurns === 1 || quarterTurns === 2) !== (reflect && !swap);
    const invertY = quarterTurns >= 2 !== (reflect && swap);
    this.#turn = { swap, invertX, invertY };
    return this;
  }

  setClipRect(left: number, top: number, right: number, bottom: number): this {
    const xs = [this.#deviceX(left, top), this.#deviceX(right, bottom)];
    const ys = [this.#deviceY(left, top), this.#deviceY(right, bottom)];
    this.#clip = [
      Math.max(0, Math.min(...xs)),
      Math.max(0, Math.min(...ys)),
      Math.min(this.#width - 1, Math.max(...xs)),
      Math.min(this.#height - 1, Math.max(...ys)),
    ];
    return this;
  }

  setFontCustom(bitmap: string, first: number, widths: string, height: number): this {
    this.#font = { bitmap: memoryOf(bitmap), first, widths: memoryOf(widths), height };
    return this;
  }

  fillRect(left: number, top: number, right: number, bottom: number): this {
    return this.#paint(left, top, right, bottom, 1);
  }

  clearRect(left: number, top: number, right: number, bottom: number): this {
    return this.#paint(left, top, right, bottom, 0);
  }

  drawImage(source: unknown, left: number, top: number): this {
    const { width, height, bpp, transparent, pixels } = parseImage(source);
    requireIntegers(left, top, width, height);
    if (bpp !== this.#bpp || width < 1 || height < 1 || pixels.length * 8 < width * height * bpp) {
      throw new Error('Expecting valid Image');
    }
    for (let y = 0, index = 0; y < height; y++) {
      for (let x = 0; x < width; x++, index++) {
        const colour = bpp === 8 ? pixels[index] : bitAt(pixels, index);
        if (colour !== transparent) this.#setPixel(left + x, top + y, colour);
      }
    }
    return this;
  }

  drawString(text: string | number, left: number, top: number, isSolid = false): this {
    requireIntegers(left, top);
    const { bitmap, widths, height } = this.#font!;
    for (const glyph of this.#glyphs(`${text}`)) {
      const start = widths.subarray(0, glyph).reduce((sum, width) => sum + width * height, 0);
      for (let bit = 0; bit < widths[glyph] * height; bit++) {
        const colour = bitAt(bitmap, start + bit);
        if (colour || isSolid) this.#setPixel(left + Math.floor(bit / height), top + (bit % height), colour);
      }
      left += widths[glyph];
    }
    return this;
  }

  stringWidth(text: string): number {
    return this.#glyphs(text).reduce((sum, glyph) => sum + this.#font!.widths[glyph], 0);
  }

  #glyphs(text: string): number[] {
    const glyphs = [...text].map((character) => character.charCodeAt(0) - this.#font!.first);
    if (!glyphs.every((glyph) => this.#font!.widths[glyph])) throw new RangeError(`the font cannot show "${text}"`);
    return glyphs;
  }

  #paint(left: number, top: number, right: number, bottom: number, colour: number): this {
    requireIntegers(left, top, right, bottom);
    if (right < left || bottom < top) throw new RangeError('a rectangle inside out');
    for (let y = top; y <= bottom; y++) for (let x = left; x <= right; x++) this.#setPixel(x, y, colour);
    return this;
  }

  #deviceX(x: number, y: number): number {
    const along = this.#turn.swap ? y : x;
    return this.#turn.invertX ? this.#width - 1 - along : along;
  }

  #deviceY(x: number, y: number): number {
    const down = this.#turn.swap ? x : y;
    return this.#turn.invertY ? this.#height - 1 - down : down;
  }

  #setPixel(userX: number, userY: number, colour: number): void {
    const x = this.#deviceX(userX, userY);
    const y = this.#deviceY(userX, userY);
    const clip = this.#clip;
    if (x < clip[0] || y < clip[1] || x > clip[2] || y > clip[3]) return;

    const index = this.#pixelIndex(x, y);
    if (this.#bpp === 8) {
      this.#memory[index] = colour;
    } else {
      const bit = this.#options.msb === false ? 1 << (index & 7) : 0x80 >> (index & 7);
      this.#memory[index >> 3] = colour ? this.#memory[index >> 3] | bit : this.#memory[index >> 3] & ~bit;
    }
  }

  #pixelIndex(x: number, y: number): number {
    const half = this.#height >> 1;
    if (this.#options.interleavex) return 2 * (x + (y % half) * this.#width) + (y >= half ? 1 : 0);
    if (this.#options.vertical_byte) return 8 * (x + (y >> 3) * this.#width) + (y & 7);
    return x + y * this.#width;
  }
}
