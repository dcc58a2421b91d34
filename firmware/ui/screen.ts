// Which screen is up, and what all but play share: buttons, the matrix's refresh and sleep.
import { handleButtons, recheckButtons, type Button, type ButtonHandler } from '../drivers/buttons';
import { eraseAll } from '../drivers/canvas';
import { Alarm, clearAlarm, readClock, setAlarm } from '../drivers/clock';
import { refreshMatrix, shutDownMatrix } from '../drivers/matrix';
import { enterDeepSleep, leaveDeepSleep } from '../drivers/power';
import { noteTouch } from '../drivers/recovery';

export const enum Screen {
  Play,
  Title,
  Menu,
  Pause,
  Over,
  SelfTest,
}

const SLEEP_MS = 60000;
/** Noise can change any register, and the chips cannot be read, so all are written again this often. */
const UPKEEP_MS = 1700;

export let screen = Screen.Title;
let asleep = false;
let draw: () => void;
let onPagePress: ButtonHandler;
let onSleep: () => void;

export function nothing(): void {}

export function whenFallingAsleep(handler: () => void): void {
  onSleep = handler;
}

export function upkeep(): void {
  refreshMatrix();
  setAlarm(Alarm.Upkeep, upkeep, UPKEEP_MS);
  if (screen !== Screen.Play) recheckButtons(readClock());
}

function sleep(): void {
  asleep = true;
  clearAlarm(Alarm.Upkeep);
  clearAlarm(Alarm.Scroll);
  shutDownMatrix();
  onSleep();
  enterDeepSleep();
}

function pagePress(button: Button): void {
  noteTouch();
  if (asleep) {
    asleep = false;
    leaveDeepSleep();
    upkeep();
    redrawPage();
  } else {
    onPagePress(button);
  }
  if (screen !== Screen.Play) setAlarm(Alarm.Sleep, sleep, SLEEP_MS);
}

export function setScreen(which: Screen, onPress: ButtonHandler, onRelease: ButtonHandler): void {
  screen = which;
  draw = nothing;
  clearAlarm(Alarm.Scroll);
  clearAlarm(Alarm.Screen);
  if (which === Screen.Play) {
    clearAlarm(Alarm.Sleep);
    handleButtons(onPress, onRelease);
  } else {
    setAlarm(Alarm.Sleep, sleep, SLEEP_MS);
    onPagePress = onPress;
    handleButtons(pagePress, onRelease);
  }
}

/** `drawing` is given an empty background, and may be called again. */
export function showPage(drawing: () => void): void {
  draw = () => {
    eraseAll();
    drawing();
  };
  draw();
}

export function redrawPage(): void {
  draw();
}
