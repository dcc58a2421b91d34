// The banks in which the saves are at home: those that can be erased with no risk to the program.
import { max, min } from '../math';
import { flash, isBlank, wordAt, type Bank } from './bank';
import { textOfWords } from './checksum';
import { HAS_PAGED_FILES } from './board.baked';
import { BANK_MARK, LEAST_AREA_BYTES, PAGED_FILE, WAITING_FILE } from './files.baked';
import { hasRoomFor, storage } from './storage';

/** An STM32's flash shows at two addresses. */
const OFFSET_IN_FLASH = 0xffffff;
const PAGE_BYTES = 4096;
const PAGED_BANK_BYTES = 8 * PAGE_BYTES;
const MOST_WAITING_BYTES = 16 * 1024;
const LEAST_WAITING_BYTES = 1024;
/** For the text of an error. */
const STORAGE_LEFT_FREE = 600;

export function wholeFile(file: string): Bank {
  return { file, start: 0, size: (storage.read(file) || '').length };
}

/** The file's first word says where its first whole page was when it was made. */
function pagedBank(index: number): Bank {
  const bank = wholeFile(PAGED_FILE + index);
  const start = wordAt(bank, 0);
  const isSound = start > 0 && start + PAGED_BANK_BYTES <= bank.size;
  return { file: bank.file, start, size: isSound ? PAGED_BANK_BYTES : 0 };
}

function addressOf(bank: Bank): number {
  return bank.start + (HAS_PAGED_FILES ? E.getAddressOf(storage.read(bank.file) || '', true) : 0);
}

/** A compaction moves files, and a bank then no longer lies on whole pages. */
export function isErasable(bank: Bank): boolean {
  return bank.size > 0 && (!HAS_PAGED_FILES || addressOf(bank) % PAGE_BYTES === 0);
}

/** Two, or one where the board has a single free page, or none. */
export function homeBanks(): Bank[] {
  if (HAS_PAGED_FILES) return [pagedBank(0), pagedBank(1)];
  const area = flash.getFree().filter((free) => free.length >= LEAST_AREA_BYTES)[0];
  if (!area) return [];
  const pageBytes = flash.getPage(area.addr).length;
  const size = pageBytes * max(1, (area.length / pageBytes) >> 1);
  const banks = [{ file: '', start: area.addr, size }];
  if (size < area.length) banks.push({ file: '', start: area.addr + size, size: area.length - size });
  return banks;
}

export function isMarked(bank: Bank): boolean {
  return wordAt(bank, 0) === BANK_MARK;
}

/** The Espruino Pico offers its page even when a large build of Espruino reaches into it. */
export function isClearOfEspruino(banks: Bank[]): boolean {
  if (banks.length !== 1) return banks.length > 0;
  return (process.memory().flash_binary_end & OFFSET_IN_FLASH) <= (banks[0].start & OFFSET_IN_FLASH);
}

/** Blank, but for a mark that a power cut may have left half written. */
export function isUnused(bank: Bank): boolean {
  return (wordAt(bank, 0) & BANK_MARK) === BANK_MARK && isBlank(bank, 4, bank.size);
}

export function eraseBank(bank: Bank): void {
  const start = addressOf(bank);
  for (let at = start; at < start + bank.size; at += flash.getPage(at).length) {
    E.kickWatchdog();
    flash.erasePage(at);
  }
  E.kickWatchdog();
}

function makePagedFile({ file }: Bank): void {
  storage.write(file, textOfWords([-1]), 0, PAGED_BANK_BYTES + PAGE_BYTES);
  const address = addressOf(wholeFile(file));
  flash.write(textOfWords([PAGE_BYTES - (address % PAGE_BYTES)]), address);
}

/** A power cut as Storage begins a file can cost all that is in it. So the files are made ahead, at the first power-on. */
export function reserveFiles(inUse: Bank): void {
  const homes = homeBanks();
  if (HAS_PAGED_FILES) {
    const wanted = homes.filter((home) => !isErasable(home) && home.file !== inUse.file);
    if (hasRoomFor(wanted.length * (PAGED_BANK_BYTES + 2 * PAGE_BYTES))) wanted.forEach(makePagedFile);
  } else if (homes.length === 1 && !storage.read(WAITING_FILE)) {
    const size = min(MOST_WAITING_BYTES, (storage.getStats().freeBytes - STORAGE_LEFT_FREE) & -256);
    if (size >= LEAST_WAITING_BYTES) storage.write(WAITING_FILE, textOfWords([BANK_MARK]), 0, size);
  }
}
