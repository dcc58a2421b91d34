// One power-on of the simulator, as the terminal and the page both run it.
import { CHECKPOINT_HEADER_BYTES } from '../firmware/formats/checkpoint';
import { LAST_REPLAY_KEY } from '../firmware/formats/keys';
import { HEAD_BYTES } from '../firmware/formats/replay';
import type { ButtonName } from '../hardware/boards';
import type { Config } from '../hardware/config';
import { wiringPrelude } from '../hardware/prelude';
import { FakeBoard } from './espruino/fake-board';
import { Handheld } from './handheld';
import { playEdges } from './edges';
import type { Edge } from '../tools/stored/old/replay-1';
import type { GameReplay } from '../tools/stored/replay/game';
import { HIGHEST_SEED } from '../tools/stored/replay/limits';
import { replayOf, decodeReplay, replayOfPausedGame } from '../tools/stored/replay/bytes';
import { withService } from './service';
import { bankOf, blankBytes, entriesIn, logIn, newestOf, valueIn, type Saves } from '../tools/stored/saves/bank';

/** A key can go down and up in no time. The firmware would take edges any closer than this for bounce. */
const EDGE_GAP_MS = 12;
/** By this long after a change the firmware has saved it. */
const SAVED_AFTER_MS = 1000;

/** As large as a bank can be, so that every replay that is kept can be watched. No board has flash there. */
const BANK_BYTES = 256 * 1024;
const BANKS = [0, 1].map((at) => ({ start: 0x60000000 + at * BANK_BYTES, size: BANK_BYTES }));

/** A handheld whose time the terminal or the page moves on. */
export interface Running {
  readonly handheld: Handheld<FakeBoard>;
  readonly ms: number;
  runTo(ms: number): void;
}

export function randomSeed(): number {
  return Math.floor(Math.random() * (HIGHEST_SEED + 1));
}

export class LiveHandheld implements Running {
  readonly handheld: Handheld<FakeBoard>;
  /** Called with all the saves whenever the firmware has written to flash. */
  onSave: (saves: Saves) => void = () => {};

  readonly #lastEdges = new Map<ButtonName, Edge>();
  readonly #edges: Edge[] = [];
  readonly #banks: Uint8Array[];
  #flashOperations = 0;

  constructor(config: Config, program: string, seed: number, saves: Saves) {
    const withBanks = wiringPrelude(config, BANKS) + program.slice(wiringPrelude(config).length);
    this.handheld = new Handheld((board) => new FakeBoard(board), { config, program: withBanks, seed });
    this.#banks = [bankOf(saves, BANK_BYTES, BANK_BYTES), blankBytes(BANK_BYTES)];
    this.#banks.forEach((bank, at) => this.handheld.board.flash.add(BANKS[at].start, bank));
  }

  get ms(): number {
    return this.handheld.board.ms;
  }

  get isPlaying(): boolean {
    return ['play', 'countdown'].includes(`${this.handheld.status()?.screen}`);
  }

  /** The last game since power-on, as far as it has been played. */
  get recording(): GameReplay | undefined {
    let replay: GameReplay | undefined;
    withService(this.handheld.board, ({ recordingKey, replayHead, storedBytes, inputs, inputCount, isWatching }) => {
      if (!replayHead) return;
      const stored = valueIn(logIn(newestOf(this.#banks)!), recordingKey || LAST_REPLAY_KEY);
      if (!recordingKey || isWatching) {
        const replayBytes = recordingKey ? stored && replayOfPausedGame(stored) : stored;
        replay = replayBytes && decodeReplay(replayBytes);
        return;
      }
      const earlier = storedBytes ? new Uint16Array(stored!.slice(CHECKPOINT_HEADER_BYTES + HEAD_BYTES).buffer) : [];
      const entries = [...earlier, ...Array.from({ length: inputCount }, (_, at) => inputs[at])];
      const { ms, score, lines, level } = this.handheld.status()!;
      replay = replayOf(Uint8Array.from(replayHead), entries, { ms: Math.ceil(ms), score, lines, level });
    });
    return replay;
  }

  /** Edges are played in the order given, on whole milliseconds. */
  set(button: ButtonName, pressed: boolean): void {
    const [lastMs, , wasPressed] = this.#lastEdges.get(button) ?? [-Infinity, button, 0];
    if (Boolean(wasPressed) === pressed || this.handheld.config.pins[button] === null) return;
    const atMs = Math.max(Math.ceil(this.ms), lastMs + EDGE_GAP_MS, this.#edges.at(-1)?.[0] ?? 0);
    const edge: Edge = [atMs, button, pressed ? 1 : 0];
    this.#edges.push(edge);
    this.#lastEdges.set(button, edge);
  }

  tap(button: ButtonName): void {
    this.set(button, true);
    this.set(button, false);
  }

  runTo(ms: number): void {
    const { board } = this.handheld;
    this.#edges.splice(0, playEdges(this.handheld, this.#edges, 0, ms));
    if (board.flashOperations === this.#flashOperations) return;
    this.#flashOperations = board.flashOperations;
    this.onSave(entriesIn(newestOf(this.#banks)!));
  }

  /** Pauses a game that is running, and lets all that is on its way be saved. `run` is for a handheld that must keep step with another. */
  pauseAndSave(run = (ms: number): void => this.runTo(this.ms + ms)): void {
    this.set('start', false);
    run(Math.max(0, (this.#edges.at(-1)?.[0] ?? 0) - this.ms) + EDGE_GAP_MS);
    if (this.isPlaying) this.tap('start');
    run(SAVED_AFTER_MS);
  }
}
