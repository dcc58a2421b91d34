// The two files of format 1.
import { FORMAT_1_FILE_A, FORMAT_1_FILE_B } from './files.baked';
import { storage } from './storage';

/** Both exist only after a power cut in the change from one to the other. Either is whole then, and A wins. */
export function readOldFiles(): Uint8Array[] {
  return [storage.readArrayBuffer(FORMAT_1_FILE_B), storage.readArrayBuffer(FORMAT_1_FILE_A)]
    .filter((buffer) => buffer && buffer.byteLength)
    .map((buffer) => new Uint8Array(buffer!));
}

/** The one that wins goes last. */
export function eraseOldFiles(): void {
  storage.erase(FORMAT_1_FILE_B);
  storage.erase(FORMAT_1_FILE_A);
}
