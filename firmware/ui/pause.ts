import { Button } from '../core/names';
import { score } from '../core/tally';
import { afterChoice, showLines } from './page';
import { goOn, newGame } from './play';
import { dropPausedGame, keepPausedGame } from './profile';
import { nothing, Screen, setScreen, showPage } from './screen';
import { stopSound } from './sound';
import { openTitle } from './title';
import { statsText } from './words';

const enum Choice {
  GoOn,
  Restart,
  Quit,
  Count,
}

let selected = Choice.GoOn;

function pauseLines(): string[] {
  return ['PAUSE', ['GO ON', 'RESTART', 'QUIT'][selected], '' + score, statsText()];
}

function onPausePress(button: Button): void {
  if (button <= Button.Drop) {
    selected = (selected + (button === Button.Right || button === Button.Down ? 1 : Choice.Count - 1)) % Choice.Count;
    showPage(() => showLines(afterChoice(pauseLines()), 1));
  } else if (button === Button.Start || (button === Button.A && selected === Choice.GoOn)) {
    goOn();
  } else if (button === Button.A) {
    dropPausedGame();
    if (selected === Choice.Restart) newGame();
    else openTitle();
  }
}

export function openPause(): void {
  selected = Choice.GoOn;
  setScreen(Screen.Pause, onPausePress, nothing);
  showPage(() => showLines(pauseLines(), 1));
  stopSound();
  keepPausedGame();
}
