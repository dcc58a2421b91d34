// Frames on the cable. Each is sent twice over, so one copy is whole at either end of what a single read brings.
import { checksum, readCable, writeCable } from '../drivers/cable';
import { Field, FRAME_BYTES } from '../formats/frame';
import { CRC32_RESIDUE, wordsOf } from '../formats/words';

export function sendFrame(fields: Uint8Array): void {
  const frame = new Uint8Array(FRAME_BYTES);
  frame.set(fields);
  wordsOf(frame)[Field.Count / 4] = checksum(fields);
  writeCable(frame);
  writeCable(frame);
}

function soundFrameAt(bytes: Uint8Array, at: number): Uint8Array | undefined {
  const frame = bytes.subarray(at, at + FRAME_BYTES);
  return checksum(frame) === CRC32_RESIDUE ? new Uint8Array(frame) : undefined;
}

/** Of all that has come, only the last bytes count, or else the first. So junk takes no more time than frames. */
export function receiveFrame(): Uint8Array | undefined {
  const bytes = readCable();
  if (bytes && bytes.length >= FRAME_BYTES)
    return soundFrameAt(bytes, bytes.length - FRAME_BYTES) || soundFrameAt(bytes, 0);
}
