// The memory map. Addresses are signed 32-bit integers, as the core's registers are.
import type { Core } from '../cpu/core';
import { LineCache } from './line-cache';

export const FLASH_BYTES = 0x80000;
const FLASH_MASK = FLASH_BYTES - 1;
/** Flash shows both at 0 and at 0x08000000. */
const OUTSIDE_FLASH = ~(0x08000000 | FLASH_MASK);
const RAM = 0x20000000;
const PERIPHERALS = 0x40000000;
const BIT_BAND = 0x42000000;
const PERIPHERAL_CYCLES = 2;

/** A block of registers that hold what is written to them. */
export class Registers {
  words = new Int32Array(256);
  get(offset: number) {
    return this.words[offset >> 2];
  }
  set(offset: number, value: number) {
    this.words[offset >> 2] = value;
  }
  read(offset: number) {
    return this.get(offset);
  }
  write(offset: number, value: number) {
    this.set(offset, value);
  }
}

export class Bus {
  /** How many cycles a miss in the flash caches costs. */
  waitStates = 0;
  core!: Core;
  onFlashWrite: (address: number, word: number) => void = () => {};
  /** The devices' registers, indexed by their address divided by 1024. */
  blocks = new Map<number, Registers>();
  codeCache = new LineCache(64, FLASH_BYTES >> 4);
  dataCache = new LineCache(8, FLASH_BYTES >> 4);
  codeLine = -1;
  readonly flash: DataView;
  readonly code: Uint16Array;
  readonly ram: DataView;
  readonly ramEnd: number;

  constructor(flash: Uint8Array, ramBytes: number) {
    this.flash = new DataView(flash.buffer);
    this.code = new Uint16Array(flash.buffer);
    this.ram = new DataView(new ArrayBuffer(ramBytes));
    this.ramEnd = RAM + ramBytes;
  }

  attach<Block extends Registers>(address: number, block: Block): Block {
    this.blocks.set(address >>> 10, block);
    return block;
  }

  fetch(address: number) {
    if (address >> 4 !== this.codeLine) {
      if (address & OUTSIDE_FLASH) return this.read16(address);
      this.codeLine = address >> 4;
      if (this.codeCache.misses((address & FLASH_MASK) >> 4)) this.core.cycles += this.waitStates;
    }
    return this.code[(address & FLASH_MASK) >> 1];
  }

  read8(address: number) {
    if (address >= RAM && address < this.ramEnd) return this.ram.getUint8(address - RAM);
    return address & OUTSIDE_FLASH ? this.#readRegister(address) & 0xff : this.flash.getUint8(this.#inFlash(address));
  }

  read16(address: number) {
    if (address >= RAM && address < this.ramEnd) return this.ram.getUint16(address - RAM, true);
    return address & OUTSIDE_FLASH
      ? this.#readRegister(address) & 0xffff
      : this.flash.getUint16(this.#inFlash(address), true);
  }

  read32(address: number) {
    if (address >= RAM && address < this.ramEnd) return this.ram.getInt32(address - RAM, true);
    return address & OUTSIDE_FLASH ? this.#readRegister(address) : this.flash.getInt32(this.#inFlash(address), true);
  }

  write8(address: number, value: number) {
    if (address >= RAM && address < this.ramEnd) this.ram.setInt8(address - RAM, value);
    else this.#writeRegister(address, value, 0xff);
  }

  write16(address: number, value: number) {
    if (address >= RAM && address < this.ramEnd) this.ram.setInt16(address - RAM, value, true);
    else this.#writeRegister(address, value, 0xffff);
  }

  write32(address: number, value: number) {
    if (address >= RAM && address < this.ramEnd) this.ram.setInt32(address - RAM, value, true);
    else this.#writeRegister(address, value, -1);
  }

  #inFlash(address: number) {
    if (this.dataCache.misses((address & FLASH_MASK) >> 4)) this.core.cycles += this.waitStates;
    return address & FLASH_MASK;
  }

  #blockAt(address: number) {
    this.core.cycles += PERIPHERAL_CYCLES;
    return this.blocks.get(address >>> 10) ?? this.core.fault(`no device at 0x${(address >>> 0).toString(16)}, used`);
  }

  #readRegister(address: number): number {
    if (isBitBand(address)) return (this.#readRegister(bandedWord(address)) >> bandedBit(address)) & 1;
    return this.#blockAt(address).read(address & 0x3fc) >> (8 * (address & 3));
  }

  #writeRegister(address: number, value: number, mask: number): void {
    if (!(address & OUTSIDE_FLASH)) return this.onFlashWrite(address & FLASH_MASK, value | ~mask);
    if (isBitBand(address)) {
      const [word, bit] = [bandedWord(address), bandedBit(address)];
      return this.#writeRegister(word, (this.#readRegister(word) & ~(1 << bit)) | ((value & 1) << bit), -1);
    }
    const block = this.#blockAt(address);
    const lane = 8 * (address & 3);
    block.write(address & 0x3fc, (block.get(address & 0x3fc) & ~(mask << lane)) | ((value & mask) << lane));
  }
}

const isBitBand = (address: number) => address >> 25 === BIT_BAND >> 25;
const bandedWord = (address: number) => PERIPHERALS + (((address - BIT_BAND) >> 5) & ~3);
const bandedBit = (address: number) => (address >> 2) & 31;
