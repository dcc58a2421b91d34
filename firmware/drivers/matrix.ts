// The MAX7219 chain. One write is one latch, with a word for every chip.
import { min } from '../math';
import { picture } from './canvas';
import { CHIPS, COLUMNS, MAX_INTENSITY, REGISTERS_ARE_ROWS } from './display.baked';
import { encodeColumns, frames } from './frames';
import { CHIP_SELECT, MOSI, SCK, SPI } from './pins.baked';

const enum Register {
  Decode = 9,
  Intensity = 10,
  ScanLimit = 11,
  Awake = 12,
  Test = 15,
}

const chipSelect = CHIP_SELECT;
const send = SPI.write.bind(SPI);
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

/** The chips wake last, so that junk left in them by a loss of power is never shown. */
export function refreshMatrix(): void {
  send(testOff, chipSelect);
  send(noDecoding, chipSelect);
  send(scanAll, chipSelect);
  send(intensity, chipSelect);
  for (let frame = 0; frame < 8; frame++) send(frames[frame], chipSelect);
  send(awake, chipSelect);
}

export function shutDownMatrix(): void {
  send(toEveryChip(Register.Awake, 0), chipSelect);
  // Test mode overrides shutdown.
  send(testOff, chipSelect);
}

export function startMatrix(): void {
  digitalWrite(chipSelect, 1);
  SPI.setup({ sck: SCK, mosi: MOSI, baud: 4000000 });
  shutDownMatrix();
}

export function setIntensity(level: number): void {
  intensity = toEveryChip(Register.Intensity, min(level, MAX_INTENSITY));
  send(intensity, chipSelect);
}

/** Sends what has changed in the columns from `x` up to but not including `end`. The others must not have changed. */
export function showColumns(x: number, end: number): void {
  encodeColumns(x, end);
  if (REGISTERS_ARE_ROWS) {
    let changedRows = 0;
    do changedRows |= picture[x] ^ shown[x];
    while (++x < end);
    changedRows |= changedRows >> 16;
    changedRows = (changedRows | (changedRows >> 8)) & 255;
    for (let frame = 0; changedRows; changedRows >>= 1, frame++) if (changedRows & 1) send(frames[frame], chipSelect);
  } else {
    do if (picture[x] !== shown[x]) send(frames[COLUMNS > 8 ? x & 7 : x], chipSelect);
    while (++x < end);
  }
  rememberShown(picture);
}

/** Sends what has changed anywhere. */
export function showPicture(): void {
  if (REGISTERS_ARE_ROWS || COLUMNS === 8) {
    showColumns(0, COLUMNS);
  } else {
    encodeColumns(0, COLUMNS);
    let x = 0;
    do if (picture[x] !== shown[x] || picture[x + 8] !== shown[x + 8]) send(frames[x], chipSelect);
    while (++x < 8);
    rememberShown(picture);
  }
}
