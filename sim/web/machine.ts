// The page's handheld: its power, its firmware, its saves and the flow of virtual time.
import { SAVE_FILES } from '../../firmware/drivers/files.baked';
import type { ButtonName } from '../../hardware/boards';
import type { Config } from '../../hardware/config';
import type { Files } from '../board';
import type { Replay } from '../replay';
import { randomSeed, Session } from '../session';
import { firmwarePath } from './protocol';

/** Time moves in steps this short, so that no click of the piezo falls between two. */
const STEP_MS = 4;
/** A long seek takes this much of each frame, so that the page stays alive. */
const SEEK_WORK_MS = 30;
const SEEK_STEP_MS = 2000;

const saveKey = (name: string): string => `brickfall:${name}`;

function readSaves(): Files {
  const stored = SAVE_FILES.map((name) => [name, localStorage.getItem(saveKey(name))]).filter(([, text]) => text);
  return Object.fromEntries(stored) as Files;
}

function writeSaves(saves: Files): void {
  for (const [name, text] of Object.entries(saves)) localStorage.setItem(saveKey(name), text);
  for (const name of SAVE_FILES) if (!saves[name]) localStorage.removeItem(saveKey(name));
}

export class Machine {
  config: Config;
  /** There is none while the power is off, or the firmware is on its way. */
  session?: Session;
  replay?: Replay;
  buildError = '';
  frozen = false;
  speed = 1;
  /** Where a seek that is under way will end. */
  seekingTo?: number;
  onStart: (session: Session) => void = () => {};
  /** `afterMs` is real time since the start of the frame. */
  onTone: (hertz: number, afterMs: number) => void = () => {};

  #program = '';
  #lastPlayed?: Session;
  #starts = 0;
  #owedMs = 0;
  readonly #held = new Set<ButtonName>();

  constructor(config: Config) {
    this.config = config;
  }

  /** What has been played since the last power-on. */
  get recording(): Replay | undefined {
    return this.#lastPlayed?.recording();
  }

  powerOff(): void {
    this.#starts++;
    this.session = this.seekingTo = undefined;
  }

  /** Powers the board on afresh, to play or to show a replay. */
  async start(replay?: Replay): Promise<void> {
    this.finishSaving();
    this.powerOff();
    const start = this.#starts;
    this.replay = replay;
    const config = replay ? { ...this.config, layout: replay.layout } : this.config;
    try {
      const response = await fetch(firmwarePath(config));
      const text = await response.text();
      if (start !== this.#starts) return;
      if (!response.ok) throw new Error(text);
      this.#program = text;
      this.buildError = '';
    } catch (error) {
      this.buildError = `The firmware could not be built or loaded.\n${(error as Error).message}`;
      return;
    }
    if (replay) return this.#begin(Session.replaying(replay, config, this.#program));

    const session = new Session(config, this.#program, randomSeed(), readSaves());
    session.onSave = writeSaves;
    for (const button of this.#held) session.set(button, true);
    this.#lastPlayed = session;
    this.#begin(session);
  }

  set(button: ButtonName, pressed: boolean): void {
    if (pressed) this.#held.add(button);
    else this.#held.delete(button);
    if (!this.replay) this.session?.set(button, pressed);
  }

  /** For when the page may get no more frames. */
  pauseAndSave(): void {
    if (this.replay || !this.session || this.frozen) return;
    this.session.runTo(this.session.ms + 4 * STEP_MS);
    if (this.session.handheld.status()?.screen === 'play') this.session.tap('start');
    this.finishSaving();
  }

  finishSaving(): void {
    if (!this.replay) this.session?.finishSaving();
  }

  seek(ms: number): void {
    const { replay, session } = this;
    if (!replay || !session) return;
    if (ms < session.ms) this.#begin(Session.replaying(replay, session.handheld.config, this.#program));
    this.seekingTo = ms;
  }

  step(ms: number): void {
    this.session?.runTo(Math.min(this.session.ms + ms, this.replay?.durationMs ?? Infinity));
  }

  passRealTime(ms: number): void {
    const { session } = this;
    const isOver = session && session.ms === this.replay?.durationMs;
    if (!session || this.frozen || isOver || this.seekingTo !== undefined) {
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

  #goOnSeeking(): void {
    const until = performance.now() + SEEK_WORK_MS;
    while (this.session && this.seekingTo !== undefined && performance.now() < until) {
      this.session.runTo(Math.min(this.seekingTo, this.session.ms + SEEK_STEP_MS));
      if (this.session.ms >= this.seekingTo) this.seekingTo = undefined;
    }
  }

  #begin(session: Session): void {
    this.session = session;
    this.onStart(session);
  }
}
