import { Button } from '../drivers/buttons';
import { game } from '../inputs/live-game';
import { afterChoice, showLines } from './page';
import { dropPausedGame, keepPausedGame } from './paused-game';
import { goOn, startNewGame } from './play';
import { saveNow } from './profile';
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

export function openPause(): void {
  let selected = Choice.GoOn;

  function pauseLines(): string[] {
    return ['PAUSE', ['GO ON', 'RESTART', 'QUIT'][selected], '' + game.score, statsText(game)];
  }

  function onPress(button: Button): void {
    if (button <= Button.Drop) {
      selected = (selected + (button === Button.Right || button === Button.Down ? 1 : Choice.Count - 1)) % Choice.Count;
      showPage(() => showLines(afterChoice(pauseLines()), 1));
    } else if (button === Button.Start || (button === Button.A && selected === Choice.GoOn)) {
      goOn();
    } else if (button === Button.A) {
      dropPausedGame();
      saveNow();
      if (selected === Choice.Restart) startNewGame();
      else openTitle();
    }
  }

  setScreen(Screen.Pause, onPress, nothing);
  showPage(() => showLines(pauseLines(), 1));
  stopSound();
  keepPausedGame(game);
  saveNow();
}
