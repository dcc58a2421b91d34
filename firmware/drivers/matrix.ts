// Drives the chain of MAX7219 chips. Each transfer has one 16-bit word for every chip, and is latched when chip select
// rises.
import { min } from '../math';
import { isTransposed, picture } from './canvas';
import { CHIPS, COLUMNS } from './display.baked';
import { encodeColumns, frames, registersAreRows } from './frames';

const enum Register {
  Decode = 9,
  Intensity = 10,
  ScanLimit = 11,
  Awake = 12,
  Test = 15,
}

const chipSelect = wiring.cs;
const send = wiring.spi.write.bind(wiring.spi);
const shown = new Int32Array(COLUMNS);
const rememberShown = shown.set.bind(shown);

function toEveryChip(register: Register, value: number): ArrayBuffer {
  return new Uint16Array(CHIPS).fill(register | (value << 8)).buffer;
}

const testOff = toEveryChip(Register.Test, 0);
const noDecoding = toEveryChip(Register.Decode, 0);
const scanAll = toEveryChip(Register.ScanLimit, 7);
const awake = toEveryChip(Register.Awake, 1);
let intensity = toEveryChip(Register.Intensity, 0);

/** `write` runs a callback among its data once the bytes before it are out. One write takes half as long as eight. */
const latch = [{ callback: chipSelect.set.bind(chipSelect) }, { callback: chipSelect.reset.bind(chipSelect) }];
const everyFrame: SpiData[] = [frames[0]];
for (let frame = 1; frame < 8; frame++) everyFrame.push(latch, frames[frame]);

/** The chips wake last, so that junk left in them by a loss of power is never shown. */
export function refreshMatrix(): void {
  send(testOff, chipSelect);
  send(noDecoding, chipSelect);
  send(scanAll, chipSelect);
  send(intensity, chipSelect);
  send(everyFrame, chipSelect);
  send(awake, chipSelect);
}

export function shutDownMatrix(): void {
  send(toEveryChip(Register.Awake, 0), chipSelect);
  // Test mode overrides shutdown.
  send(testOff, chipSelect);
}

export function startMatrix(): void {
  digitalWrite(chipSelect, 1);
  wiring.spi.setup({ sck: wiring.sck, mosi: wiring.mosi, baud: 4000000 });
  shutDownMatrix();
}

/** The highest intensity that the power supply can feed. */
export const highestIntensity = wiring.maxIntensity;

export function setIntensity(level: number): void {
  intensity = toEveryChip(Register.Intensity, min(level, highestIntensity));
  send(intensity, chipSelect);
}

/** Frame n carries column n of each strip. */
function sendChangedColumns(left: number, end: number): void {
  for (let x = left; x < end && x < left + 8; x++) {
    if (picture[x] !== shown[x] || (COLUMNS > 8 && picture[x ^ 8] !== shown[x ^ 8])) send(frames[x & 7], chipSelect);
  }
}

/** Frame n carries row n of each module. */
function sendChangedRows(left: number, end: number): void {
  let changed = 0;
  for (let x = left; x < end; x++) changed |= picture[x] ^ shown[x];
  changed |= (changed >>> 8) | (changed >>> 16) | (changed >>> 24);
  for (let frame = 0; frame < 8; frame++) if ((changed >> frame) & 1) send(frames[frame], chipSelect);
}

/** Sends what has changed in the columns from `left` up to but not including `end`. The others must be as they were. */
export function showColumns(left: number, end: number): void {
  if (isTransposed) {
    left = 0;
    end = COLUMNS;
  }
  encodeColumns(left, end);
  if (registersAreRows) sendChangedRows(left, end);
  else sendChangedColumns(left, end);
  rememberShown(picture);
}
