// The page's handheld: its power, its firmware, its saves and the flow of virtual time.
import { pausedKey } from '../../firmware/formats/keys';
import { usualLink, type ButtonName } from '../../hardware/boards';
import type { Config } from '../../hardware/config';
import { LAYOUTS } from '../../hardware/layouts';
import type { Replay } from '../../tools/stored/replay/file';
import { configFor, Playback } from '../../sim/playback';
import { SaveKeeper } from '../../sim/save-keeper';
import { randomSeed, LiveHandheld, type Running } from '../../sim/live-handheld';
import { fetchPlayable, fetchText } from '../programs';
import { releasedPath } from '../protocol';
import { lastPlayed, noteLastPlayed } from './last-played';
import { Rival, type RivalName } from './rival';
import { browserStore } from './save-store';

/** Time moves in steps this short, so that no click of the piezo falls between two. */
const STEP_MS = 4;
/** A long seek takes this much of each frame, so that the page stays alive. */
const SEEK_WORK_MS = 30;
const SEEK_STEP_MS = 2000;
/** How many presses of Start lead from the title back to each screen, if there is a paused game. */
const STARTS_BACK_TO: Record<string, number> = { play: 1, countdown: 1, pause: 2 };
const SETTLE_MS = 60;

export interface MachineState extends Pick<Machine, 'config' | 'rivalName' | 'replay' | 'frozen'> {
  screen?: string;
  replayMs?: number;
}

export class Machine {
  config: Config;
  /** This is undefined while the power is off, or the firmware is loading. */
  session?: LiveHandheld | Playback;
  replay?: Replay;
  /** `rivalName` takes effect at the next power-on, which makes the second handheld. */
  rivalName?: RivalName;
  rival?: Rival;
  readonly keeper = new SaveKeeper(browserStore);
  buildError = '';
  /** The source's file and line for each line of the program, where they are known. */
  places: string[] = [];
  frozen = false;
  speed = 1;
  /** Where a seek that is under way will end. */
  seekingTo?: number;
  onStart: (session: Running) => void = () => {};
  /** `afterMs` is real time since the start of the frame. */
  onTone: (hertz: number, afterMs: number) => void = () => {};

  #program = '';
  #starts = 0;
  #owedMs = 0;
  readonly #held = new Set<ButtonName>();

  constructor(config: Config) {
    this.config = config;
  }

  get playback(): Playback | undefined {
    return this.session instanceof Playback ? this.session : undefined;
  }

  /** The game that was last played, be that before a restart or a reload. */
  get lastGame(): Replay | undefined {
    const { width, height } = LAYOUTS[this.config.layout].well;
    const inHand = this.#live?.isPlaying ? this.#live.recording : undefined;
    return inHand ?? lastPlayed(this.keeper, pausedKey(width, height));
  }

  /** What `restore` needs to bring the handheld back as it is, on new firmware. */
  get state(): MachineState {
    const { config, rivalName, replay, frozen, playback } = this;
    const screen = this.rival ? undefined : this.#live?.handheld.status()?.screen;
    return { config, rivalName, replay, frozen, screen, replayMs: playback?.ms };
  }

  get #live(): LiveHandheld | undefined {
    return this.session instanceof LiveHandheld ? this.session : undefined;
  }

  /** Unlike a real switch, this first pauses a game that is running, so that nothing of it is lost. */
  powerOff(): void {
    this.pauseAndSave();
    this.#starts++;
    this.session = this.rival = this.seekingTo = undefined;
  }

  /** Does what `start` does, but buttons that are down count as held at power-on, which opens the self-test. */
  switchOn(): Promise<void> {
    return this.start(undefined, [...this.#held]);
  }

  /** Powers the board on afresh, to play or to show a replay. A game that is running is kept as a paused one. */
  async start(replay?: Replay, held: ButtonName[] = []): Promise<void> {
    this.powerOff();
    const start = this.#starts;
    this.replay = replay;
    this.frozen = false;
    this.buildError = '';
    const config = replay ? configFor(replay, this.config) : this.#configToPlay();
    try {
      const program =
        replay?.version === 1
          ? { code: await fetchText(releasedPath(replay.layout)), places: [] }
          : await fetchPlayable(config);
      if (start !== this.#starts) return;
      [this.#program, this.places] = [program.code, program.places];
    } catch (error) {
      if (start === this.#starts) this.buildError = (error as Error).message;
      return;
    }
    if (replay) return this.#begin(new Playback(replay, config, this.#program));

    const session = new LiveHandheld(config, this.#program, randomSeed(), this.keeper.load());
    session.onSave = (saves) => {
      noteLastPlayed(this.keeper, saves);
      this.keeper.keep(saves);
    };
    this.rival = this.rivalName && new Rival(this.rivalName, config, this.#program, session);
    for (const button of held) session.set(button, this.#held.has(button));
    this.#begin(session);
  }

  /** Starts the firmware as it now is. A game in hand comes back as it was, in play or in pause. */
  async restore({ config, rivalName, replay, frozen, screen, replayMs }: MachineState): Promise<void> {
    Object.assign(this, { config, rivalName });
    await this.start(replay);
    if (!this.session) return;
    if (replayMs) this.seek(replayMs);
    for (let press = 0; press < (STARTS_BACK_TO[screen!] ?? 0); press++) {
      this.step(SETTLE_MS);
      this.#live?.tap('start');
    }
    this.step(SETTLE_MS);
    this.frozen = frozen;
  }

  set(button: ButtonName, pressed: boolean): void {
    if (pressed) this.#held.add(button);
    else this.#held.delete(button);
    if (pressed && button === 'start' && this.#live) this.rival?.meet(this.#live);
    this.#live?.set(button, pressed);
  }

  /** Call it when the page is about to be hidden or left. */
  pauseAndSave(): void {
    this.#live?.pauseAndSave((ms) => this.step(ms));
  }

  seek(ms: number): void {
    const { playback } = this;
    if (!playback) return;
    this.seekingTo = Math.max(0, Math.min(ms, playback.durationMs));
    if (this.seekingTo < playback.ms)
      this.#begin(new Playback(playback.replay, playback.handheld.config, this.#program));
  }

  step(ms: number): void {
    if (this.rival) this.rival.step(ms);
    else this.session?.runTo(this.session.ms + ms);
  }

  passRealTime(ms: number): void {
    const { session } = this;
    if (!session || this.frozen || this.playback?.isAtEnd || this.seekingTo !== undefined) {
      this.onTone(0, 0);
      this.#goOnSeeking();
      return;
    }
    const speed = this.replay ? this.speed : 1;
    this.#owedMs += ms * speed;
    for (let passedMs = 0; this.#owedMs >= 1;) {
      const stepMs = Math.min(STEP_MS, Math.floor(this.#owedMs));
      this.step(stepMs);
      this.onTone(session.handheld.board.toneHz, passedMs / speed);
      this.#owedMs -= stepMs;
      passedMs += stepMs;
    }
  }

  #configToPlay(): Config {
    const { config } = this;
    return this.rivalName ? { ...config, pins: { ...config.pins, ...usualLink(config.board) } } : config;
  }

  #goOnSeeking(): void {
    const until = performance.now() + SEEK_WORK_MS;
    while (this.session && this.seekingTo !== undefined && performance.now() < until) {
      this.session.runTo(Math.min(this.seekingTo, this.session.ms + SEEK_STEP_MS));
      if (this.session.ms >= this.seekingTo) this.seekingTo = undefined;
    }
  }

  #begin(session: LiveHandheld | Playback): void {
    this.session = session;
    this.onStart(session);
  }
}
