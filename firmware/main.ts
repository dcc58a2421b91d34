// Creates the firmware's parts. This is the only file that knows which screen follows which.
import { FONT_BITMAP, FONT_HEIGHT, FONT_WIDTHS } from './art/images.baked';
import { Picture } from './art/picture-names.baked';
import { Input, isOver, type Game } from './core';
import { nextSeed, publish, spareMemoryBytes } from './drivers/board';
import { readButtons } from './drivers/buttons';
import { setFont } from './drivers/canvas';
import { Alarm, clearAlarm, readClock, setAlarm } from './drivers/clock';
import { setIntensity } from './drivers/matrix';
import { startDrivers, enableButtons } from './drivers/start';
import { MATCH_KEY } from './formats/keys';
import { readerOf } from './formats/replay';
import { leave, pressStart, MatchState } from './link/match';
import { openBest } from './pages/best';
import { openMenu } from './pages/menu';
import { showPage } from './pages/page';
import { ask, saveErrorPage } from './pages/pager';
import { openPause } from './pages/pause';
import { openResult } from './pages/result';
import { openSelfTest } from './pages/self-test';
import { openTitle } from './pages/title';
import { openVersus } from './pages/versus';
import { pageOfMatchState } from './pages/versus.baked';
import {
  applyAtOnce,
  chosenOptions,
  hasOptions,
  loadGame,
  newGame,
  newPlaySession,
  updateHandling,
} from './play/session';
import { FLOOR } from './play/layout.baked';
import { countDown, haltPlay, openPlay, pausePlay } from './play/play';
import { prepareRecording, finishRecording, lastCheckpoint, makeRoomAndSave, saveCheckpoint } from './play/recording';
import { stopMusic, stopSound } from './play/sound';
import { updateMatch, newVersus, startListening } from './play/versus';
import { watchReplay } from './play/playback';
import { saveReplay, saveResult } from './saves/best';
import { ROOM_FOR_GAME_BYTES } from './saves/compact';
import { SAVE_VERSION } from './saves/header';
import { PAUSED_KEY, pausedGame } from './saves/paused-game';
import { openProfile, saveNow } from './saves/profile';
import { compactSaves, roomLeft } from './saves/saves';
import { FIRST_INITIAL, Setting } from './saves/settings.baked';
import { refreshPeriodically, newUi, nothing, Screen, setScreen } from './ui';

/** A game starts with a countdown if a piece falls one row in less time than this. */
const COUNTDOWN_BELOW_ROW_MS = 500;
/** The game's clock starts from the press of Start, unless getting ready has taken longer than this. */
const LONG_WAIT_SECONDS = 0.2;
/** With less room than this in the bank, the first checkpoints would already have to stop the game. */
const ROOM_TO_START_BYTES = 1024;

const game = {} as Game;
const ui = newUi();
const profile = openProfile(startDrivers());
const session = newPlaySession(game, ui, profile);
const versus = newVersus();
/** Until the menu has been opened, Start resumes a paused game even if the settings name another mode. */
let hasSeenMenu = false;
/** The last result's rank from 1, or 0 if it is not among the best. */
let rank = 0;

function showTitle(): void {
  const start = (): void => (versus.state === MatchState.Found ? startInMatch() : playAsChosen());
  openTitle(session, pageOfMatchState(versus.state), { start, menu: showMenu });
  saveNow(profile);
  startListening(versus, session);
}

function showMenu(first?: Setting | 'best'): void {
  hasSeenMenu = true;
  openMenu(ui, profile, { start: playAsChosen, best: showBest, back: showTitle }, first);
}

function showBest(): void {
  openBest(session, { start: playAsChosen, back: () => showMenu('best') });
  saveNow(profile);
}

/** Returns to a paused game, unless the player has chosen another and confirms it. */
function playAsChosen(): void {
  const paused = pausedGame(profile);
  const chosen = chosenOptions(profile);
  if (!paused || !loadGame(session, paused)) startGame(chosen);
  else if (hasSeenMenu && !hasOptions(paused, chosen)) ask(ui, Screen.Menu, 'NEW?', () => startOver(chosen), showPause);
  else resumePlay();
}

