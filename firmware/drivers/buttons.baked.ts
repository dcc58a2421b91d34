// The buttons are listed once, as `BUTTONS` in hardware/boards.ts.
import { refuse } from '../tables';

/** Each is watched by an interrupt line of its own, and an STM32 has this many. */
const MOST_BUTTONS = 16;
const SHORT_NAMES: Record<string, string> = { left: 'LT', right: 'RT', down: 'DN' };

export type Button = number;
export const Button = Object.fromEntries(
  BUILD.buttons.map((name, at) => [name[0].toUpperCase() + name.slice(1), at]),
) as Record<Capitalize<(typeof BUILD.buttons)[number]>, Button>;

export const BUTTON_COUNT = BUILD.buttons.length;
/** What the self-test calls them, with spaces between. */
export const BUTTON_LABELS = BUILD.buttons.map((name) => SHORT_NAMES[name] ?? name.slice(0, 2).toUpperCase()).join(' ');

if (BUTTON_COUNT > MOST_BUTTONS) refuse(`a board can watch at most ${MOST_BUTTONS} buttons`, 'MOST_BUTTONS =');
