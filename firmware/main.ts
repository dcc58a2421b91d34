// Makes the parts, and alone knows which screen follows which.
import { FONT_BITMAP, FONT_HEIGHT, FONT_WIDTHS } from './art/images.baked';
import { Picture } from './art/picture-names.baked';
import { Input, isOver, type Game } from './core';
import { drawSeed, publish, spareBytes } from './drivers/board';
import { readButtons } from './drivers/buttons';
import { setFont } from './drivers/canvas';
import { Alarm, clearAlarm, readClock } from './drivers/clock';
import { setIntensity } from './drivers/matrix';
import { startDrivers, takePresses } from './drivers/start';
import { reelOf } from './formats/tape';
import { leave, pressStart, Standing } from './link/match';
import { openBest } from './pages/best';
import { openMenu } from './pages/menu';
import { showPage } from './pages/page';
import { ask, troublePage } from './pages/pager';
import { openPause } from './pages/pause';
import { openResult } from './pages/result';
import { openSelfTest } from './pages/self-test';
import { openTitle } from './pages/title';
import { openVersus } from './pages/versus';
import { pageOfStanding } from './pages/versus.baked';
import { applyAtOnce, chosenOptions, hasOptions, newHand, takeUp } from './play/hand';
import { FLOOR } from './play/layout.baked';
import { countDown, haltPlay, openPlay } from './play/play';
import { finishTape, makeTape } from './play/recording';
import { stopMusic, stopSound } from './play/sound';
import { followMatch, newVersus, startListening } from './play/versus';
import { watchReplay } from './play/watch';
import { keepReplay, keepResult } from './saves/best';
import { SAVE_VERSION } from './saves/header';
import { keepPausedGame, pausedGame } from './saves/paused-game';
import { makeRoomAhead, makeRoomSoon, openProfile, ROOM_FOR_SAVE_BYTES, saveNow } from './saves/profile';
import { roomLeft } from './saves/saves';
import { Setting } from './saves/settings.baked';
import { keepMatrixUp, newStage, nothing, Screen, setScreen } from './stage';

/** With gravity faster than this, the player needs the countdown. */
const LEISURELY_ROW_MS = 500;
/** The game's clock runs from the press, unless saving has taken longer than this. */
const LONG_WAIT_SECONDS = 0.2;

const game = {} as Game;
const stage = newStage();
const profile = openProfile(startDrivers());
const hand = newHand(game, stage, profile);
const versus = newVersus();
/** Since power-on. Until then the settings say nothing about a paused game. */
let hasSeenMenu = false;

function showTitle(): void {
  const start = (): void => (versus.standing === Standing.Found ? startInMatch() : playAsChosen());
  openTitle(hand, pageOfStanding(versus.standing), { start, menu: showMenu });
  saveNow(profile);
  startListening(versus, hand);
}

function showMenu(first?: 'best'): void {
  hasSeenMenu = true;
  openMenu(stage, profile, { start: playAsChosen, best: showBest, back: showTitle }, first);
}

function showBest(): void {
  openBest(hand, { start: playAsChosen, back: () => showMenu('best') });
  saveNow(profile);
}

/** Returns to a paused game, unless the player has chosen another and confirms it. */
function playAsChosen(): void {
  const paused = pausedGame(profile);
  const chosen = chosenOptions(profile);
  if (!paused || !takeUp(hand, paused)) takeUp(hand, chosen, drawSeed());
  else if (hasSeenMenu && !hasOptions(paused, chosen))
    return ask(stage, Screen.Menu, 'NEW?', () => playAfresh(chosen), pause);
  goOn();
}

/** With the mode, rules and level of the game in hand. */
function playAgain(): void {
  playAfresh(hand.recording.tape);
}

/** A game in hand that has not ended does so now, and its score counts. */
function playAfresh(options: Uint8Array): void {
  if (!isOver(game)) {
    applyAtOnce(hand, Input.GiveUp);
    keepReplay(profile, game.options, keepResult(profile, game), finishTape(hand.recording));
  }
  takeUp(hand, options, drawSeed());
  goOn();
}

function goOn(): void {
  stopSound(hand.sound);
  saveNow(profile);
  if (roomLeft(profile.saves) >= 2 * ROOM_FOR_SAVE_BYTES || profile.saves.trouble) return enterPlay();
  setScreen(stage, Screen.Countdown, nothing);
  showPage(stage, { picture: Picture.Hourglass, text: 'WAIT' });
  makeRoomSoon(profile, enterPlay);
}

