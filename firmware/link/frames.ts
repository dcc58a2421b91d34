// Sends and receives frames. Each is sent twice, so that a read which starts or ends in the middle of one still has a
// whole copy.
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

function validFrameAt(bytes: Uint8Array, at: number): Uint8Array | undefined {
  const frame = bytes.subarray(at, at + FRAME_BYTES);
  return checksum(frame) === CRC32_RESIDUE ? new Uint8Array(frame) : undefined;
}

/**
 * Only the last 16 bytes received are tried, and then the first 16. So a flood of junk takes no longer than a frame.
 */
export function receiveFrame(): Uint8Array | undefined {
  const bytes = readCable();
  if (bytes && bytes.length >= FRAME_BYTES)
    return validFrameAt(bytes, bytes.length - FRAME_BYTES) || validFrameAt(bytes, 0);
}
