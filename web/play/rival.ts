// The second handheld on the page: the same firmware, on a virtual cable, played by the bot or by a friend.
import type { ButtonName } from '../../hardware/boards';
import type { Config } from '../../hardware/config';
import { Opponent, STRENGTHS, type Strength } from '../../sim/bot/opponent';
import { savesWith } from '../../sim/bot/save-file';
import { Cable } from '../../sim/cable';
import { withService } from '../../sim/service';
import { randomSeed, LiveHandheld } from '../../sim/live-handheld';

export type RivalName = Strength | 'keys' | 'gamepad';

const BOT_LOOKS_EVERY_MS = 200;
const MEETING_MS = 2000;

export const isBot = (name: string): name is Strength => name in STRENGTHS;

export class Rival {
  readonly session: LiveHandheld;
  readonly cable: Cable;
  readonly #bot?: Opponent;
  readonly #first: LiveHandheld;
  #startAtMs = 0;

  /** Its saves last only as long as it does. */
  constructor(name: RivalName, config: Config, program: string, first: LiveHandheld) {
    const saves = savesWith({ layout: config.layout, ghost: !isBot(name) });
    this.session = new LiveHandheld(config, program, randomSeed(), saves);
    const [one, other] = [first, this.session].map((session) => ({
      board: session.handheld.board,
      run: (ms: number) => session.runTo(session.ms + ms),
    }));
    this.#first = first;
    this.cable = new Cable(one, other);
    if (isBot(name)) this.#bot = new Opponent(this.session.handheld, name, this.session);
  }

  set(button: ButtonName, pressed: boolean): void {
    if (pressed && button === 'start' && !this.session.handheld.pressed.has(button)) this.meet(this.session);
    this.session.set(button, pressed);
  }

  /** Runs both handhelds. */
  step(ms: number): void {
    this.cable.run(ms);
    this.#bot?.update(() => this.session.handheld.status()?.screen === 'play');
    if (!this.#bot || this.session.ms < this.#startAtMs) return;
    this.#startAtMs = this.session.ms + BOT_LOOKS_EVERY_MS;
    if (this.#wantsStart()) this.session.tap('start');
  }

  /** Call it before a Start on a title, which would begin a game alone until the two have found each other. */
  meet(presser: LiveHandheld): void {
    const { handheld } = presser;
    const other = presser === this.session ? this.#first : this.session;
    if (handheld.status()?.screen !== 'title' || handheld.matrix.isShutDown || !this.cable.isPlugged) return;
    if (other.handheld.matrix.isShutDown) other.tap('a');
    for (let ms = 0; ms < MEETING_MS && !(pageOf(presser) && pageOf(other)); ms += BOT_LOOKS_EVERY_MS)
      this.cable.run(BOT_LOOKS_EVERY_MS);
  }

  /** Says why Start will not begin a round, or has not. It is empty if nothing stands in the way. */
  get whyNoRound(): string {
    const [mine, theirs] = [this.#first, this.session].map(activityOf);
    if (mine === 'alone') return 'No round: you play alone. A round begins on the title.';
    if (mine === 'menu') return 'No round: from the menu you play alone. A round begins on the title.';
    return theirs === 'linked' ? '' : 'No round: the other handheld must go back to its title.';
  }

  /** The bot stays awake, and never ends a pause. Its result stands until the player is ready for the next round. */
  #wantsStart(): boolean {
    const { handheld } = this.session;
    if (handheld.matrix.isShutDown || pageOf(this.session) === '2P/PLAY') return true;
    return handheld.status()?.screen === 'over' && ['2P/WAIT', '2P/PLAY'].includes(pageOf(this.#first));
  }
}

function pageOf({ handheld }: LiveHandheld): string {
  let page = '';
  withService(handheld.board, ({ shownText }) => (page = shownText));
  return page;
}

function activityOf({ handheld }: LiveHandheld): 'linked' | 'menu' | 'alone' {
  let hasJoined = false;
  withService(handheld.board, (service) => (hasJoined = service.hasJoinedMatch));
  const screen = handheld.status()?.screen ?? 'title';
  return hasJoined || screen === 'title' ? 'linked' : screen === 'menu' ? 'menu' : 'alone';
}
