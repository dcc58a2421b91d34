// Flags, shifts and conditions. The core keeps N as the sign of `n`, Z as `z === 0`, and C and V as 0 or 1.
import type { Core } from './core';

export const [LSL, LSR, ASR, ROR] = [0, 1, 2, 3];

export function addSettingFlags(core: Core, a: number, b: number, carry: number) {
  const sum = (a + b + carry) | 0;
  core.n = core.z = sum;
  core.c = ((a & b) | ((a | b) & ~sum)) >>> 31;
  core.v = ((a ^ sum) & (b ^ sum)) >>> 31;
  return sum;
}

/** Leaves the bit shifted out in `core.shiftCarry`. */
export function shift(core: Core, type: number, value: number, amount: number) {
  if (amount === 0) {
    core.shiftCarry = core.c;
    return value;
  }
  switch (type) {
    case 0:
      core.shiftCarry = amount > 32 ? 0 : (value >> (32 - amount)) & 1;
      return amount < 32 ? value << amount : 0;
    case 1:
      core.shiftCarry = amount > 32 ? 0 : (value >> (amount - 1)) & 1;
      return amount < 32 ? (value >>> amount) | 0 : 0;
    case 2:
      core.shiftCarry = (value >> (Math.min(amount, 32) - 1)) & 1;
      return value >> Math.min(amount, 31);
    default: {
      const rotated = (value >>> amount) | (value << -amount);
      core.shiftCarry = rotated >>> 31;
      return rotated;
    }
  }
}

/** Does what `shift` does, for an amount that is part of the instruction. There an amount of 0 has other meanings. */
export function shiftByImmediate(core: Core, type: number, value: number, amount: number) {
  if (amount !== 0 || type === LSL) return shift(core, type, value, amount);
  if (type !== ROR) return shift(core, type, value, 32);
  core.shiftCarry = value & 1;
  return (core.c << 31) | (value >>> 1);
}

export function expandImmediate(core: Core, bits: number) {
  if (bits >> 10) return shift(core, ROR, 0x80 | (bits & 0x7f), bits >> 7);
  core.shiftCarry = core.c;
  return bits < 0x100
    ? bits
    : Math.imul(bits & 0xff, bits < 0x200 ? 0x00010001 : bits < 0x300 ? 0x01000100 : 0x01010101);
}

export function holds(core: Core, condition: number) {
  let result;
  switch (condition >> 1) {
    case 0:
      result = core.z === 0;
      break;
    case 1:
      result = core.c === 1;
      break;
    case 2:
      result = core.n < 0;
      break;
    case 3:
      result = core.v === 1;
      break;
    case 4:
      result = core.c === 1 && core.z !== 0;
      break;
    case 5:
      result = core.n >>> 31 === core.v;
      break;
    case 6:
      result = core.n >>> 31 === core.v && core.z !== 0;
      break;
    default:
      return true;
  }
  return result !== ((condition & 1) === 1);
}

/** Returns the top word of the unsigned 64-bit product. */
export function productHigh(a: number, b: number) {
  const middle = (a >>> 16) * (b & 0xffff) + (a & 0xffff) * (b >>> 16) + (((a & 0xffff) * (b & 0xffff)) >>> 16);
  return ((a >>> 16) * (b >>> 16) + Math.floor(middle / 0x10000)) | 0;
}

export const swapBytesInHalves = (value: number) => ((value & 0x00ff00ff) << 8) | ((value >>> 8) & 0x00ff00ff);
export const swapBytes = (value: number) => swapBytesInHalves((value << 16) | (value >>> 16));

export function countBits(bits: number) {
  let count = 0;
  for (; bits; bits &= bits - 1) count++;
  return count;
}
