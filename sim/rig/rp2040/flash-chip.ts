// The boot ROM routines that write to the RP2040's flash.
import type { RP2040 } from 'rp2040js';

// Typical figures for a W25Q16.
const PAGE_PROGRAM_NANOS = 0.4e6;
const SECTOR_ERASE_NANOS = 45e6;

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
