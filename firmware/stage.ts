// Which screen is up, and what all screens share: the buttons, the matrix's refresh and sleep.
import type { Picture } from './art/picture-names.baked';
import { Button, handleButtons, recheckButtons, type ButtonHandler } from './drivers/buttons';
import { Alarm, clearAlarm, isAlarmSet, readClock, setAlarm } from './drivers/clock';
import { refreshMatrix, shutDownMatrix } from './drivers/matrix';
import { enterDeepSleep, leaveDeepSleep } from './drivers/power';
import { noteTouch } from './drivers/recovery';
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

export interface Page {
  picture: Picture;
  /** The word, and then the lines of the value, with `/` between. The word is left out where there is no room for it. */
  text: string;
  /** What A does. */
  act?: () => void;
  /** What Left and Right do, by -1 and 1, where they do not turn the page. */
  step?: (by: number) => void;
  animate?: () => void;
  /** After a rest, the full name runs once through the line that has this word. */
  spelling?: { word: string; name: string };
}

export interface Stage {
  screen: Screen;
  /** The page that is up, if any. */
  page?: Page;
  /** It takes the place of any page until a press. */
  notice?: Page;
  /** Draws the screen afresh, as after sleep. */
  draw: () => void;
  isAsleep: boolean;
  /** Of the last press outside play. */
  pressedAt: number;
  calmAt: number;
  onSleep?: () => void;
  onWake?: () => void;
}

const SLEEP_MS = 60000;
/** Noise can change any register, and the chips cannot be read, so all are written again this often. */
const UPKEEP_MS = 1700;
/** In sleep too, as a chip in test mode lights every LED. */
const SLEEPING_UPKEEP_MS = 8000;
const CALM_SECONDS = 0.7;
/** Presses that come faster than this are not meant for a page. */
const FLURRY_SECONDS = 0.25;

export function nothing(): void {}

export function newStage(): Stage {
  return { screen: Screen.Title, draw: nothing, isAsleep: false, pressedAt: 0, calmAt: 0 };
}

/** The first time, this wakes the chips, with the picture already in them. */
export function keepMatrixUp(stage: Stage): void {
  setAlarm(Alarm.Upkeep, () => keepMatrixUp(stage), stage.isAsleep ? SLEEPING_UPKEEP_MS : UPKEEP_MS);
  if (stage.isAsleep) return shutDownMatrix();
  refreshMatrix();
  if (stage.screen !== Screen.Play) recheckButtons(readClock());
}

export function stopPageAlarms(): void {
  clearAlarm(Alarm.Scroll);
  clearAlarm(Alarm.Spell);
  clearAlarm(Alarm.Screen);
}

function sleep(stage: Stage): void {
  stage.isAsleep = true;
  keepMatrixUp(stage);
  stage.onSleep!();
  stopPageAlarms();
  stayAwake();
  enterDeepSleep();
}

function wake(stage: Stage): void {
  stage.isAsleep = false;
  leaveDeepSleep();
  keepMatrixUp(stage);
  stage.draw();
  stage.onWake!();
}

function awaitSleep(stage: Stage): void {
  setAlarm(Alarm.Sleep, () => sleep(stage), SLEEP_MS);
}

/** Until the next press or screen. */
export function stayAwake(): void {
  clearAlarm(Alarm.Sleep);
}

/** For a moment, and then as long as a flurry lasts, presses are taken to be meant for the game. Start never is. */
export function awaitCalm(stage: Stage, seconds = CALM_SECONDS): void {
  stage.calmAt = max(stage.calmAt, readClock() + seconds);
}

export function setScreen(stage: Stage, screen: Screen, onPress: ButtonHandler, onRelease?: ButtonHandler): void {
  function pressOutsidePlay(button: Button, time: number): void {
    noteTouch();
    awaitSleep(stage);
    if (stage.isAsleep) return wake(stage);
    if (time < stage.calmAt && button !== Button.Start) return awaitCalm(stage, FLURRY_SECONDS);
    stage.calmAt = 0;
    stage.pressedAt = time;
    onPress(button, time);
  }

  stage.screen = screen;
  stage.draw = nothing;
  stage.page = undefined;
  stopPageAlarms();
  handleButtons(screen === Screen.Play ? onPress : pressOutsidePlay, onRelease || nothing);
  if (screen === Screen.Play || screen === Screen.Countdown) stayAwake();
  else if (!isAlarmSet(Alarm.Sleep)) awaitSleep(stage);
}

export function showDrawing(stage: Stage, draw: () => void): void {
  stage.draw = draw;
  draw();
}
