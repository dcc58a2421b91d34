const pin = (name: string): Pin => builtIn<Pin>(name);

export const SPI = builtIn<Spi>(BUILD.spi);
export const SCK = pin(BUILD.sck);
export const MOSI = pin(BUILD.mosi);
export const CHIP_SELECT = pin(BUILD.cs);

export const HAS_PIEZO = BUILD.piezo !== null;
export const PIEZO = pin(BUILD.piezo ?? BUILD.cs);

/** A bit for each button that is wired. */
export const WIRED_BUTTONS = BUILD.buttons.reduce((bits, name, button) => (name ? bits | (1 << button) : bits), 0);
/** Last button first, so that `digitalRead` gives one bit a button. A stand-in keeps an unwired button's place. */
export const BUTTON_PINS = BUILD.buttons.map((name) => pin(name ?? BUILD.cs)).reverse();
export const START_PIN = BUTTON_PINS[0];

export const HAS_DEEP_SLEEP = BUILD.family === 'stm32';
export const HAS_POLLED_USB = BUILD.family === 'rp2040';
export const HAS_DRIFTING_CLOCK = BUILD.driftingClock;
