// Restarts the handheld after an uncaught error or a hang.
import { readButtons, watchPins } from './buttons';
import { shutDownMatrix } from './matrix';
import { setTone } from './piezo';
import { storeError } from './storage';

/** This must be longer than a flash erase. */
const WATCHDOG_SECONDS = 3;
/** The watchdog starts once the title has run this long: a hang on the way there would come back at every restart. */
const WATCHDOG_DELAY_MS = 600;
const RELEASE_POLL_MS = 100;
const RELEASE_POLLS = 15;

let touched = false;

export function markButtonPressed(): void {
  touched = true;
}

/** A button held at power-on would start the self-test, so the player is given a moment to let go. */
function restart(): void {
  let polls = RELEASE_POLLS;
  setInterval(() => {
    if (!readButtons() || !--polls) E.reboot();
  }, RELEASE_POLL_MS);
}

/**
 * A mistyped line on the console must not restart the game, and Linux types `AT` at every new serial port. A thrown
 * value without a stack is judged by the last line typed.
 */
function comesFromConsole(stack: string | undefined): boolean {
  if (stack) return stack.indexOf('at REPL ') >= 0;
  const history = (global['\xFF'] as { history?: string[] }).history;
  return history !== undefined && ('' + history.pop()).indexOf('throw') === 0;
}

function onError(error: unknown): void {
  const stack = error ? (error as Error).stack : undefined;
  const text = 'Uncaught ' + error + (stack ? '\n' + stack : '');
  if (comesFromConsole(stack)) return print(text);
  clearTimeout();
  clearWatch();
  const isFirst = storeError(text);
  // An error that comes back with nobody playing would loop. The handheld then stays dark until a button is pressed.
  if (touched || isFirst) restart();
  else watchPins(restart);
  print(text);
  setTone(0);
  shutDownMatrix();
}

/** When memory runs out, Espruino throws nothing. It abandons the callback, removes its watch or timer, and sets a flag. */
function onErrorFlag(flags: string[]): void {
  if (flags.indexOf('MEMORY') < 0) return;
  // This comes first, as it frees the memory that it takes to store the error.
  clearWatch();
  clearTimeout();
  onError('Error: out of memory');
}

export function startRecovery(): void {
  E.on('errorFlag', onErrorFlag);
  process.on('uncaughtException', onError);
  setTimeout(() => E.enableWatchdog(WATCHDOG_SECONDS), WATCHDOG_DELAY_MS);
}
