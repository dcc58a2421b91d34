export const HAS_DEEP_SLEEP = BUILD.family === 'stm32';
export const HAS_MAPPED_FLASH = BUILD.family === 'stm32';
export const HAS_CONSOLE_ON_LINK = BUILD.family !== 'esp32';
export const HAS_POLLED_USB = BUILD.family === 'rp2040';
export const HAS_RADIOS = BUILD.family === 'esp32';
export const HAS_BANK_FILES = !BUILD.flash.banks;
/** An STM32 with a crystal changes to it soon after power-on, and its clock steps back. */
export const HAS_CLOCK_STEP = HAS_DEEP_SLEEP && !BUILD.driftingClock;
export const HAS_DRIFTING_CLOCK = BUILD.driftingClock;

/**
 * The addresses of the clock's correction and of the stored error, on a board whose program has its own flash page. On
 * other boards they are 0.
 */
const { flash, programPage } = BUILD;
export const CLOCK_ADDRESS = flash.hasProgramPage ? flash.spare.start + programPage.clock.start : 0;
export const ERROR_ADDRESS = flash.hasProgramPage ? flash.spare.start + programPage.error.start : 0;