function enterPlay(): void {
  const exits = { pause, end: () => showResult(true), lock: nothing };
  // The warning comes again after each spell of play.
  stage.notice = troublePage(profile.saves.trouble);
  const isAgainstClock = !game.now && (game.mode.isRace || game.mode.limitMs);
  if (isAgainstClock || game.gravityMs < LEISURELY_ROW_MS) countDown(hand, exits);
  else openPlay(hand, readClock() - stage.pressedAt > LONG_WAIT_SECONDS ? readClock() : stage.pressedAt, exits);
}

function pause(): void {
  function end(): void {
    applyAtOnce(hand, Input.GiveUp);
    showResult(false);
  }

  openPause(hand, { start: goOn, restart: playAgain, end, menu: showMenu });
  stopSound(hand.sound);
  keepPausedGame(profile, game);
}

function showResult(hasMoment: boolean): void {
  // First of all, as the player may switch off at once.
  const rank = keepResult(profile, game);
  haltPlay(hand);
  stopMusic(hand.sound);
  openResult(hand, rank, hasMoment, { again: playAgain, back: showTitle });
  keepReplay(profile, game.options, rank, finishTape(hand.recording));
  makeRoomSoon(profile, nothing);
}

function follow(): void {
  followMatch(versus, hand);
}

function startInMatch(): void {
  pressStart(versus.match);
  follow();
}

function leaveMatch(): void {
  leave(versus.match);
  follow();
}

function showStanding(): void {
  const { match, standing } = versus;
  if (!match.hasJoined) return showTitle();
  haltPlay(hand);
  stopMusic(hand.sound);
  if (standing === Standing.Playing) return countDown(hand, { pause: startInMatch, end: follow, lock: follow });
  openVersus(stage, match, standing, { start: startInMatch, leave: leaveMatch });
  if (standing >= Standing.Left) keepReplay(profile, game.options, 0, finishTape(hand.recording));
}

function warnOfTrouble(): void {
  stage.notice = troublePage(profile.saves.trouble);
  stage.draw();
}

function onSleep(): void {
  // This ends the demo.
  if (stage.screen === Screen.Title) showTitle();
  clearAlarm(Alarm.Link);
  makeRoomAhead(profile);
}

/** For the simulator. A game that was saved before its end stands still there. */
function showReplay(tape: Uint8Array): void {
  const onEnd = () => isOver(game) && openResult(hand, 0, false, { again: nothing, back: nothing });
  watchReplay(hand, reelOf(tape), Screen.Play, onEnd);
}

stage.onSleep = onSleep;
stage.onWake = () => startListening(versus, hand);
profile.saves.onTrouble = warnOfTrouble;
versus.onChange = showStanding;
setFont(FONT_BITMAP, FONT_WIDTHS, FONT_HEIGHT);
setIntensity(profile.settings[Setting.brightness]);
if (readButtons()) openSelfTest(stage, showTitle);
else showTitle();
keepMatrixUp(stage);

// The rest can wait until the title shows.
if (!profile.saves.generation) makeRoomAhead(profile);
if (profile.saves.trouble) warnOfTrouble();
makeTape(hand.recording, spareBytes());
takePresses();

publish('brickfallService', () => ({
  tape: hand.recording.tape,
  inputCount: hand.recording.inputCount,
  droppedCount: hand.recording.droppedCount,
  gamesRecorded: hand.recording.gamesRecorded,
  isWatching: hand.isWatching,
  isRace: game.mode && game.mode.isRace,
  piece: { shape: game.shape, x: game.x, y: game.y },
  shownPicture: stage.page && stage.page.picture,
  shownText: stage.page ? stage.page.text : '',
  showReplay,
  saveVersion: SAVE_VERSION,
}));
publish('brickfall', () => ({
  screen: ['play', 'title', 'menu', 'pause', 'over', 'self-test', 'countdown'][stage.screen],
  score: game.score || 0,
  lines: game.lines || 0,
  level: game.level || 0,
  ms: game.now || 0,
  rows: (game.rows ? game.rows : new Uint16Array(FLOOR + 4)).join(),
}));
