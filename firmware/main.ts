// Makes the parts, and alone knows which screen follows which.
import { FONT_BITMAP, FONT_HEIGHT, FONT_WIDTHS } from './art/images.baked';
import { Picture } from './art/picture-names.baked';
import { Input, isOver, type Game } from './core';
import { drawSeed, publish, spareBytes } from './drivers/board';
import { readButtons } from './drivers/buttons';
import { setFont } from './drivers/canvas';
import { Alarm, clearAlarm, readClock, setAlarm } from './drivers/clock';
import { setIntensity } from './drivers/matrix';
import { startDrivers, takePresses } from './drivers/start';
import { MATCH_KEY } from './formats/keys';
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
import { applyAtOnce, chosenOptions, hasOptions, loadGame, newGame, newHand, updateHandling } from './play/hand';
import { FLOOR } from './play/layout.baked';
import { countDown, haltPlay, openPlay } from './play/play';
import { prepareRecording, finishRecording, lastCheckpoint, makeRoomAndSave, saveCheckpoint } from './play/recording';
import { stopMusic, stopSound } from './play/sound';
import { followMatch, newVersus, startListening } from './play/versus';
import { watchReplay } from './play/watch';
import { keepReplay, keepResult } from './saves/best';
import { ROOM_FOR_GAME_BYTES } from './saves/compact';
import { SAVE_VERSION } from './saves/header';
import { PAUSED_KEY, pausedGame } from './saves/paused-game';
import { openProfile, saveNow } from './saves/profile';
import { compactSaves, roomLeft } from './saves/saves';
import { FIRST_INITIAL, Setting } from './saves/settings.baked';
import { keepMatrixUp, newStage, nothing, Screen, setScreen } from './stage';

/** With gravity faster than this, the player needs the countdown. */
const LEISURELY_ROW_MS = 500;
/** The game's clock runs from the press, unless saving has taken longer than this. */
const LONG_WAIT_SECONDS = 0.2;
/** With less room than this in the bank, the first checkpoints would already have to stop the game. */
const ROOM_TO_START_BYTES = 1024;

const game = {} as Game;
const stage = newStage();
const profile = openProfile(startDrivers());
const hand = newHand(game, stage, profile);
const versus = newVersus();
/** Since power-on. Until then the settings say nothing about a paused game. */
let hasSeenMenu = false;
/** The last result's rank from 1, or 0 if it is not among the best. */
let rank = 0;

function showTitle(): void {
  const start = (): void => (versus.standing === Standing.Found ? startInMatch() : playAsChosen());
  openTitle(hand, pageOfStanding(versus.standing), { start, menu: showMenu });
  saveNow(profile);
  startListening(versus, hand);
}

function showMenu(first?: Setting | 'best'): void {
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
  if (!paused || !loadGame(hand, paused)) startGame(chosen);
  else if (hasSeenMenu && !hasOptions(paused, chosen))
    ask(stage, Screen.Menu, 'NEW?', () => playAfresh(chosen), showPause);
  else goOn();
}

/** With the mode, rules and level of the game in hand. */
function playAgain(): void {
  playAfresh(hand.recording.head);
}

/** Stores the result and the replay of the game that has ended. */
function keepGame(): void {
  // The result takes the place of the paused game, so this must be looked up first.
  const checkpoint = lastCheckpoint(hand.recording);
  // The result is written before anything else, as the player may switch off at once.
  rank = keepResult(profile, game);
  keepReplay(profile, game.options, rank, finishRecording(hand.recording, checkpoint));
}

/** A game in hand that has not ended does so now, and its score counts. */
function playAfresh(options: Uint8Array): void {
  if (!isOver(game)) {
    applyAtOnce(hand, Input.GiveUp);
    keepGame();
  }
  startGame(options);
}

/**
 * Compaction needs the memory that a screen's pages take. So this closes the screen, and does the work once the press
 * is over. `then` opens the next screen.
 */
function compactThen(then: () => void, work = () => compactSaves(profile.saves)): void {
  function finish(): void {
    work();
    stage.notice = troublePage(profile.saves.trouble);
    then();
  }

  setScreen(stage, Screen.Countdown, nothing);
  setAlarm(Alarm.Save, finish, 0);
}

/** The same, while the display says WAIT. */
function waitForRoom(then: () => void, work?: () => void): void {
  stopSound(hand.sound);
  compactThen(then, work);
  showPage(stage, { picture: Picture.Hourglass, text: 'WAIT' });
}

function withRoom(bytes: number, then: () => void): void {
  saveNow(profile);
  if (roomLeft(profile.saves) >= bytes) then();
  else waitForRoom(then);
}

