export const HAS_DEEP_SLEEP = BUILD.family === 'stm32';
export const HAS_CONSOLE_ON_LINK = BUILD.family !== 'esp32';
export const HAS_POLLED_USB = BUILD.family === 'rp2040';
/** The RP2040 port offers Storage itself as free flash. */
export const HAS_PAGED_FILES = BUILD.family === 'rp2040';
export const HAS_MAPPED_FLASH = BUILD.family !== 'esp32';
/** An STM32 with a crystal changes to it soon after power-on, and its clock steps back. */
export const HAS_CLOCK_STEP = HAS_DEEP_SLEEP && !BUILD.driftingClock;
export const HAS_DRIFTING_CLOCK = BUILD.driftingClock;
