// Espruino's own debounce adds lag and loses taps. Here the first edge acts, and bounce is told by its timestamp.
import { Alarm, moment, readClock, setAlarm, setMoment } from './clock';
import { BUTTON_PINS, WIRED_BUTTONS } from './pins.baked';

export type ButtonHandler = (button: number) => void;

const BOUNCE_MS = 9.5;

/** A bit for each button, as last reported. */
export let heldButtons = 0;
/** Buttons whose last ignored edge disagrees with `heldButtons`: a tap shorter than the bounce, perhaps. */
let unsettled = 0;
/** The earliest end of a bounce among them. */
let firstQuietAt = 0;
let isWatchingBounce = false;
let sawBounce = false;
const quietAt = new Float64Array(8);
let onPress: ButtonHandler;
let onRelease: ButtonHandler;

export function handleButtons(press: ButtonHandler, release: ButtonHandler): void {
  onPress = press;
  onRelease = release;
}

export function readButtons(): number {
  return ~digitalRead(BUTTON_PINS) & WIRED_BUTTONS;
}

/** Reports that the button changed at `moment`. */
function toggle(button: number): void {
  (((heldButtons ^= 1 << button) >> button) & 1 ? onPress : onRelease)(button);
  quietAt[button] = moment + BOUNCE_MS / 1000;
}

function settleBefore(time: number): void {
  if (time >= firstQuietAt) settle(unsettled, time);
}

function onEdge(button: number, edge: Edge): void {
  if (unsettled) settleBefore(edge.time);
  setMoment(edge.time);
  // A button closes to ground, so a level that differs from its held bit is no change.
  if (((heldButtons >> button) & 1) != edge.state || moment < quietAt[button]) return ignore(button, edge.state);
  toggle(button);
}

function ignore(button: number, level: number): void {
  if (!isWatchingBounce) awaitCalm();
  sawBounce = true;
  unsettled &= ~(1 << button);
  if (((heldButtons >> button) & 1) != level) return;
  if (!unsettled || quietAt[button] < firstQuietAt) firstQuietAt = quietAt[button];
  unsettled |= 1 << button;
}

/**
 * Espruino may run a timer while older edges are still queued, and those may be the rest of the bounce. So nothing is
 * settled by the clock until a whole wait has passed without one.
 */
function awaitCalm(): void {
  isWatchingBounce = true;
  sawBounce = false;
  setAlarm(Alarm.Bounce, onCalm, BOUNCE_MS);
}

function onCalm(): void {
  if (unsettled && !sawBounce) settle(unsettled, readClock());
  isWatchingBounce = false;
  if (unsettled || sawBounce) awaitCalm();
}

/** Reports a change of each of these buttons whose bounce is over by `time`. */
function settle(buttons: number, time: number): void {
  for (let button = 0; buttons >> button; button++) {
    const bit = 1 << button;
    if (buttons & bit && quietAt[button] <= time) {
      setMoment(unsettled & bit ? quietAt[button] : time);
      unsettled &= ~bit;
      toggle(button);
    }
  }
}

/** Reads the pins of held buttons, as a release can be dropped from a full event queue. */
export function recheckButtons(time: number): void {
  if (!isWatchingBounce) settle(heldButtons & ~readButtons(), time);
}

export function watchPins(handler: (button: number, edge: Edge) => void): void {
  for (let button = 0; button < 8; button++) {
    if ((WIRED_BUTTONS >> button) & 1) {
      pinMode(BUTTON_PINS[7 - button], 'input_pullup');
      setWatch(handler.bind(null, button), BUTTON_PINS[7 - button], { repeat: true, edge: 'both', debounce: 0 });
    }
  }
}

export function watchButtons(): void {
  watchPins(onEdge);
  heldButtons = readButtons();
}
