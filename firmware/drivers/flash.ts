// The flash that the saves are handed: two banks, and the calls that work on them.
import { min } from '../math';
import { HAS_BANK_FILES } from './board.baked';
import { BANK_FILE_BYTES, BANK_FILES, FILE_OVERHEAD_BYTES, FILED_BANK_BYTES, PAGE_BYTES } from './files';
import { flashChip, storage } from './storage';

interface Bank {
  start: number;
  size: number;
}

/** As much as is read back at a time, as memory is short. */
const CHUNK_BYTES = 512;

function read(address: number, length: number): Uint8Array {
  return flashChip.read(length, address);
}

function write(address: number, bytes: Uint8Array): boolean {
  E.kickWatchdog();
  for (let at = 0; at < bytes.length; at += CHUNK_BYTES) {
    const chunk = E.toString(bytes.subarray(at, min(at + CHUNK_BYTES, bytes.length)));
    flashChip.write(chunk, address + at);
    if (E.toString(flashChip.read(chunk.length, address + at)) !== chunk) return false;
  }
  return true;
}

function erasePages(bank: Bank): void {
  for (let at = bank.start; at < bank.start + bank.size; at += flashChip.getPage(at).length) {
    E.kickWatchdog();
    flashChip.erasePage(at);
  }
}

function addressOfFile(name: string): number {
  return E.getAddressOf(storage.read(name)!, true);
}

/** 0 for a file that is missing, or that a power cut has left unfinished. */
function offsetOfBankIn(name: string): number {
  const file = storage.read(name) || '';
  const offset = file.length === BANK_FILE_BYTES ? new Int32Array(E.toArrayBuffer(file.substr(0, 4)))[0] : 0;
  return offset > 0 && offset <= PAGE_BYTES ? offset : 0;
}

function makeBankFile(name: string): void {
  storage.write(name, '\xff', 0, BANK_FILE_BYTES);
  const address = addressOfFile(name);
  write(address, new Uint8Array(new Int32Array([PAGE_BYTES - (address % PAGE_BYTES)]).buffer));
}

function startOfBankIn(name: string): number {
  return addressOfFile(name) + offsetOfBankIn(name);
}

/** None if Storage has no room for them. */
function banksInFiles(): Bank[] {
  const missing = BANK_FILES.filter((name) => !offsetOfBankIn(name));
  const stats = storage.getStats();
  if (stats.freeBytes + stats.trashBytes < missing.length * (BANK_FILE_BYTES + FILE_OVERHEAD_BYTES)) return [];
  missing.forEach((name) => makeBankFile(name));
  return BANK_FILES.map((name) => ({ start: startOfBankIn(name), size: FILED_BANK_BYTES }));
}

export function openFlash() {
  const banks = HAS_BANK_FILES && !wiring.banks ? banksInFiles() : wiring.banks!;

  /** Compacting Storage moves files, and a bank then no longer lies on whole pages. Its file is made anew. */
  function erase(bank: Bank): void {
    if (!HAS_BANK_FILES || bank.start % PAGE_BYTES === 0) return erasePages(bank);
    makeBankFile(BANK_FILES[banks.indexOf(bank)]);
    banks.forEach((each, at) => (each.start = startOfBankIn(BANK_FILES[at])));
  }

  return { banks, read, write, erase, checksum: E.CRC32 };
}
