// Espruino's own debounce adds lag and loses quick taps. Here the first edge acts at once, and later ones are
// recognised as bounce by their timestamps.
import { max } from '../math';
import { Button, BUTTON_COUNT } from './buttons.baked';
import { Alarm, CLOCK_STEP_SECONDS, readClock, setAlarm } from './clock';

export { Button };

/** `time` is when the contact really moved, in seconds. */
export type ButtonHandler = (button: Button, time: number) => void;
type EdgeHandler = (button: number, edge: Edge) => void;

const BOUNCE_SECONDS = 0.0095;
/** No finger presses a button this soon after its contact last moved. */
const LEAST_OPEN_SECONDS = 0.003;
/**
 * A switch is chattering if its ignored edges keep coming with gaps shorter than this. Each adds its gap and 1 ms, up
 * to the limit.
 */
const CHATTER_GAP_SECONDS = 0.0105;
const CHATTER_LIMIT_SECONDS = 0.075;
/** A switch that chatters is not watched for this long, and must then keep still for a moment. */
const MUTE_MS = 100;
const REQUIRED_QUIET_SECONDS = 0.03;

/** A bit for each button, as last reported. */
let heldButtons = 0;
/** Buttons whose last ignored edge disagrees with `heldButtons`: a tap shorter than the bounce, perhaps. */
let undecided = 0;
/** The earliest time at which one of those buttons will have stopped bouncing. */
let firstQuietAt = 0;
let isWatchingBounce = false;
let sawBounce = false;
const quietAt = new Float64Array(BUTTON_COUNT);
const lastIgnoredAt = new Float64Array(BUTTON_COUNT);
const chatter = new Float64Array(BUTTON_COUNT);
const watches = new Int32Array(BUTTON_COUNT);
const readPins = digitalRead;
/** The pins are in reverse order, so the last button's comes first. */
export const buttonPins = wiring.buttons;
const { wired, restLevel } = wiring;
const pull = restLevel ? 'input_pullup' : 'input_pulldown';
let onPress: ButtonHandler;
let onRelease: ButtonHandler;

export function handleButtons(press: ButtonHandler, release: ButtonHandler): void {
  onPress = press;
  onRelease = release;
}

export function isHeld(button: Button): number {
  return (heldButtons >> button) & 1;
}

export function readButtons(): number {
  return (restLevel ? ~readPins(buttonPins) : readPins(buttonPins)) & wired;
}

/** Returns when a button that is being held was pressed. */
export function pressTimeOf(button: Button): number {
  return quietAt[button] - BOUNCE_SECONDS;
}

function toggle(button: Button, time: number): void {
  quietAt[button] = time + BOUNCE_SECONDS;
  heldButtons ^= 1 << button;
  (isHeld(button) ? onPress : onRelease)(button, time);
}

function onEdge(button: Button, edge: Edge): void {
  const { time } = edge;
  if (undecided && time >= firstQuietAt) reportChanges(undecided, time);
  const isClosed = edge.state ^ restLevel;
  if (isClosed === isHeld(button) || time < quietAt[button]) ignore(button, isClosed, time);
  else toggle(button, time);
}

/**
 * A second closing means that the release between was lost, and counts once its bounce is over. When the release was
 * is not known, so it is reported only for the buttons that repeat.
 */
function reportLostRelease(button: Button, time: number): void {
  heldButtons ^= 1 << button;
  quietAt[button] = time + BOUNCE_SECONDS;
  if (button <= Button.Down) onRelease(button, time);
}

function ignore(button: Button, isClosed: number, time: number): void {
  // If the clock has stepped back, the end of the bounce must too. An edge from before a wake-up is even older, and is
  // bounce.
  const back = quietAt[button] - time;
  if (back > CLOCK_STEP_SECONDS && back < 1) quietAt[button] = time;
  if (isClosed && isHeld(button) && time >= quietAt[button]) reportLostRelease(button, time);
  const gap = time - lastIgnoredAt[button];
  lastIgnoredAt[button] = time;
  undecided &= ~(1 << button);
  chatter[button] = gap > CHATTER_GAP_SECONDS ? 0 : chatter[button] + gap + 0.001;
  if (chatter[button] > CHATTER_LIMIT_SECONDS) return mute(button, time);
  if (!isWatchingBounce) armDebounce();
  sawBounce = true;
  if (!isHeld(button)) quietAt[button] = max(quietAt[button], time + LEAST_OPEN_SECONDS);
  if (isHeld(button) === isClosed) return;
  if (!undecided || quietAt[button] < firstQuietAt) firstQuietAt = quietAt[button];
  undecided |= 1 << button;
}

/** Every edge costs time, so chatter would leave the game far behind. Espruino drops the edges of an unwatched pin. */
function mute(button: Button, time: number): void {
  clearWatch(watches[button]);
  setTimeout(unmute, MUTE_MS, button);
  if (isHeld(button)) toggle(button, time);
}

function unmute(button: number): void {
  watchPin(onEdge, button);
  quietAt[button] = lastIgnoredAt[button] = readClock() + REQUIRED_QUIET_SECONDS;
  chatter[button] = 1;
}

/** Call it after the clock has been put forward, as a contact may still be bouncing. */
export function restartDebounce(): void {
  quietAt.fill(readClock() + BOUNCE_SECONDS);
}

/**
 * Espruino may run a timer while older edges are still queued, and those may be the rest of the bounce. So nothing is
 * settled by the clock until a whole wait has passed without one.
 */
function armDebounce(): void {
  isWatchingBounce = true;
  sawBounce = false;
  setAlarm(Alarm.Bounce, onDebounceTimer, 1000 * BOUNCE_SECONDS);
}

function onDebounceTimer(): void {
  if (undecided && !sawBounce) reportChanges(undecided, readClock());
  isWatchingBounce = false;
  if (undecided || sawBounce) armDebounce();
}

/** Reports a change of each of these buttons whose bounce is over by `time`. */
function reportChanges(buttons: number, time: number): void {
  for (let button = 0; buttons >> button; button++) {
    const bit = 1 << button;
    if (buttons & bit && quietAt[button] <= time) {
      const movedAt = undecided & bit ? quietAt[button] : time;
      undecided &= ~bit;
      toggle(button, movedAt);
    }
  }
}

/** Reads the pins of held buttons, as a release can be dropped from a full event queue. */
export function recheckButtons(time: number): void {
  const released = heldButtons && heldButtons & ~readButtons();
  if (released && !isWatchingBounce) reportChanges(released, time);
}

function watchPin(handler: EdgeHandler, button: number): void {
  const pin = buttonPins[BUTTON_COUNT - 1 - button];
  pinMode(pin, pull);
  watches[button] = setWatch(handler.bind(undefined, button), pin, { repeat: true, edge: 'both', debounce: 0 });
}

export function watchPins(handler: EdgeHandler): void {
  for (let button = 0; button < BUTTON_COUNT; button++) if ((wired >> button) & 1) watchPin(handler, button);
}

/** Sets the pins up, and notes which buttons are held at power-on. */
export function startButtons(): void {
  for (let button = 0; button < BUTTON_COUNT; button++)
    if ((wired >> button) & 1) pinMode(buttonPins[BUTTON_COUNT - 1 - button], pull);
  heldButtons = readButtons();
}

/** Starts watching the pins, and reports any button that has moved since power-on. */
export function watchButtons(): void {
  watchPins(onEdge);
  reportChanges(readButtons() ^ heldButtons, readClock());
}
