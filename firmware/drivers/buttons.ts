// Espruino's own debounce adds lag and loses taps. Here the first edge acts, and bounce is told by its timestamp.
import { max } from '../math';
import { Alarm, CLOCK_STEP_SECONDS, moment, readClock, setAlarm, setMoment } from './clock';

export const enum Button {
  Left,
  Right,
  Down,
  Drop,
  A,
  B,
  Hold,
  Start,
}

export type ButtonHandler = (button: Button) => void;
type EdgeHandler = (button: number, edge: Edge) => void;

const BOUNCE_SECONDS = 0.0095;
/** No finger presses a button this soon after its contact last moved. */
const LEAST_OPEN_SECONDS = 0.003;
/** A run of ignored edges with no gap this long is chatter once its length, plus 1 ms an edge, passes the limit. */
const CHATTER_GAP_SECONDS = 0.0105;
const CHATTER_LIMIT_SECONDS = 0.075;
/** A switch that chatters is not watched for this long, and must then keep still for a moment. */
const MUTE_MS = 100;
const PROBATION_SECONDS = 0.03;

/** A bit for each button, as last reported. */
export let heldButtons = 0;
/** Buttons whose last ignored edge disagrees with `heldButtons`: a tap shorter than the bounce, perhaps. */
let unsettled = 0;
/** The earliest end of a bounce among them. */
let firstQuietAt = 0;
let isWatchingBounce = false;
let sawBounce = false;
const quietAt = new Float64Array(8);
const lastIgnoredAt = new Float64Array(8);
const chatter = new Float64Array(8);
const watches = new Int32Array(8);
const readPins = digitalRead;
/** Start's comes first. */
export const buttonPins = wiring.buttons;
const wired = wiring.wired;
let onPress: ButtonHandler;
let onRelease: ButtonHandler;

export function handleButtons(press: ButtonHandler, release: ButtonHandler): void {
  onPress = press;
  onRelease = release;
}

export function readButtons(): number {
  return ~readPins(buttonPins) & wired;
}

/** Of a button that is held, at `moment`. */
export function heldSeconds(button: Button): number {
  return moment - quietAt[button] + BOUNCE_SECONDS;
}

/** Whether a button has moved since the last edge that was handled. */
export function isEdgeWaiting(): boolean {
  return readButtons() !== heldButtons;
}

/** Reports that the button changed at `moment`. */
function toggle(button: number): void {
  (((heldButtons ^= 1 << button) >> button) & 1 ? onPress : onRelease)(button);
  quietAt[button] = moment + BOUNCE_SECONDS;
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

/**
 * A second closing means that the release between was lost, and counts once its bounce is over. When the release was
 * is not known, so it is reported only for the buttons that repeat.
 */
function makeUpRelease(button: Button): void {
  heldButtons ^= 1 << button;
  quietAt[button] = moment + BOUNCE_SECONDS;
  if (button <= Button.Down) onRelease(button);
}

function ignore(button: number, level: number): void {
  // An edge from before a wake is further back still, and is bounce.
  const back = quietAt[button] - moment;
  if (back > CLOCK_STEP_SECONDS && back < 1) quietAt[button] = moment;
  if (!level && (heldButtons >> button) & 1 && moment >= quietAt[button]) makeUpRelease(button);
  const gap = moment - lastIgnoredAt[button];
  lastIgnoredAt[button] = moment;
  unsettled &= ~(1 << button);
  if ((chatter[button] = gap > CHATTER_GAP_SECONDS ? 0 : chatter[button] + gap + 0.001) > CHATTER_LIMIT_SECONDS) {
    return mute(button);
  }
  if (!isWatchingBounce) awaitCalm();
  sawBounce = true;
  if (!((heldButtons >> button) & 1)) quietAt[button] = max(quietAt[button], moment + LEAST_OPEN_SECONDS);
  if (((heldButtons >> button) & 1) != level) return;
  if (!unsettled || quietAt[button] < firstQuietAt) firstQuietAt = quietAt[button];
  unsettled |= 1 << button;
}

/** Every edge costs time, so chatter would leave the game far behind. Espruino drops the edges of an unwatched pin. */
function mute(button: number): void {
  clearWatch(watches[button]);
  setTimeout(unmute, MUTE_MS, button);
  if ((heldButtons >> button) & 1) toggle(button);
}

function unmute(button: number): void {
  watchPin(onEdge, button);
  quietAt[button] = lastIgnoredAt[button] = readClock() + PROBATION_SECONDS;
  chatter[button] = 1;
}

/** For when the clock has been put forward at `moment`, while a contact may still be bouncing. */
export function restartBounces(): void {
  quietAt.fill(moment + BOUNCE_SECONDS);
}

/**
 * Espruino may run a timer while older edges are still queued, and those may be the rest of the bounce. So nothing is
 * settled by the clock until a whole wait has passed without one.
 */
function awaitCalm(): void {
  isWatchingBounce = true;
  sawBounce = false;
  setAlarm(Alarm.Bounce, onCalm, 1000 * BOUNCE_SECONDS);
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
  const released = heldButtons & ~readButtons();
  if (released && !isWatchingBounce) settle(released, time);
}

function watchPin(handler: EdgeHandler, button: number): void {
  const pin = buttonPins[7 - button];
  pinMode(pin, 'input_pullup');
  watches[button] = setWatch(handler.bind(null, button), pin, { repeat: true, edge: 'both', debounce: 0 });
}

export function watchPins(handler: EdgeHandler): void {
  for (let button = 0; button < 8; button++) if ((wired >> button) & 1) watchPin(handler, button);
}

/** Finds those that are held at power-on. */
export function startButtons(): void {
  for (let button = 0; button < 8; button++) if ((wired >> button) & 1) pinMode(buttonPins[7 - button], 'input_pullup');
  heldButtons = readButtons();
}

export function watchButtons(): void {
  watchPins(onEdge);
}

/** For a button that moved before it was watched. */
export function reportMissedEdges(): void {
  settle(readButtons() ^ heldButtons, readClock());
}
