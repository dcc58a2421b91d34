// A scripted rival at the other end of a handheld's cable. It is always ready, accepts every attack, and attacks when
// told to.
import { Field, FRAME_BYTES } from '../../firmware/formats/frame';
import {
  onFrame,
  isInRound,
  newMatch,
  pressStart,
  sendAttack,
  MatchState,
  stateOfMatch,
  takeAttack,
  type Match,
} from '../../firmware/link/match';
import { LAYOUTS } from '../../hardware/layouts';
import { bytesOfText } from '../../tools/stored/bytes';
import { sealed } from '../cable';
import type { Handheld } from '../handheld';

const FOUND_MS = 2000;
const IN_PLAY_MS = 1500;

export class SparringPartner {
  /** Called when the handheld has sent a frame. */
  onFrame: () => void = () => {};

  readonly #handheld: Handheld;
  readonly #match: Match;

  /** The seed chooses the pieces. */
  constructor(handheld: Handheld, seed: number) {
    const { width, height } = LAYOUTS[handheld.config.layout].well;
    const match = (this.#match = newMatch(width, height));
    let heard = '';
    this.#handheld = handheld;
    handheld.board.onCable = (bytes) => {
      if ((heard += bytes).length < 2 * FRAME_BYTES) return;
      onFrame(match, bytesOfText(heard), () => seed);
      heard = '';
      takeAttack(match);
      if (stateOfMatch(match) === MatchState.Found) pressStart(match);
      this.onFrame();
    };
  }

  /** The height of the handheld's stack. */
  get rivalHeight(): number {
    return this.#match.theirs[Field.Height];
  }

  get isRivalOut(): boolean {
    return this.#match.wins > 0;
  }

  /** Whether a round is on, and its last attack has been taken. */
  get canAttack(): boolean {
    const { mine, theirs } = this.#match;
    return isInRound(this.#match) && theirs[Field.AttackTaken] === mine[Field.AttackNumber];
  }

  set height(rows: number) {
    this.#match.mine[Field.Height] = rows;
  }

  attack(rows: number): void {
    sendAttack(this.#match, rows);
    this.send();
  }

  pause(): void {
    pressStart(this.#match);
    this.send();
  }

  send(): void {
    this.#handheld.board.receiveFromCable(sealed(this.#match.mine).repeat(2));
  }
}

/** Takes a handheld that has just been switched on into a round, against a partner that answers each frame at once. */
export function beginSparring(handheld: Handheld): SparringPartner {
  const partner = new SparringPartner(handheld, 1);
  partner.onFrame = () => partner.send();
  handheld.run(FOUND_MS);
  handheld.tap('start', 35, IN_PLAY_MS);
  return partner;
}
