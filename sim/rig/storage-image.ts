// Puts files into the flash that Espruino's Storage uses, and reads them from it.
import type { Files } from '../../tools/stored/files';
import { footprint, HEADER_BYTES } from '../../tools/stored/storage-format';

const PADDING_FILE = 'padding';

/** A file in front of the others pads the area down to `storageBytes`. */
export function layOutFiles(area: Buffer, files: Files, storageBytes: number): void {
  const padding = storageBytes < area.length && {
    [PADDING_FILE]: 'x'.repeat(area.length - storageBytes - HEADER_BYTES),
  };
  let at = 0;
  for (const [name, text] of Object.entries({ ...padding, ...files })) {
    if (at + footprint(text.length) > area.length) throw new Error(`${name} does not fit in the board's Storage`);
    area.fill(0, at, at + HEADER_BYTES).writeUInt32LE(text.length, at);
    area.write(name, at + 4, 'latin1');
    area.write(text, at + HEADER_BYTES, 'latin1');
    at += footprint(text.length);
  }
}

export function filesIn(area: Buffer): Files {
  const files: Files = {};
  for (let at = 0; at + HEADER_BYTES <= area.length && area.readInt32LE(at) > 0;) {
    const size = area.readInt32LE(at);
    const [name] = area.toString('latin1', at + 4, at + HEADER_BYTES).split('\0');
    if (name && name !== PADDING_FILE)
      files[name] = area.toString('latin1', at + HEADER_BYTES, at + HEADER_BYTES + size);
    at += footprint(size);
  }
  return files;
}
