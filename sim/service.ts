// The fake board's end of `brickfallService()`.
import type { Picture } from '../firmware/art/picture-names.baked';
import type { FakeBoard } from './espruino/fake-board';

export interface Service {
  tape: Uint8Array;
  inputCount: number;
  droppedCount: number;
  gamesRecorded: number;
  /** The game that `brickfall()` reports is not the one on the tape. */
  isWatching: boolean;
  isRace: boolean;
  /** The falling piece, as the core has it. */
  piece: { shape: number; x: number; y: number };
  shownPicture: Picture;
  shownText: string;
  showReplay(tape: Uint8Array): void;
}

/** Does nothing while no firmware is running. */
export function withService(board: FakeBoard, task: (service: Service) => void): void {
  board.withGlobal(({ brickfallService }) => {
    if (brickfallService) task((brickfallService as () => Service)());
  });
}
