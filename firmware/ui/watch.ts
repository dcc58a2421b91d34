// Shows a replay. Its inputs take the way that the buttons' inputs do, from the point where those are recorded.
import { Alarm, readClock, setAlarm, setMoment } from '../drivers/clock';
import { gameAtHead, headWords, INPUT_BITS, INPUT_MASK, TapeWord } from '../formats/tape';
import { game, momentOf, stopGameClock, takeUpGame } from '../inputs/live-game';
import { goOn, playInput } from './play';
import { Screen, screen } from './screen';

/** What is watched earns no result. Only the simulator watches, and with a power-on for each replay. */
export let isWatching = false;

export function watchReplay(replay: Uint8Array): void {
  const inputs = new Uint16Array(replay.buffer, replay.byteOffset, replay.length / 2);
  let at = headWords(replay)[TapeWord.HeadBytes] / 2;
  let ms = 0;

  function awaitInput(): void {
    if (screen !== Screen.Play) return;
    // A game that was saved before its end stands still there.
    if (at === inputs.length) return stopGameClock();
    ms += inputs[at] >> INPUT_BITS;
    setAlarm(Alarm.Screen, playNext, 1000 * (momentOf(ms) - readClock()));
  }

  function playNext(): void {
    do {
      setMoment(momentOf(ms));
      playInput(inputs[at++] & INPUT_MASK);
    } while (inputs[at] <= INPUT_MASK && screen === Screen.Play);
    awaitInput();
  }

  isWatching = true;
  takeUpGame(gameAtHead(replay));
  ms = game.now;
  setMoment(readClock());
  goOn();
  awaitInput();
}
