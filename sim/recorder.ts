// Reads along as the firmware records, so that a game in the simulator can be longer than the tape.
import { HEAD_BYTES } from '../firmware/formats/tape';
import type { FakeBoard } from './espruino/fake-board';
import type { Handheld } from './handheld';
import { withService } from './service';
import type { GameReplay } from '../stored/replay/game';
import { replayOf } from '../stored/replay/tape';

export class Recorder {
  readonly #handheld: Handheld<FakeBoard>;
  #game?: { name: string; head: Uint8Array; entries: number[]; result: GameReplay['result'] };

  constructor(handheld: Handheld<FakeBoard>) {
    this.#handheld = handheld;
  }

  /** The last game, as far as it has come. */
  get replay(): GameReplay | undefined {
    return this.#game && replayOf(this.#game.head, this.#game.entries, this.#game.result);
  }

  /** To be called before the tape can have lost its first half. */
  readAlong(): void {
    const { board } = this.#handheld;
    withService(board, ({ tape, inputCount, droppedCount, gamesRecorded, isWatching }) => {
      if (!gamesRecorded || isWatching) return;
      const name = `${board.resets} ${gamesRecorded}`;
      const { ms, score, lines, level } = this.#handheld.status()!;
      const result = { ms: Math.ceil(ms), score, lines, level };
      if (this.#game?.name === name) this.#game.result = result;
      else this.#game = { name, head: Uint8Array.from(tape.subarray(0, HEAD_BYTES)), entries: [], result };
      const inputs = new Uint16Array(tape.buffer, HEAD_BYTES);
      const { entries } = this.#game;
      while (entries.length < droppedCount + inputCount) entries.push(inputs[entries.length - droppedCount]);
    });
  }
}