/** Starts a new game with the mode, rules and level of the current one. */
function playAgain(): void {
  startOver(session.recording.head);
}

/** Stores the result and the replay of the game that has ended. */
function saveFinishedGame(): void {
  // The result takes the place of the paused game, so this must be looked up first.
  const checkpoint = lastCheckpoint(session.recording);
  // The result is written before anything else, as the player may switch off at once.
  rank = saveResult(profile, game);
  saveReplay(profile, game.options, rank, finishRecording(session.recording, checkpoint));
}

/** Frees the memory that the current screen's pages take, as saving needs it. */
function closeScreen(): void {
  setScreen(ui, Screen.Countdown, nothing);
}

function giveUp(): void {
  closeScreen();
  applyAtOnce(session, Input.GiveUp);
}

/** If the current game is not over yet, it ends now and its score counts. */
function startOver(options: Uint8Array): void {
  if (!isOver(game)) {
    giveUp();
    saveFinishedGame();
  }
  startGame(options);
}

/** Compaction needs the most memory of all, so it waits until the press is over. `then` opens the next screen. */
function compactThen(then: () => void, work = () => compactSaves(profile.saves)): void {
  function finish(): void {
    work();
    ui.notice = saveErrorPage(profile.saves.error);
    then();
  }

  closeScreen();
  setAlarm(Alarm.Save, finish, 0);
}

/** Does the same as `compactThen`, with WAIT on the display. */
function waitForRoom(then: () => void, work?: () => void): void {
  stopSound(session.sound);
  compactThen(then, work);
  showPage(ui, { picture: Picture.Hourglass, text: 'WAIT' });
}

function withRoom(bytes: number, then: () => void): void {
  saveNow(profile);
  if (roomLeft(profile.saves) >= bytes) then();
  else waitForRoom(then);
}

/** Brings the player back to the page on which a write has found the bank full. */
function onBankFull(setting?: Setting): void {
  const { screen } = ui;
  if (versus.match.hasJoined) waitForRoom(showMatchState);
  else if (screen === Screen.Pause) waitForRoom(() => showPause(setting));
  else if (screen === Screen.Menu) waitForRoom(() => showMenu(setting));
  else if (screen === Screen.Over) waitForRoom(() => showResult(false, setting && setting - FIRST_INITIAL));
  else waitForRoom(showTitle);
}

function startGame(options: Uint8Array): void {
  // The last game's replay may still be waiting for room, in the buffer that the new game is about to use.
  withRoom(ROOM_TO_START_BYTES, () => {
    newGame(session, options, nextSeed(), PAUSED_KEY);
    enterPlay();
  });
}

function resumePlay(): void {
  updateHandling(session);
  withRoom(session.recording.isBankFull ? 0 : ROOM_TO_START_BYTES, enterPlay);
}

/** The game's clock stands still until the countdown is over. */
function makeRoomInPlay(): void {
  waitForRoom(
    () => enterPlay(true),
    () => makeRoomAndSave(session.recording),
  );
}

function enterPlay(wasInterrupted?: boolean): void {
  const exits = { pause, end: () => endGame(true), makeRoom: makeRoomInPlay, lock: nothing };
  stopSound(session.sound);
  // The warning that nothing is saved comes back whenever play stops.
  ui.notice = saveErrorPage(profile.saves.error);
  const isAgainstClock = !game.now && (game.mode.isRace || game.mode.limitMs);
  if (wasInterrupted || isAgainstClock || game.gravityMs < COUNTDOWN_BELOW_ROW_MS) countDown(session, exits);
  else openPlay(session, readClock() - ui.pressedAt > LONG_WAIT_SECONDS ? readClock() : ui.pressedAt, exits);
}

function showPause(setting?: Setting): void {
  function end(): void {
    giveUp();
    endGame(false);
  }

  openPause(session, { start: resumePlay, restart: playAgain, end, menu: showMenu }, setting);
}

