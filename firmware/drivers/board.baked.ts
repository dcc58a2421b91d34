export const HAS_DEEP_SLEEP = BUILD.family === 'stm32';
export const HAS_POLLED_USB = BUILD.family === 'rp2040';
/** An STM32 with a crystal changes to it soon after power-on, and its clock steps back. */
export const HAS_CLOCK_STEP = HAS_DEEP_SLEEP && !BUILD.driftingClock;
export const HAS_DRIFTING_CLOCK = BUILD.driftingClock;
