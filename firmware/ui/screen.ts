// Which screen is up, and what all but play share: buttons, the matrix's refresh and sleep.
import { Button, handleButtons, recheckButtons, type ButtonHandler } from '../drivers/buttons';
import { Alarm, clearAlarm, isAlarmSet, moment, readClock, setAlarm } from '../drivers/clock';
import { refreshMatrix, shutDownMatrix } from '../drivers/matrix';
import { enterDeepSleep, leaveDeepSleep } from '../drivers/power';
import { noteTouch } from '../drivers/recovery';
import { IS_ROOMY } from './page.baked';
import type { Picture } from './picture-names';

export const enum Screen {
  Play,
  Title,
  Menu,
  Pause,
  Over,
  SelfTest,
  Countdown,
}

const SLEEP_MS = 60000;
/** Noise can change any register, and the chips cannot be read, so all are written again this often. */
const UPKEEP_MS = 1700;
/** In sleep too, as a chip in test mode lights every LED. */
const SLEEPING_UPKEEP_MS = 8000;
const CALM_SECONDS = 0.7;

export let screen = Screen.Title;
/** Of the page that is up, so that the simulator can say what it means. The text is empty on any other screen. */
export let shownPicture: Picture;
export let shownText = '';
let asleep = false;
let calmAt = 0;
let draw: () => void;
let onPagePress: ButtonHandler;
let onSleep: () => void;

export function nothing(): void {}

export function whenFallingAsleep(handler: () => void): void {
  onSleep = handler;
}

export function upkeep(): void {
  setAlarm(Alarm.Upkeep, upkeep, asleep ? SLEEPING_UPKEEP_MS : UPKEEP_MS);
  if (asleep) return shutDownMatrix();
  refreshMatrix();
  if (screen !== Screen.Play) recheckButtons(readClock());
}

function stopPageAlarms(): void {
  if (!IS_ROOMY) clearAlarm(Alarm.Scroll);
  clearAlarm(Alarm.Screen);
}

function sleep(): void {
  asleep = true;
  upkeep();
  onSleep();
  stopPageAlarms();
  stayAwake();
  enterDeepSleep();
}

/** Until the next press or screen. */
export function stayAwake(): void {
  clearAlarm(Alarm.Sleep);
}

/** Until the buttons have been still for a moment, presses are taken to be meant for the game. Start never is. */
export function awaitCalm(): void {
  calmAt = readClock() + CALM_SECONDS;
}

function pagePress(button: Button): void {
  noteTouch();
  setAlarm(Alarm.Sleep, sleep, SLEEP_MS);
  if (asleep) {
    asleep = false;
    leaveDeepSleep();
    upkeep();
    redraw();
  } else if (moment < calmAt && button !== Button.Start) {
    awaitCalm();
  } else {
    calmAt = 0;
    onPagePress(button);
  }
}

export function setScreen(which: Screen, onPress: ButtonHandler, onRelease: ButtonHandler): void {
  screen = which;
  draw = nothing;
  shownText = '';
  onPagePress = onPress;
  stopPageAlarms();
  handleButtons(which === Screen.Play ? onPress : pagePress, onRelease);
  if (which === Screen.Play) stayAwake();
  else if (!isAlarmSet(Alarm.Sleep)) setAlarm(Alarm.Sleep, sleep, SLEEP_MS);
}

/** `drawing` is called again after sleep. */
export function showDrawing(drawing: () => void): void {
  draw = drawing;
  draw();
}

export function notePage(picture: Picture, text: string): void {
  shownPicture = picture;
  shownText = text;
}

export function redraw(): void {
  draw();
}