function pause(): void {
  showPause();
  stopSound(session.sound);
  if (!saveCheckpoint(session.recording)) waitForRoom(showPause, () => makeRoomAndSave(session.recording));
}

function showResult(hasAnimation: boolean, initial?: number): void {
  openResult(session, rank, hasAnimation, { again: playAgain, back: showTitle }, initial);
}

function endGame(hasAnimation: boolean): void {
  saveFinishedGame();
  haltPlay(session);
  stopMusic(session.sound);
  if (roomLeft(profile.saves) >= ROOM_FOR_GAME_BYTES) showResult(hasAnimation);
  // The well stays on the display meanwhile, as its animation is still to come.
  else if (hasAnimation) compactThen(() => showResult(true));
  else waitForRoom(() => showResult(false));
}

function follow(): void {
  updateMatch(versus, session);
}

function startInMatch(): void {
  pressStart(versus.match);
  follow();
}

function leaveMatch(): void {
  leave(versus.match);
  follow();
}

function showMatchState(): void {
  const { match, state } = versus;
  if (!match.hasJoined) return showTitle();
  haltPlay(session);
  stopMusic(session.sound);
  if (state === MatchState.Playing)
    return countDown(session, { pause: startInMatch, end: follow, makeRoom: nothing, lock: follow });
  openVersus(ui, match, state, { start: startInMatch, leave: leaveMatch });
  if (state < MatchState.Left || session.recording.key !== MATCH_KEY) return;
  saveReplay(profile, game.options, 0, finishRecording(session.recording, lastCheckpoint(session.recording)));
  // No room can be made during the next round.
  if (roomLeft(profile.saves) < ROOM_FOR_GAME_BYTES) waitForRoom(showMatchState);
}

function onSleep(): void {
  // This ends the demo.
  if (ui.screen === Screen.Title) showTitle();
  clearAlarm(Alarm.Link);
}

/** The simulator calls this. A replay that was saved before its game's end stops at its last position. */
function showReplay(replay: Uint8Array): void {
  const back = () => isOver(game) && openResult(session, 0, false, { again: nothing, back: nothing });
  watchReplay(session, readerOf(replay), Screen.Play, { back });
}

ui.onSleep = onSleep;
ui.onWake = () => startListening(versus, session);
profile.onBankFull = onBankFull;
versus.onChange = showMatchState;
setFont(FONT_BITMAP, FONT_WIDTHS, FONT_HEIGHT);
setIntensity(profile.settings[Setting.brightness]);
if (readButtons()) openSelfTest(ui, showTitle);
else showTitle();
refreshPeriodically(ui);

// The rest can wait until the title shows.
if (!profile.saves.generation) compactSaves(profile.saves);
ui.notice = saveErrorPage(profile.saves.error);
if (ui.notice) ui.draw();
prepareRecording(session.recording, profile.saves, spareMemoryBytes());
enableButtons();

publish('brickfallService', () => ({
  recordingKey: session.recording.key,
  replayHead: session.recording.head,
  storedBytes: session.recording.storedBytes,
  inputs: session.recording.inputs,
  inputCount: session.recording.inputCount,
  isWatching: session.isWatching,
  hasPausedGame: () => !!pausedGame(profile),
  waitingRows: game.waitingRows ? game.waitingRows.length : 0,
  hasJoinedMatch: versus.match.hasJoined,
  // A replay is the only screen outside play that draws itself.
  isShowingReplay: session.isWatching && ui.draw === nothing,
  isRace: game.mode && game.mode.isRace,
  piece: { shape: game.shape, x: game.x, y: game.y },
  shownPicture: ui.page && ui.page.picture,
  shownText: ui.page ? ui.page.text : '',
  showReplay,
  pause: () => pausePlay(session),
  saveVersion: SAVE_VERSION,
}));
publish('brickfall', () => ({
  screen: ['play', 'title', 'menu', 'pause', 'over', 'self-test', 'countdown'][ui.screen],
  score: game.score || 0,
  lines: game.lines || 0,
  level: game.level || 0,
  ms: game.now || 0,
  rows: (game.rows ? game.rows : new Uint16Array(FLOOR + 4)).join(),
}));
