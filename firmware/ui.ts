// Keeps track of the current screen, and of what all screens share: the buttons, the matrix's refresh, and sleep.
import type { Picture } from './art/picture-names.baked';
import { Button, handleButtons, recheckButtons, type ButtonHandler } from './drivers/buttons';
import { Alarm, clearAlarm, isAlarmSet, readClock, setAlarm } from './drivers/clock';
import { refreshMatrix, shutDownMatrix } from './drivers/matrix';
import { enterDeepSleep, leaveDeepSleep } from './drivers/power';
import { markButtonPressed } from './drivers/recovery';
import { max } from './math';

export const enum Screen {
  Play,
  Title,
  Menu,
  Pause,
  Over,
  SelfTest,
  Countdown,
}

/** Something that a screen offers, which often opens another screen. */
export type Action = () => void;
/**
 * Outside play, a handler returns the action that a press has chosen and does not call it. A handler that was still running
 * would keep its screen's pages in memory while the next screen is drawn.
 */
type PressHandler = (button: Button, time: number) => Action | void;

export interface Page {
  picture: Picture;
  /** The word, and then the lines of the value, with `/` between. The word is left out where there is no room for it. */
  text: string;
  /** Called when A is pressed. */
  act?: Action;
  /** Called with -1 for Left and 1 for Right. Without it, those two turn the page. */
  step?: (by: number) => void;
  animate?: () => void;
  /** After a short wait, the full name scrolls once through the line that shows this word. */
  spelling?: { word: string; name: string };
}

export interface Ui {
  screen: Screen;
  /** The page that is up, if any. */
  page?: Page;
  /** A warning, which is shown in place of any page until a button is pressed. */
  notice?: Page;
  onPress: PressHandler;
  /** Draws the screen afresh, as after sleep. */
  draw: () => void;
  isAsleep: boolean;
  /** The time of the last press outside play. */
  pressedAt: number;
  ignorePressesUntil: number;
  onSleep?: () => void;
  onWake?: () => void;
}

const SLEEP_MS = 60000;
/** Noise can change any register, and the chips cannot be read, so all are written again this often. */
const REFRESH_MS = 1700;
/** The chips are refreshed in sleep too, as one that noise has put into test mode lights every LED. */
const SLEEPING_REFRESH_MS = 8000;
const MASHING_SECONDS = 0.7;
/** Presses that follow each other faster than this are taken for mashing. */
const MASHING_GAP_SECONDS = 0.25;

export function nothing(): void {}

export function newUi(): Ui {
  return {
    screen: Screen.Title,
    onPress: nothing,
    draw: nothing,
    isAsleep: false,
    pressedAt: 0,
    ignorePressesUntil: 0,
  };
}

/** The first time, this wakes the chips, with the picture already in them. */
export function refreshPeriodically(ui: Ui): void {
  setAlarm(Alarm.Refresh, () => refreshPeriodically(ui), ui.isAsleep ? SLEEPING_REFRESH_MS : REFRESH_MS);
  if (ui.isAsleep) return shutDownMatrix();
  refreshMatrix();
  if (ui.screen !== Screen.Play) recheckButtons(readClock());
}

export function stopPageAlarms(): void {
  clearAlarm(Alarm.Scroll);
  clearAlarm(Alarm.Spell);
  clearAlarm(Alarm.Screen);
}

function sleep(ui: Ui): void {
  ui.isAsleep = true;
  refreshPeriodically(ui);
  ui.onSleep!();
  stopPageAlarms();
  stayAwake();
  enterDeepSleep();
}

function wake(ui: Ui): void {
  ui.isAsleep = false;
  leaveDeepSleep();
  refreshPeriodically(ui);
  ui.draw();
  ui.onWake!();
}

function scheduleSleep(ui: Ui): void {
  setAlarm(Alarm.Sleep, () => sleep(ui), SLEEP_MS);
}

/** Puts off sleep until the next press or the next screen. */
export function stayAwake(): void {
  clearAlarm(Alarm.Sleep);
}

/** Ignores presses for a short time, and then for as long as the player keeps mashing. Start is never ignored. */
export function ignoreMashing(ui: Ui, seconds = MASHING_SECONDS): void {
  ui.ignorePressesUntil = max(ui.ignorePressesUntil, readClock() + seconds);
}

function handlerOutsidePlay(ui: Ui): ButtonHandler {
  return (button, time) => {
    markButtonPressed();
    scheduleSleep(ui);
    if (ui.isAsleep) return wake(ui);
    if (time < ui.ignorePressesUntil && button !== Button.Start) return ignoreMashing(ui, MASHING_GAP_SECONDS);
    ui.ignorePressesUntil = 0;
    ui.pressedAt = time;
    const action = ui.onPress(button, time);
    if (action) action();
  };
}

export function setScreen(ui: Ui, screen: Screen, onPress: PressHandler, onRelease?: ButtonHandler): void {
  ui.screen = screen;
  ui.onPress = onPress;
  ui.draw = nothing;
  ui.page = undefined;
  stopPageAlarms();
  handleButtons(screen === Screen.Play ? onPress : handlerOutsidePlay(ui), onRelease || nothing);
  if (screen === Screen.Play || screen === Screen.Countdown) stayAwake();
  else if (!isAlarmSet(Alarm.Sleep)) scheduleSleep(ui);
}

export function showDrawing(ui: Ui, draw: () => void): void {
  ui.draw = draw;
  draw();
}
