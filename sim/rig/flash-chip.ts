// The rig's flash: Espruino's image, its Storage, and the boot ROM routines that write to it.
import { readFileSync } from 'node:fs';
import type { RP2040 } from 'rp2040js';
import type { Files } from '../board';
import { ESPRUINO_IMAGE } from './images';

export const FLASH_BYTES = 2 << 20;
const STORAGE_BYTES = 256 * 1024;
const STORAGE_START = FLASH_BYTES - STORAGE_BYTES;
/** A file's header is its size, and then its name padded with zeros. An erased file's name starts with zeros. */
const HEADER_BYTES = 32;
const PADDING_FILE = 'padding';

// Typical figures for a W25Q16.
const PAGE_PROGRAM_NANOS = 0.4e6;
const SECTOR_ERASE_NANOS = 45e6;

const footprint = (size: number): number => HEADER_BYTES + 4 * Math.ceil(size / 4);

/** A flash with these files in it, after a file that pads Storage down to `storageBytes`. */
export function flashWith(files: Files, storageBytes: number): Buffer {
  const flash = Buffer.alloc(FLASH_BYTES, 0xff);
  readFileSync(ESPRUINO_IMAGE).copy(flash);
  const padding = storageBytes < STORAGE_BYTES && {
    [PADDING_FILE]: 'x'.repeat(STORAGE_BYTES - storageBytes - HEADER_BYTES),
  };
  let at = STORAGE_START;
  for (const [name, text] of Object.entries({ ...padding, ...files })) {
    flash.fill(0, at, at + HEADER_BYTES).writeUInt32LE(text.length, at);
    flash.write(name, at + 4, 'latin1');
    flash.write(text, at + HEADER_BYTES, 'latin1');
    at += footprint(text.length);
  }
  return flash;
}

export function filesIn(flash: Buffer): Files {
  const files: Files = {};
  for (let at = STORAGE_START; at + HEADER_BYTES <= FLASH_BYTES && flash.readInt32LE(at) > 0;) {
    const size = flash.readInt32LE(at);
    const [name] = flash.toString('latin1', at + 4, at + HEADER_BYTES).split('\0');
    if (name && name !== PADDING_FILE)
      files[name] = flash.toString('latin1', at + HEADER_BYTES, at + HEADER_BYTES + size);
    at += footprint(size);
  }
  return files;
}

/**
 * rp2040js has no writable flash chip, so the boot ROM's flash routines become breakpoints. `operate` is given the
 * work and its duration; the work takes the share of it that gets done.
 */
export function emulateFlashWrites(mcu: RP2040, operate: (work: (share: number) => void, nanos: number) => void): void {
  const rom = new Uint16Array(mcu.bootrom.buffer);
  const [BREAKPOINT, RETURN, FUNCTION_TABLE] = [0xbe00, 0x4770, 0x14];
  // Breakpoint 0 is the firmware's own, for a panic.
  const routines = ['panic', 'RE', 'RP', 'IF', 'EX', 'FC', 'CX'];
  for (let entry = rom[FUNCTION_TABLE >> 1] >> 1; rom[entry]; entry += 2) {
    const routine = routines.indexOf(String.fromCharCode(rom[entry] & 0xff, rom[entry] >> 8));
    if (routine > 0) rom.set([BREAKPOINT | routine, RETURN], rom[entry + 1] >> 1);
  }

  mcu.onBreak = (routine) => {
    const [address, second, third] = mcu.core.registers;
    if (routine === 0) throw new Error('the firmware has panicked');
    if (routines[routine] === 'RE') {
      operate((share) => mcu.flash.fill(0xff, address, address + second * share), (second / 4096) * SECTOR_ERASE_NANOS);
    } else if (routines[routine] === 'RP') {
      const program = (share: number): void => {
        for (let at = 0; at < third * share; at++) mcu.flash[address + at] &= mcu.readUint8(second + at);
      };
      operate(program, (third / 256) * PAGE_PROGRAM_NANOS);
    }
  };
}
