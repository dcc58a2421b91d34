// The part of Espruino's API that the firmware uses. sim/espruino simulates the same part.

interface Pin {
  readonly isPin: unique symbol;
  set(): void;
  reset(): void;
}

type Bytes = ArrayBufferLike | Uint8Array;

type SpiData = Bytes | { callback(): void } | SpiData[];

interface Spi {
  setup(options: { sck: Pin; mosi: Pin; baud: number }): void;
  write(data: SpiData, chipSelect: Pin): void;
}

interface Serial {
  setup(baud: number, pins: { tx: Pin; rx: Pin }): void;
  /** Returns everything that has been received since the last call. */
  read(): string;
  write(bytes: Uint8Array): void;
}

/** A string or an array holds its own header: width, height, bits a pixel and transparent colour. */
type Image = string | Uint8Array | { width: number; height: number; bpp?: number; buffer: Bytes | string };

interface Graphics {
  setRotation(quarterTurns: number, reflect?: boolean): Graphics;
  setClipRect(left: number, top: number, right: number, bottom: number): Graphics;
  setFontCustom(bitmap: string, firstCharacter: number, widths: string, height: number): Graphics;
  fillRect(left: number, top: number, right: number, bottom: number): Graphics;
  clearRect(left: number, top: number, right: number, bottom: number): Graphics;
  drawImage(image: Image, x: number, y: number): Graphics;
  drawString(text: string | number, x: number, y: number, isSolid?: boolean): Graphics;
  stringWidth(text: string): number;
}

declare const Graphics: {
  createArrayBuffer(
    width: number,
    height: number,
    bitsPerPixel: number,
    options: { buffer: Bytes; msb?: boolean; vertical_byte?: boolean; interleavex?: boolean },
  ): Graphics;
};

interface Storage {
  read(name: string, offset?: number, length?: number): string | undefined;
  write(name: string, data: string | Uint8Array, offset?: number, fileSize?: number): boolean;
  getStats(): { freeBytes: number; trashBytes: number };
}

interface Flash {
  getPage(address: number): { addr: number; length: number };
  read(length: number, address: number): Uint8Array;
  write(data: string | Uint8Array, address: number): void;
  erasePage(address: number): void;
}

interface Edge {
  /** Seconds, taken in the interrupt. */
  time: number;
  /** Really a boolean; typed so that it can be used as a bit. */
  state: 0 | 1;
}

declare const E: {
  CRC32(data: Uint8Array | string): number;
  mapInPlace(from: Uint16Array, to: Uint8Array, map: undefined, bits: 8): void;
  toArrayBuffer(text: string): ArrayBuffer;
  memoryArea(address: number, length: number): string;
  toString(...parts: (Uint8Array | string)[]): string;
  getAddressOf(text: string, ofItsBytes: true): number;
  on(event: 'errorFlag', handler: (flags: string[]) => void): void;
  kickWatchdog(): void;
  hwRand(): number;
  reboot(): void;
  enableWatchdog(seconds: number): void;
  setRTCPrescaler(prescaler: number): void;
};
declare const USB: { setConsole(forGood: true): void };
declare const NRF: { sleep(): void };
declare const D24: Pin;
declare const global: Record<string, unknown>;
declare const process: {
  on(event: 'uncaughtException', handler: (error: unknown) => void): void;
  memory(): { free: number; blocksize: number };
};

declare function require(name: 'Storage'): Storage;
declare function require(name: 'Flash'): Flash;
declare function require(name: 'Wifi'): { stopAP(): void };
declare function require(name: 'TelnetServer'): { setOptions(options: { mode: 'off' }): void };
declare function print(text: string): void;
declare function getTime(): number;
declare function setTime(seconds: number): void;
declare function pinMode(pin: Pin, mode: 'input_pullup' | 'input_pulldown' | 'input' | 'output'): void;
/** From 0 to 1. */
declare function analogRead(pin: Pin): number;
/** The first of several pins is the highest bit. */
declare function digitalRead(pins: Pin | Pin[]): number;
declare function digitalWrite(pin: Pin, level: number): void;
declare function analogWrite(pin: Pin, duty: number, options: { freq: number; forceSoft?: boolean }): void;
declare function setWatch(
  handler: (edge: Edge) => void,
  pin: Pin,
  options: { repeat: boolean; edge: 'both'; debounce: 0 },
): number;
/** Without an argument it clears every watch. */
declare function clearWatch(...watch: [] | [number]): void;
declare function setTimeout<Values extends unknown[]>(
  handler: (...values: Values) => void,
  ms: number,
  ...values: Values
): number;
declare function setInterval(handler: () => void, ms: number): number;
/** Without an argument it clears every timer. With `undefined` it throws. */
declare function clearTimeout(...timer: [] | [number]): void;
declare function setDeepSleep(allowed: boolean): void;
