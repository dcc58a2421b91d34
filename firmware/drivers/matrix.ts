// The MAX7219 chain. A latch has a word for every chip.
import { min } from '../math';
import { isTransposed, picture } from './canvas';
import { CHIPS, COLUMNS } from './display.baked';
import { encodeColumns, encodePicture, frames, registersAreRows } from './frames';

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

/** The most that the supply can feed. */
export const highestIntensity = wiring.maxIntensity;

export function setIntensity(level: number): void {
  intensity = toEveryChip(Register.Intensity, min(level, highestIntensity));
  send(intensity, chipSelect);
}

/** For a picture in which every frame has changed, as comparing them takes as long as sending them. */
export function showWholePicture(): void {
  encodePicture();
  send(everyFrame, chipSelect);
  rememberShown(picture);
}

/** Sends what has changed in the columns from `x` up to but not including `end`. The others must not have changed. */
export let showColumns: (x: number, end: number) => void;
/** Sends what has changed anywhere. */
export let showPicture = (): void => showColumns(0, COLUMNS);

// The choice is made once, so that the other way takes no memory.
if (registersAreRows) {
  showColumns = (x, end) => {
    let changedRows = 0;
    encodeColumns(x, end);
    do changedRows |= picture[x] ^ shown[x];
    while (++x < end);
    changedRows |= changedRows >> 16;
    changedRows = (changedRows | (changedRows >> 8)) & 255;
    for (let frame = 0; changedRows; changedRows >>= 1, frame++) if (changedRows & 1) send(frames[frame], chipSelect);
    rememberShown(picture);
  };
} else {
  showColumns = (x, end) => {
    encodeColumns(x, end);
    do if (picture[x] !== shown[x]) send(frames[COLUMNS > 8 ? x & 7 : x], chipSelect);
    while (++x < end);
    rememberShown(picture);
  };
  if (COLUMNS > 8) {
    showPicture = () => {
      let x = 0;
      encodePicture();
      do if (picture[x] !== shown[x] || picture[x + 8] !== shown[x + 8]) send(frames[x], chipSelect);
      while (++x < 8);
      rememberShown(picture);
    };
  }
}
if (isTransposed) {
  const showRows = showColumns;
  showColumns = () => showRows(0, COLUMNS);
}
