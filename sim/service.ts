// How the simulator calls the firmware's `brickfallService()`.
import type { Picture } from '../firmware/art/picture-names.baked';
import type { FakeBoard } from './espruino/fake-board';

export interface Service {
  /** These five are from the firmware's `Recording`. */
  recordingKey: number;
  replayHead: Uint8Array;
  storedBytes: number;
  inputs: Uint16Array;
  inputCount: number;
  /** The game that `brickfall()` reports is a replay's, and not the one that is being recorded. */
  isWatching: boolean;
  isShowingReplay: boolean;
  isRace: boolean;
  hasJoinedMatch: boolean;
  hasPausedGame(): boolean;
  /** How many rows of garbage wait to rise. */
  waitingRows: number;
  /** The falling piece, as the core has it. */
  piece: { shape: number; x: number; y: number };
  shownPicture: Picture;
  shownText: string;
  pause(): void;
  showReplay(replayBytes: Uint8Array): void;
}

/** Does nothing while no firmware is running. */
export function withService(board: FakeBoard, task: (service: Service) => void): void {
  board.withGlobal(({ brickfallService }) => {
    if (brickfallService) task((brickfallService as () => Service)());
  });
}
