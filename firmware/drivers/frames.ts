// Turns the picture into the eight SPI frames that carry it, by native calls alone. The build plans how.
import { picture } from './canvas';
import {
  COLUMNS,
  REPACK_MSB_FIRST,
  REPACK_VERTICAL_BYTES,
  REPACKS,
  REVERSED,
  RUN_BYTES,
  RUNS,
  RUNS_PER_LATCH,
  WORDS,
} from './display.baked';

const STRIP_BYTES = 32;

/** Frame n holds column n of every module, or row n where registers are rows. It is a list of views of `WORDS`. */
export const frames: Uint8Array[][] = [];
for (let run = 0; run < 8 * RUNS_PER_LATCH; run++) {
  if (run % RUNS_PER_LATCH === 0) frames.push([]);
  frames[frames.length - 1].push(new Uint8Array(WORDS.buffer, RUNS[run], RUN_BYTES));
}

const values = REPACKS ? new ArrayBuffer(4 * COLUMNS) : picture.buffer;

// Seen as a byte-a-pixel image two pixels wide, `WORDS` has its registers in one column and its values in the other.
const wordGraphics = Graphics.createArrayBuffer(2, 4 * COLUMNS, 8, { buffer: WORDS.buffer });
if (REVERSED) wordGraphics.setRotation(2, true);
const drawOnWords = wordGraphics.drawImage.bind(wordGraphics);
const valueColumn = { width: 1, height: 4 * COLUMNS, bpp: 8, buffer: values };

function stripRepacker(strip: number): () => void {
  const image = { width: 32, height: 8, buffer: new Uint8Array(picture.buffer, strip * STRIP_BYTES, STRIP_BYTES) };
  const graphics = Graphics.createArrayBuffer(32, 8, 1, {
    buffer: new Uint8Array(values, strip * STRIP_BYTES, STRIP_BYTES),
    msb: REPACK_MSB_FIRST[strip],
    vertical_byte: REPACK_VERTICAL_BYTES,
  });
  return () => graphics.drawImage(image, 0, 0);
}

const repackLeft = REPACKS ? stripRepacker(0) : undefined;
const repackRight = REPACKS && COLUMNS > 8 ? stripRepacker(1) : undefined;

/** Brings the frames up to date with the columns from `left` up to but not including `end`. */
export function encodeColumns(left: number, end: number): void {
  if (REPACKS && left < 8) repackLeft!();
  if (REPACKS && COLUMNS > 8 && end > 8) repackRight!();
  drawOnWords(valueColumn, 1, 0);
}
