import { phase } from '../core/game';
import { Button, Phase } from '../core/names';
import { rulesIndex } from '../core/rules';
import { isRace, mode, score } from '../core/tally';
import { now } from '../core/timeline';
import { Alarm, setAlarm } from '../drivers/clock';
import { showLines } from './page';
import { newGame } from './play';
import { dropPausedGame, recordResult } from './profile';
import { nothing, Screen, setScreen, showPage } from './screen';
import { stopMusic } from './sound';
import { openTitle } from './title';
import { statsText, timeText } from './words';

/** The final well stays up this long, and presses that were meant for the game do nothing. */
const LAST_LOOK_MS = 700;

function onOverPress(button: Button): void {
  if (button === Button.Start) newGame();
  else if (button === Button.A || button === Button.B) openTitle();
}

function showResult(timed: boolean, rank: number): void {
  const lines = [
    rank === 1 ? 'BEST' : phase === Phase.Finished ? 'DONE' : 'OVER',
    timed ? timeText(now | 0) : '' + score,
    (timed ? 'SCORE ' + score + '  ' : '') + statsText(),
  ];
  if (rank) lines.push('NO.' + rank);
  showLines(lines, 1);
}

export function openGameOver(): void {
  const timed = isRace(mode) > 0 && phase === Phase.Finished;
  const rank = recordResult(rulesIndex, mode, timed ? now | 0 : isRace(mode) ? 0 : score);
  dropPausedGame();
  stopMusic();
  setScreen(Screen.Over, nothing, nothing);
  setAlarm(
    Alarm.Screen,
    () => {
      setScreen(Screen.Over, onOverPress, nothing);
      showPage(() => showResult(timed, rank));
    },
    LAST_LOOK_MS,
  );
}
