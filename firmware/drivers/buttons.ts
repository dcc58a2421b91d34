// Espruino's own debounce adds lag and loses taps. Here the first edge acts, and bounce is told by its timestamp.
import { NEVER } from '../math';
import { moment, setAlarm, setMoment, wakeAt } from './clock';
import { BUTTON_PINS, WIRED_BUTTONS } from './pins.baked';

const BOUNCE_SECONDS = 0.0095;
/** How often the pin of a held button is read, in case its release was dropped from a full event queue. */
const HELD_POLL_SECONDS = 0.1;

/** A bit for each button, as last reported. */
export let heldButtons = 0;
/** Buttons whose last ignored edge disagrees with `heldButtons`: a tap shorter than the bounce, perhaps. */
let unsettled = 0;
const quietAt = new Float64Array(8);
let onButton: (button: number, pressed: number) => void;

export function readButtons(): number {
  return ~digitalRead(BUTTON_PINS) & WIRED_BUTTONS;
}

function toggle(button: number, time: number): void {
  setMoment(time);
  onButton(button, ((heldButtons ^= 1 << button) >> button) & 1);
  quietAt[button] = time + BOUNCE_SECONDS;
}

function onEdge(button: number, edge: Edge): void {
  const time = edge.time;
  if (unsettled) settle(unsettled, time);
  // A button closes to ground, so a level equal to its held bit is a change.
  if (((heldButtons >> button) & 1) != edge.state) unsettled &= ~(1 << button);
  else if (time < quietAt[button]) doubt(button);
  else toggle(button, time);
}

function doubt(button: number): void {
  unsettled |= 1 << button;
  if (wakeAt > quietAt[button]) setAlarm(quietAt[button]);
}

/** Reports a change of each of these buttons whose bounce is over by `time`. */
function settle(buttons: number, time: number): void {
  for (let button = 0; buttons >> button; button++) {
    const bit = 1 << button;
    if (buttons & bit && quietAt[button] <= time) {
      const changedAt = unsettled & bit ? quietAt[button] : time;
      unsettled &= ~bit;
      toggle(button, changedAt);
    }
  }
  setMoment(time);
}

/** To be called on every wake. */
export function recheckButtons(): void {
  if (unsettled) settle(unsettled, moment);
  if (heldButtons & ~unsettled) settle(heldButtons & ~unsettled & ~readButtons(), moment);
}

export function recheckAt(): number {
  return unsettled ? moment + BOUNCE_SECONDS : heldButtons ? moment + HELD_POLL_SECONDS : NEVER;
}

export function watchPins(handler: (button: number, edge: Edge) => void): void {
  for (let button = 0; button < 8; button++) {
    if ((WIRED_BUTTONS >> button) & 1) {
      pinMode(BUTTON_PINS[7 - button], 'input_pullup');
      setWatch(handler.bind(null, button), BUTTON_PINS[7 - button], { repeat: true, edge: 'both', debounce: 0 });
    }
  }
}

export function watchButtons(handler: (button: number, pressed: number) => void): void {
  onButton = handler;
  watchPins(onEdge);
  heldButtons = readButtons();
}
