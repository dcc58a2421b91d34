// A script at the other end of a handheld's cable. It is always ready, takes every attack, and attacks when told to.
import { Field, FRAME_BYTES } from '../../firmware/formats/frame';
import type { Board } from '../board';
import { bytesOfText } from '../../stored/bytes';
import { sealed } from '../cable';
import type { Handheld } from '../handheld';

const FOUND_MS = 2000;
const IN_PLAY_MS = 1500;

export class SparringPartner {
  /** Called when the handheld has sent a frame. */
  onFrame: () => void = () => {};
  /** Of the handheld's stack. */
  rivalHeight = 0;
  isRivalOut = false;

  readonly #board: Board;
  readonly #fields = new Uint8Array(Field.Count);
  #attacksTaken = 0;

  /** The ticket chooses the pieces. */
  constructor(board: Board, ticket: number) {
    const fields = this.#fields;
    let heard = '';
    this.#board = board;
    board.onCable = (bytes) => {
      if ((heard += bytes).length < 2 * FRAME_BYTES) return;
      const its = bytesOfText(heard);
      heard = '';
      fields.set([its[Field.Version], its[Field.Well], 0, ticket, 0, its[Field.Ticket]]);
      fields[Field.AttackTaken] = its[Field.AttackNumber];
      this.#attacksTaken = its[Field.AttackTaken];
      this.rivalHeight = its[Field.Height];
      this.isRivalOut = its[Field.IsOut] > 0;
      this.onFrame();
    };
  }

  /** Whether a round is on, and its last attack has been taken. */
  get canAttack(): boolean {
    return this.#fields[Field.RivalTicket] > 0 && this.#attacksTaken === this.#fields[Field.AttackNumber];
  }

  set height(rows: number) {
    this.#fields[Field.Height] = rows;
  }

  /** It is sent at once, so that the handheld's next press takes it in. */
  attack(rows: number): void {
    this.#fields.set([this.#fields[Field.AttackNumber] + 1, rows], Field.AttackNumber);
    this.send();
  }

  pause(): void {
    this.#fields[Field.Pauses] |= 1;
    this.send();
  }

  send(): void {
    this.#board.receiveFromCable(sealed(this.#fields).repeat(2));
  }
}

/** Takes a handheld that has just been switched on into a round, against a partner that answers each frame at once. */
export function beginSparring(handheld: Handheld): SparringPartner {
  const partner = new SparringPartner(handheld.board, 1);
  partner.onFrame = () => partner.send();
  handheld.run(FOUND_MS);
  handheld.tap('start', 35, IN_PLAY_MS);
  return partner;
}
