// Shows a replay on a handheld of its own, which has none of the player's saves.
import { configWith, type Config } from '../hardware/config';
import { BOOT_FILE, mapFiles } from '../tools/stored/files';
import { FakeBoard } from './espruino/fake-board';
import { strict } from './espruino/typed-arrays';
import { Handheld, type HandheldOptions } from './handheld';
import { withService } from './service';
import type { Running } from './live-handheld';
import type { Replay } from '../tools/stored/replay/file';
import { playEdges } from './edges';
import { layoutsFor, startMsOf, type GameReplay } from '../tools/stored/replay/game';
import { encodeReplay } from '../tools/stored/replay/bytes';

/** How long it takes from a game's end until its result is shown. */
const RESULT_MS = 1000;

/** Format 1 needs the released program, which has the default wiring. */
export function configFor(replay: Replay, wanted: Config): Config {
  if (replay.version === 1) return configWith({ layout: replay.layout });
  const layouts = layoutsFor(replay);
  return { ...wanted, layout: layouts.includes(wanted.layout) ? wanted.layout : layouts[0] };
}

const inWords = ({ score, lines, level }: Omit<GameReplay['result'], 'ms'>): string =>
  `score ${score}, ${lines} lines and level ${level}`;

export class Playback implements Running {
  readonly handheld: Handheld<FakeBoard>;
  readonly replay: Replay;
  readonly durationMs: number;
  #played = 0;

  /** `config` is from `configFor`, and `program` is made for it. */
  constructor(replay: Replay, config: Config, program: string) {
    const switchOn = (options: Partial<HandheldOptions>): Handheld<FakeBoard> =>
      new Handheld((board) => new FakeBoard(board), { config, ...options });
    this.replay = replay;
    if (replay.version === 1) {
      this.handheld = switchOn({ seed: replay.seed, files: { [BOOT_FILE]: program, ...mapFiles(replay.saves, atob) } });
      this.durationMs = replay.durationMs;
    } else {
      this.handheld = switchOn({ program });
      withService(this.handheld.board, ({ showReplay }) => showReplay(strict(encodeReplay(replay))));
      this.durationMs = replay.result.ms - startMsOf(replay) + RESULT_MS;
    }
  }

  get ms(): number {
    return this.handheld.board.ms;
  }

  get isAtEnd(): boolean {
    return this.ms >= this.durationMs;
  }

  /** Once the replay has played to its end, this says how the result differs from the file's, if it does. */
  get mismatch(): string {
    const status = this.isAtEnd && this.handheld.status();
    if (this.replay.version === 1 || !status) return '';
    const [recorded, played] = [inWords(this.replay.result), inWords(status)];
    return recorded === played ? '' : `the replay was recorded with ${recorded}, but here it ends with ${played}`;
  }

  runTo(ms: number): void {
    const edges = this.replay.version === 1 ? this.replay.edges : [];
    this.#played = playEdges(this.handheld, edges, this.#played, Math.min(ms, this.durationMs));
  }
}
