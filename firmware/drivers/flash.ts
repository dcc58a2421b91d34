// The flash driver for the saves: two banks, and the functions that read, write and erase them.
import { min } from '../math';
import { HAS_BANK_FILES, HAS_MAPPED_FLASH } from './board.baked';
import { BANK_FILE_BYTES, BANK_FILES, FILE_OVERHEAD_BYTES, FILED_BANK_BYTES, PAGE_BYTES } from './files';
import { flashChip, storage } from './storage';

type Bank = NonNullable<typeof wiring.banks>[number];

/** At most this many bytes are copied into RAM at a time. */
const CHUNK_BYTES = 256;

let banks: Bank[];

/** A view of the flash itself, where it can be: when memory is short, a copy can cost 20 ms of collecting garbage. */
function read(address: number, length: number): Uint8Array {
  return HAS_MAPPED_FLASH
    ? new Uint8Array(E.toArrayBuffer(E.memoryArea(address, length)))
    : flashChip.read(length, address);
}

function checksumAt(address: number, length: number): number {
  if (HAS_MAPPED_FLASH) return E.CRC32(E.memoryArea(address, length));
  // `E.CRC32` cannot go on from an earlier result. To XOR that result into the next chunk's first word has the same effect.
  let checksum = 0;
  for (let at = 0; at < length; at += CHUNK_BYTES) {
    const chunk = flashChip.read(min(CHUNK_BYTES, length - at), address + at);
    new Int32Array(chunk.buffer)[0] ^= checksum;
    checksum = E.CRC32(chunk);
  }
  return checksum;
}

function write(address: number, bytes: Uint8Array, checksum?: number): boolean {
  flashChip.write(bytes, address);
  // Two checksums take less than half as long as comparing the bytes.
  return checksumAt(address, bytes.length) === (checksum || E.CRC32(bytes));
}

function copy(address: number, from: number, length: number): boolean {
  const step = HAS_MAPPED_FLASH ? length : CHUNK_BYTES;
  E.kickWatchdog();
  for (let at = 0; at < length; at += step) {
    if (!write(address + at, read(from + at, min(step, length - at)))) return false;
  }
  return true;
}

function erasePages(bank: Bank): void {
  for (let at = bank.start; at < bank.start + bank.size; at += flashChip.getPage(at).length) {
    E.kickWatchdog();
    flashChip.erasePage(at);
  }
}

/** Returns the address of the bank in this file, or 0 if the file is missing or a power cut has left it unfinished. */
function startOfBankIn(name: string): number {
  const file = storage.read(name) || '';
  const offset = file.length === BANK_FILE_BYTES ? new Int32Array(E.toArrayBuffer(file.substr(0, 4)))[0] : 0;
  return offset > 0 && offset <= PAGE_BYTES ? E.getAddressOf(file, true) + offset : 0;
}

function makeBankFile(name: string): void {
  storage.write(name, '\xff', 0, BANK_FILE_BYTES);
  const address = E.getAddressOf(storage.read(name)!, true);
  write(address, new Uint8Array(new Int32Array([PAGE_BYTES - (address % PAGE_BYTES)]).buffer));
}

/** Creates the files that are missing. Returns no banks if Storage has no room for them. */
function banksInFiles(): Bank[] {
  const missing = BANK_FILES.filter((name) => !startOfBankIn(name));
  const stats = storage.getStats();
  if (stats.freeBytes + stats.trashBytes < missing.length * (BANK_FILE_BYTES + FILE_OVERHEAD_BYTES)) return [];
  missing.forEach((name) => makeBankFile(name));
  return BANK_FILES.map((name) => ({ start: startOfBankIn(name), size: FILED_BANK_BYTES }));
}

/** Compacting Storage moves files, and a bank then no longer lies on whole pages. Its file is made anew. */
function erase(bank: Bank): void {
  if (!HAS_BANK_FILES || bank.start % PAGE_BYTES === 0) return erasePages(bank);
  makeBankFile(BANK_FILES[banks.indexOf(bank)]);
  banks.forEach((each, at) => (each.start = startOfBankIn(BANK_FILES[at])));
}

export function openFlash() {
  banks = HAS_BANK_FILES && !wiring.banks ? banksInFiles() : wiring.banks!;
  return { banks, read, write, copy, erase, checksum: E.CRC32, checksumAt };
}
