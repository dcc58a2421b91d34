// A match against a linked handheld: the screen for each standing.
import { garbageOf } from '../core';
import { isEdgeWaiting } from '../drivers/buttons';
import { cable } from '../drivers/cable';
import { Alarm, clearAlarm, repeatAlarm, setAlarm } from '../drivers/clock';
import { Field } from '../formats/frame';
import {
  askForPause,
  askToGoOn,
  becomeReady,
  exchangeAttacks,
  glanceAtCable,
  isResult,
  leaveMatch,
  mine,
  nextStanding,
  readFrame,
  sealFrame,
  seedOfRound,
  sendFrame,
  silentSeconds,
  Standing,
  theirs,
} from '../inputs/link';
import { game } from '../inputs/live-game';
import { applyAtOnce } from '../inputs/recording';
import { WELL_HEIGHT, WELL_WIDTH } from './layout.baked';
import { ARE_METERS_IN_WELL, drawMeters } from './meters';
import { pageOf, type Page } from './page';
import { exitPage, openPages } from './pager';
import { haltGame } from './play';
import { showScene } from './playfield';
import { keepUnrankedReplay } from './result';
import { awaitCalm, nothing, Screen, screen, setScreen } from './screen';
import { soundAttack, stopMusic } from './sound';
import { countDown, takeUp } from './start';
import { openTitle, stopDemo } from './title';
import { VERSUS_PAGES } from './versus.baked';

/** The two differ, so that one side cannot keep looking just as the other's frame is half there. */
const LISTEN_MS = 200;
const LISTEN_AGAIN_MS = 70;
const LATE_SECONDS = 0.3;
/** A glance misses attacks and the height of the other stack, which wait for a press or for this many. */
const GLANCES = 6;

export let standing = Standing.Alone;
let shownHeight = 0;
let shownWaiting = 0;
let glancesLeft = 0;

/** In play this also follows each press, as that is when the next is furthest off. */
export function listen(hasLocked?: number): void {
  if (screen !== Screen.Title && !mine[Field.Ticket]) return clearAlarm(Alarm.Link);
  if (readFrame() || hasLocked) followLink();
  else sendFrame();
  // A lock has kept the next press waiting long enough.
  if (!hasLocked && theirs[Field.Height] !== shownHeight && !isEdgeWaiting()) showMeters();
  const isLate = silentSeconds >= LATE_SECONDS;
  glancesLeft = screen === Screen.Play && !isLate ? GLANCES : 0;
  repeatAlarm(Alarm.Link, glance, isLate ? LISTEN_AGAIN_MS : LISTEN_MS);
}

/** By the clock a press can come at any moment, so this does as little as it can. */
function glance(): void {
  if (glancesLeft--) glanceAtCable(listen);
  else listen();
}

/** For a screen that has just opened, or woken. */
export function listenSoon(): void {
  if (cable) setAlarm(Alarm.Link, listen, 1);
}

export function versusPage(): Page {
  const page = VERSUS_PAGES.split(',')[standing];
  const tally = isResult(standing) ? '/' + mine[Field.Wins] + '-' + theirs[Field.Wins] : '';
  return pageOf(page.charCodeAt(0) - 64, page.substr(1) + tally);
}

/** On the title and after a round it means ready. */
export function pressStartInVersus(): void {
  if (standing === Standing.Found || isResult(standing)) becomeReady();
  askToGoOn();
  followLink();
}

export function pauseMatch(): void {
  askForPause();
  followLink();
}

function leave(): void {
  leaveMatch();
  followLink();
  openTitle();
}

function showStanding(): void {
  if (!mine[Field.Ticket]) return stopDemo();
  haltGame();
  stopMusic();
  if (standing === Standing.Playing) return countDown();
  if (standing === Standing.Out) return setScreen(Screen.Over, nothing, nothing);
  const page = versusPage();
  const pageAt = (at: number): Page => (listenSoon(), at ? exitPage(leave) : page);
  // The player may still be pressing for the game.
  awaitCalm();
  openPages(isResult(standing) ? Screen.Over : Screen.Pause, 2, 0, pageAt, pressStartInVersus, nothing);
  if (isResult(standing)) keepUnrankedReplay();
}

/** After a change on either side. */
export function followLink(): void {
  const before = standing;
  const hadRival = mine[Field.RivalTicket];
  standing = nextStanding(before);
  if (standing === Standing.Playing) {
    if (!hadRival) {
      takeUp(new Uint8Array([WELL_WIDTH, WELL_HEIGHT, 0, 0, 1]), seedOfRound());
      applyAtOnce(garbageOf(0));
    }
    if (exchangeAttacks()) soundAttack();
  }
  sealFrame();
  sendFrame();
  if (standing !== before) showStanding();
  if (screen !== Screen.Play) shownWaiting = -1;
  else if (ARE_METERS_IN_WELL || game.waitingRows!.length !== shownWaiting) showMeters();
}

function showMeters(): void {
  if (screen !== Screen.Play) return;
  shownHeight = theirs[Field.Height];
  shownWaiting = game.waitingRows!.length;
  drawMeters(shownWaiting, shownHeight);
  showScene();
}
