// Espruino's Storage: files laid end to end, each place written once, and the space of erased files lost until compaction.
import { PowerCut } from '../board';
import { bytesOfText, textOfBytes } from '../../tools/stored/bytes';
import { BLANK, type Files } from '../../tools/stored/files';
import { footprint, HEADER_BYTES } from '../../tools/stored/storage-format';
import { bytesOf } from './typed-arrays';

const isBlank = (bytes: Uint8Array): boolean => bytes.every((byte) => byte === BLANK);

export class FakeStorage {
  operations = 0;
  compactions = 0;
  cutAt = Infinity;

  readonly #start: number;
  readonly #totalBytes: number;
  readonly #files = new Map<string, Uint8Array>();
  readonly #addresses = new Map<Uint8Array, number>();
  #trashBytes = 0;
  #lastRead?: Uint8Array;

  /** Espruino has no empty files. */
  constructor(files: Files, end: number, totalBytes: number) {
    this.#start = end - totalBytes;
    this.#totalBytes = totalBytes;
    for (const [name, text] of Object.entries(files)) if (text) this.#add(name, bytesOfText(text));
  }

  get area(): { addr: number; length: number } {
    return { addr: this.#start, length: this.#totalBytes };
  }

  /** A string here does not know where it came from, so `E.getAddressOf` goes by the last one that was read. */
  get addressOfLastRead(): number {
    return this.#addresses.get(this.#lastRead!) ?? 0;
  }

  memoryAt(address: number, length: number): Uint8Array {
    for (const [file, start] of this.#addresses) {
      if (address >= start && address + length <= start + file.length)
        return file.subarray(address - start, address - start + length);
    }
    throw new Error(`the flash at 0x${address.toString(16)} is neither free nor within a file`);
  }

  get files(): Files {
    return Object.fromEntries([...this.#files].map(([name, bytes]) => [name, textOfBytes(bytes)]));
  }

  getStats(): { totalBytes: number; freeBytes: number; trashBytes: number } {
    const fileBytes = [...this.#files.values()].reduce((sum, file) => sum + footprint(file.length), 0);
    const [totalBytes, trashBytes] = [this.#totalBytes, this.#trashBytes];
    return { totalBytes, freeBytes: totalBytes - fileBytes - trashBytes, trashBytes };
  }

  read(name: string, offset = 0, length = Infinity): string | undefined {
    const file = (this.#lastRead = this.#files.get(name));
    return file && textOfBytes(file.subarray(offset, offset + length));
  }

  readArrayBuffer(name: string): ArrayBufferLike | undefined {
    return this.#files.get(name)?.slice().buffer;
  }

  write(name: string, data: unknown, offset = 0, fileSize = 0): boolean {
    const bytes = bytesOf(data);
    const size = fileSize || bytes.length;
    if (!size) throw new Error("Can't create zero length file");
    const old = this.#files.get(name);
    if (offset === 0 && !(old?.length === size && isBlank(old))) this.#create(name, size);

    const file = this.#files.get(name);
    if (!file) throw new Error('Unable to find or create file');
    if (offset + bytes.length > file.length) throw new Error('Too much data for file size');
    if (!isBlank(file.subarray(offset, offset + bytes.length)))
      throw new Error('File already written with different data');
    this.operate(() => file.set(bytes.subarray(0, bytes.length >> 1), offset));
    file.set(bytes, offset);
    return true;
  }

  erase(name: string): void {
    const file = this.#files.get(name);
    if (!file) return;
    this.operate();
    this.#files.delete(name);
    this.#addresses.delete(file);
    this.#trashBytes += footprint(file.length);
  }

  eraseAll(): void {
    for (const name of this.list()) this.erase(name);
    this.compact();
  }

  list(): string[] {
    return [...this.#files.keys()];
  }

  compact(): void {
    const files = [...this.#files];
    const clear = (): void => {
      this.#files.clear();
      this.#addresses.clear();
      this.#trashBytes = 0;
    };
    this.operate(clear);
    clear();
    for (const [name, file] of files) this.#add(name, file);
    this.compactions++;
  }

  #create(name: string, size: number): void {
    this.erase(name);
    const { freeBytes, trashBytes } = this.getStats();
    if (footprint(size) > freeBytes + trashBytes) return;
    if (footprint(size) > freeBytes) this.compact();
    this.operate();
    this.#add(name, new Uint8Array(size).fill(BLANK));
  }

  #add(name: string, file: Uint8Array): void {
    this.#addresses.set(file, this.#start + this.#totalBytes - this.getStats().freeBytes + HEADER_BYTES);
    this.#files.set(name, file);
  }

  /** `ifCut` is what a power cut leaves of this operation. */
  operate(ifCut?: () => void): void {
    if (this.operations >= this.cutAt) throw new PowerCut();
    if (++this.operations < this.cutAt) return;
    ifCut?.();
    throw new PowerCut();
  }
}
