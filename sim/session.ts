// One power-on of the simulator, as the terminal and the page both run it: live or replayed, and always recorded.
import { SAVE_FILES } from '../firmware/drivers/files.baked';
import type { ButtonName } from '../hardware/boards';
import type { Config } from '../hardware/config';
import type { Files } from './board';
import { FakeBoard } from './espruino/fake-board';
import { Handheld } from './handheld';
import { HIGHEST_SEED, REPLAY_FORMAT, REPLAY_VERSION, type Edge, type Replay } from './replay';

/** A key can go down and up in no time. The firmware would take edges any closer than this for bounce. */
const EDGE_GAP_MS = 12;
/** By this long after a change the firmware has saved it. */
const SAVED_AFTER_MS = 1000;

export function mapFiles(files: Partial<Files>, convert: (text: string) => string): Files {
  return Object.fromEntries(Object.entries(files).map(([name, text]) => [name, convert(text!)]));
}

export function randomSeed(): number {
  return Math.floor(Math.random() * (HIGHEST_SEED + 1));
}

/** Plays edges on a handheld, from `edges[next]` up to `ms`. Returns the next one's index. */
export function playEdges(handheld: Handheld, edges: Edge[], next: number, ms: number): number {
  for (; next < edges.length && edges[next][0] <= ms; next++) {
    const [atMs, button, pressed] = edges[next];
    // An edge at 0 is a button held at power-on.
    if (atMs > 0) handheld.run(Math.max(0, atMs - handheld.board.ms));
    handheld.set(button, pressed === 1);
  }
  handheld.run(Math.max(0, ms - handheld.board.ms));
  return next;
}

export class Session {
  readonly handheld: Handheld<FakeBoard>;
  /** Called with the save files whenever the firmware has changed them. */
  onSave: (saves: Files) => void = () => {};

  readonly #start: Pick<Replay, 'layout' | 'seed' | 'saves'>;
  readonly #lastEdges = new Map<ButtonName, Edge>();
  #edges: Edge[] = [];
  #played = 0;

  constructor(config: Config, program: string, seed: number, saves: Files) {
    this.#start = { layout: config.layout, seed, saves: mapFiles(saves, btoa) };
    this.handheld = new Handheld((options) => new FakeBoard(options), { config, program, seed, files: saves });
  }

  /** `config` and `program` must be for the replay's layout. */
  static replaying(replay: Replay, config: Config, program: string): Session {
    const session = new Session(config, program, replay.seed, mapFiles(replay.saves, atob));
    session.#edges = replay.edges;
    return session;
  }

  get ms(): number {
    return this.handheld.board.ms;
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
    const { flashOperations } = board;
    this.#played = playEdges(this.handheld, this.#edges, this.#played, ms);
    if (board.flashOperations === flashOperations) return;
    this.onSave(Object.fromEntries(Object.entries(board.files).filter(([name]) => SAVE_FILES.includes(name))));
  }

  /** Lets a save that is on its way be written, before the session is given up. */
  finishSaving(): void {
    this.runTo(this.ms + SAVED_AFTER_MS);
  }

  recording(): Replay {
    const edges = this.#edges.slice(0, this.#played);
    return { format: REPLAY_FORMAT, version: REPLAY_VERSION, ...this.#start, durationMs: Math.floor(this.ms), edges };
  }
}
