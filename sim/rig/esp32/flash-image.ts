// The flash of an ESP32 that has just been given Espruino, with the two changes without which QEMU cannot run it.
import CRC32 from 'crc-32';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

const FLASH_BYTES = 4 * 2 ** 20;
const [BOOTLOADER_AT, PARTITIONS_AT, SETTINGS_AT, PROGRAM_AT] = [0x1000, 0x8000, 0x9000, 0x10000];

/** A page of the chip's settings (NVS) that says that Bluetooth is off, as QEMU has no Bluetooth controller. */
function settingsWithoutBluetooth(): Buffer {
  const page = Buffer.alloc(128, 0xff);
  const checksum = (...parts: Buffer[]): number => CRC32.buf(Buffer.concat(parts), -1);
  // The header marks the page as in use, and the byte after it marks the first two entries as written.
  page.writeInt32LE(-2, 0);
  page.writeInt32LE(0, 4);
  page.writeInt32LE(checksum(page.subarray(4, 28)), 28);
  page[32] = 0xfa;
  const entries = [
    { namespace: 0, bytes: 1, key: 'nvs', value: 1 },
    { namespace: 1, bytes: 4, key: 'bleStatus', value: 0 },
  ];
  entries.forEach(({ namespace, bytes, key, value }, at) => {
    const entry = page.subarray(64 + 32 * at, 96 + 32 * at);
    entry.set([namespace, bytes, 1]);
    entry.fill(0, 8, 24).write(key, 8);
    entry.writeUIntLE(value, 24, bytes);
    entry.writeInt32LE(checksum(entry.subarray(0, 4), entry.subarray(8)), 4);
  });
  return page;
}

function segmentsOf(program: Buffer): Buffer[] {
  let at = 24;
  return Array.from({ length: program[1] }, () => program.subarray(at + 8, (at += 8 + program.readUInt32LE(at + 4))));
}

/** Xtensa instructions: the first byte of the one that begins a function, and the one that returns. */
const [ENTRY, RETURN] = [0x36, [0x1d, 0xf0]];
/** Only `esp_dport_access_stall_other_cpu_start` loads the address of this register. */
const STALL_REGISTER = Buffer.from(Uint32Array.of(0x3ff000e8).buffer);

/** Finds the `l32r` instruction that loads the constant at this offset. */
function findLoad(code: Buffer, constantAt: number): number {
  return code.findIndex(
    (byte, at) =>
      (byte & 15) === 1 &&
      at + 3 <= code.length &&
      ((at + 3) & ~3) + 4 * (code.readUInt16LE(at + 1) - 0x10000) === constantAt,
  );
}

/**
 * To work round a fault in the silicon, ESP-IDF stalls one core while the other reads certain registers. That deadlocks
 * where the cores take turns. QEMU does not have the fault, so the two functions that do it are made to return at once.
 */
function withoutCoreStalls(program: Buffer): Buffer {
  const segments = segmentsOf(program);
  const code = segments.find(
    (each) => each.includes(STALL_REGISTER) && findLoad(each, each.indexOf(STALL_REGISTER)) > 0,
  );
  if (!code) throw new Error('it is not Espruino for the ESP32');
  const load = findLoad(code, code.indexOf(STALL_REGISTER));
  const isEntry = (byte: number, at: number): boolean => byte === ENTRY && at % 4 === 0 && (code[at + 1] & 15) === 1;
  const start = code.findLastIndex((byte, at) => at < load && isEntry(byte, at));
  const end = code.findIndex((byte, at) => at > load && isEntry(byte, at));
  for (const entry of [start, end]) code.set(RETURN, entry + 3);

  // The bootloader tests an XOR of the segments, and a hash of everything before that hash.
  const last = segments.at(-1)!;
  const checksumAt = (last.byteOffset - program.byteOffset + last.length) | 15;
  program[checksumAt] = Buffer.concat(segments).reduce((sum, byte) => sum ^ byte, 0xef);
  createHash('sha256')
    .update(program.subarray(0, checksumAt + 1))
    .digest()
    .copy(program, checksumAt + 1);
  return program;
}

export function esp32Flash(folder: string): Buffer {
  const flash = Buffer.alloc(FLASH_BYTES, 0xff);
  const file = (name: string): Buffer => readFileSync(join(folder, name));
  flash.set(file('bootloader.bin'), BOOTLOADER_AT);
  flash.set(file('partitions_espruino.bin'), PARTITIONS_AT);
  flash.set(settingsWithoutBluetooth(), SETTINGS_AT);
  flash.set(withoutCoreStalls(file('espruino_esp32.bin')), PROGRAM_AT);
  return flash;
}
