import { Phase } from '../core';
import { Button } from '../drivers/buttons';
import { Alarm, setAlarm } from '../drivers/clock';
import { game } from '../inputs/live-game';
import { showLines } from './page';
import { startNewGame } from './play';
import { isWatching } from './watch';
import { keepReplay, keepResult } from './result';
import { nothing, Screen, setScreen, showPage } from './screen';
import { stopMusic } from './sound';
import { openTitle } from './title';
import { statsText, timeText } from './words';

/** The final well stays up this long, and presses that were meant for the game do nothing. */
const LAST_LOOK_MS = 700;

export function openGameOver(): void {
  const timed = game.mode.isRace && !game.remaining;
  const rank = isWatching ? 0 : keepResult(timed ? game.now | 0 : game.mode.isRace ? 0 : game.score);
  const hasReplay = isWatching || keepReplay();

  function onPress(button: Button): void {
    if (button === Button.Start) startNewGame();
    else if (button === Button.A || button === Button.B) openTitle();
  }

  function showResult(): void {
    const lines = [
      rank === 1 ? 'BEST' : game.phase === Phase.Finished ? 'DONE' : 'OVER',
      timed ? timeText(game.now | 0) : '' + game.score,
      (timed ? 'SCORE ' + game.score + '  ' : '') + statsText(game),
    ];
    if (rank || !hasReplay) lines.push(!rank ? 'NO REPLAY' : 'NO.' + rank + (hasReplay ? '' : '  NO REPLAY'));
    showLines(lines, 1);
  }

  function endLastLook(): void {
    setScreen(Screen.Over, onPress, nothing);
    showPage(showResult);
  }

  stopMusic();
  setScreen(Screen.Over, nothing, nothing);
  setAlarm(Alarm.Screen, endLastLook, LAST_LOOK_MS);
}