/** Brings the player back to the page on which a write has found the bank full. */
function onBankFull(setting?: Setting): void {
  const { screen } = stage;
  if (versus.match.hasJoined) waitForRoom(showStanding);
  else if (screen === Screen.Pause) waitForRoom(() => showPause(setting));
  else if (screen === Screen.Menu) waitForRoom(() => showMenu(setting));
  else if (screen === Screen.Over) waitForRoom(() => showResult(false, setting && setting - FIRST_INITIAL));
  else waitForRoom(showTitle);
}

function startGame(options: Uint8Array): void {
  // The last game's replay may still be waiting for room, in the buffer that the new game is about to use.
  withRoom(ROOM_TO_START_BYTES, () => {
    newGame(hand, options, drawSeed(), PAUSED_KEY);
    enterPlay();
  });
}

function goOn(): void {
  updateHandling(hand);
  withRoom(hand.recording.isBankFull ? 0 : ROOM_TO_START_BYTES, enterPlay);
}

/** The game's clock stands still until the countdown is over. */
function makeRoomInPlay(): void {
  waitForRoom(
    () => enterPlay(true),
    () => makeRoomAndSave(hand.recording),
  );
}

function enterPlay(wasInterrupted?: boolean): void {
  const exits = { pause, end: () => endGame(true), makeRoom: makeRoomInPlay, lock: nothing };
  stopSound(hand.sound);
  // The warning comes again after each spell of play.
  stage.notice = troublePage(profile.saves.trouble);
  const isAgainstClock = !game.now && (game.mode.isRace || game.mode.limitMs);
  if (wasInterrupted || isAgainstClock || game.gravityMs < LEISURELY_ROW_MS) countDown(hand, exits);
  else openPlay(hand, readClock() - stage.pressedAt > LONG_WAIT_SECONDS ? readClock() : stage.pressedAt, exits);
}

function showPause(setting?: Setting): void {
  function end(): void {
    applyAtOnce(hand, Input.GiveUp);
    endGame(false);
  }

  openPause(hand, { start: goOn, restart: playAgain, end, menu: showMenu }, setting);
}

function pause(): void {
  showPause();
  stopSound(hand.sound);
  if (!saveCheckpoint(hand.recording)) waitForRoom(showPause, () => makeRoomAndSave(hand.recording));
}

function showResult(hasMoment: boolean, initial?: number): void {
  openResult(hand, rank, hasMoment, { again: playAgain, back: showTitle }, initial);
}

function endGame(hasMoment: boolean): void {
  keepGame();
  haltPlay(hand);
  stopMusic(hand.sound);
  if (roomLeft(profile.saves) >= ROOM_FOR_GAME_BYTES) showResult(hasMoment);
  // The well stays on the display meanwhile, as its animation is still to come.
  else if (hasMoment) compactThen(() => showResult(true));
  else waitForRoom(() => showResult(false));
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
  if (standing === Standing.Playing)
    return countDown(hand, { pause: startInMatch, end: follow, makeRoom: nothing, lock: follow });
  openVersus(stage, match, standing, { start: startInMatch, leave: leaveMatch });
  if (standing < Standing.Left || hand.recording.key !== MATCH_KEY) return;
  keepReplay(profile, game.options, 0, finishRecording(hand.recording, lastCheckpoint(hand.recording)));
  // No room can be made during the next round.
  if (roomLeft(profile.saves) < ROOM_FOR_GAME_BYTES) waitForRoom(showStanding);
}

function onSleep(): void {
  // This ends the demo.
  if (stage.screen === Screen.Title) showTitle();
  clearAlarm(Alarm.Link);
}

/** For the simulator. A game that was saved before its end stands still there. */
function showReplay(tape: Uint8Array): void {
  const onEnd = () => isOver(game) && openResult(hand, 0, false, { again: nothing, back: nothing });
  watchReplay(hand, reelOf(tape), Screen.Play, onEnd);
}

stage.onSleep = onSleep;
stage.onWake = () => startListening(versus, hand);
profile.onBankFull = onBankFull;
versus.onChange = showStanding;
setFont(FONT_BITMAP, FONT_WIDTHS, FONT_HEIGHT);
setIntensity(profile.settings[Setting.brightness]);
if (readButtons()) openSelfTest(stage, showTitle);
else showTitle();
keepMatrixUp(stage);

// The rest can wait until the title shows.
if (!profile.saves.generation) compactSaves(profile.saves);
stage.notice = troublePage(profile.saves.trouble);
if (stage.notice) stage.draw();
prepareRecording(hand.recording, profile.saves, spareBytes());
takePresses();

publish('brickfallService', () => ({
  recordingKey: hand.recording.key,
  replayHead: hand.recording.head,
  storedBytes: hand.recording.storedBytes,
  inputs: hand.recording.inputs,
  inputCount: hand.recording.inputCount,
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
