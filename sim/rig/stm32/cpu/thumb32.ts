// The 32-bit instructions, as the halfwords `a` and `b`. Of the DSP and FPU sets it has only those that Espruino uses.
import type { Core } from './core';
import {
  addSettingFlags,
  ASR,
  countBits,
  expandImmediate,
  holds,
  LSL,
  productHigh,
  ROR,
  shift,
  shiftByImmediate,
  swapBytes,
  swapBytesInHalves,
} from './alu';

const DIVIDE_CYCLES = 6; // the manual gives 1 to 11 beyond the first
const PRIMASK = 16;

const unknown = (core: Core, a: number, b: number) => core.fault(`instruction ${a.toString(16)} ${b.toString(16)}`);
const imm12 = (a: number, b: number) => ((a & 0x400) << 1) | ((b >> 4) & 0x700) | (b & 255);
const imm5 = (b: number) => ((b >> 10) & 0x1c) | ((b >> 6) & 3);

export function execute32(core: Core, a: number, b: number) {
  switch (a >> 9) {
    case 0x74:
      if (a & 0x40) pairOrTable(core, a, b);
      else transferMany(core, a, b);
      break;
    case 0x75:
      arithmetic(core, a, b, shiftByImmediate(core, (b >> 4) & 3, core.r[b & 15], imm5(b)));
      break;
    case 0x76:
    case 0x77:
      floatMove(core, a, b);
      break;
    case 0x78:
    case 0x79:
    case 0x7a:
    case 0x7b:
      if (b & 0x8000) branchOrControl(core, a, b);
      else if (a & 0x200) plainImmediate(core, a, b);
      else arithmetic(core, a, b, expandImmediate(core, imm12(a, b)));
      break;
    case 0x7c:
      transferOne(core, a, b);
      break;
    case 0x7d:
      if (!(a & 0x100)) betweenRegisters(core, a, b);
      else if (a & 0x80) longMultiplyOrDivide(core, a, b);
      else multiply(core, a, b);
      break;
    default:
      unknown(core, a, b);
  }
}

function arithmetic(core: Core, a: number, b: number, operand: number) {
  const { r } = core;
  const sets = (a & 0x10) !== 0;
  const d = (b >> 8) & 15;
  const first = (a & 15) === 15 ? 0 : r[a & 15];
  let result;
  switch ((a >> 5) & 15) {
    case 0:
      result = first & operand;
      break;
    case 1:
      result = first & ~operand;
      break;
    case 2:
      result = first | operand;
      break;
    case 3:
      result = first | ~operand;
      break;
    case 4:
      result = first ^ operand;
      break;
    case 6:
      return void (r[d] = b & 0x20 ? (first & ~0xffff) | (operand & 0xffff) : (operand & ~0xffff) | (first & 0xffff));
    case 8:
      return add(core, d, first, operand, 0, sets);
    case 10:
      return add(core, d, first, operand, core.c, sets);
    case 11:
      return add(core, d, first, ~operand, core.c, sets);
    case 13:
      return add(core, d, first, ~operand, 1, sets);
    case 14:
      return add(core, d, ~first, operand, 1, sets);
    default:
      return unknown(core, a, b);
  }
  // A compare or test names the PC as its destination. Writing it does no harm, as r[15] is set afresh for each instruction.
  r[d] = result;
  if (sets) {
    core.n = core.z = result;
    core.c = core.shiftCarry;
  }
}

function add(core: Core, d: number, x: number, y: number, carry: number, sets: boolean) {
  core.r[d] = sets ? addSettingFlags(core, x, y, carry) : x + y + carry;
}

function plainImmediate(core: Core, a: number, b: number) {
  const { r } = core;
  const d = (b >> 8) & 15;
  const isPc = (a & 15) === 15;
  const value = isPc ? r[15] & ~3 : r[a & 15];
  const lowest = imm5(b);
  const field = b & 31;
  switch ((a >> 4) & 31) {
    case 0:
      r[d] = value + imm12(a, b);
      break;
    case 10:
      r[d] = value - imm12(a, b);
      break;
    case 4:
      r[d] = ((a & 15) << 12) | imm12(a, b);
      break;
    case 12:
      r[d] = (r[d] & 0xffff) | ((a & 15) << 28) | (imm12(a, b) << 16);
      break;
    case 20:
      r[d] = (value << (31 - lowest - field)) >> (31 - field);
      break;
    case 28:
      r[d] = (value << (31 - lowest - field)) >>> (31 - field);
      break;
    case 22: {
      // bfi, bfc
      const mask = (-1 >>> (31 - field)) & (-1 << lowest);
      r[d] = (r[d] & ~mask) | (isPc ? 0 : (value << lowest) & mask);
      break;
    }
    case 16:
    case 18:
    case 24:
    case 26: {
      // ssat, usat
      if (a & 0x20 && !lowest) unknown(core, a, b);
      const wide = shift(core, a & 0x20 ? ASR : LSL, value, lowest);
      r[d] = Math.max(a & 0x80 ? 0 : -(2 ** field), Math.min(2 ** field - 1, wide));
      if (r[d] !== wide) core.q = 1;
      break;
    }
    default:
      unknown(core, a, b);
  }
}

function branchOrControl(core: Core, a: number, b: number) {
  const { r } = core;
  const sign = (a << 21) >> 31;
  if (b & 0x1000) {
    // b, bl
    const top = (((~(b >> 13) ^ sign) & 1) << 23) | (((~(b >> 11) ^ sign) & 1) << 22);
    if (b & 0x4000) r[14] = core.pc | 1;
    core.jump(r[15] + ((sign << 24) | top | ((a & 0x3ff) << 12) | ((b & 0x7ff) << 1)));
  } else if ((a & 0x380) !== 0x380) {
    const offset = (sign << 20) | ((b & 0x800) << 8) | ((b & 0x2000) << 5) | ((a & 0x3f) << 12) | ((b & 0x7ff) << 1);
    if (holds(core, (a >> 6) & 15)) core.jump(r[15] + offset);
  } else if (a === 0xf3ef && (b & 255) === PRIMASK) {
    r[(b >> 8) & 15] = core.masked ? 1 : 0;
  } else if (a >> 4 === 0xf38 && (b & 255) === PRIMASK) {
    core.masked = (r[a & 15] & 1) === 1;
    core.pause();
  } else if (a !== 0xf3af && a !== 0xf3bf) {
    // these are nop and the barriers
    unknown(core, a, b);
  }
}

function transferOne(core: Core, a: number, b: number) {
  const { r, bus } = core;
  const n = a & 15;
  const t = b >> 12;
  const size = (a >> 5) & 3;
  const stored = r[t];
  let address;
  if (n === 15) {
    address = (r[15] & ~3) + (a & 0x80 ? b & 0xfff : -(b & 0xfff));
  } else if (a & 0x80) {
    address = (r[n] + (b & 0xfff)) | 0;
  } else if (b & 0x800) {
    const moved = (b & 0x200 ? r[n] + (b & 255) : r[n] - (b & 255)) | 0;
    address = b & 0x400 ? moved : r[n];
    if (b & 0x100) r[n] = moved;
  } else {
    address = (r[n] + (r[b & 15] << ((b >> 4) & 3))) | 0;
  }
  if (!(a & 0x10)) {
    if (size === 2) bus.write32(address, stored);
    else if (size === 1) bus.write16(address, stored);
    else bus.write8(address, stored);
    return;
  }
  core.cycles++;
  if (t === 15) {
    if (size === 2) core.jumpIndirect(bus.read32(address)); // the other sizes are preload hints
  } else if (size === 2) r[t] = bus.read32(address);
  else if (size === 1) r[t] = a & 0x100 ? (bus.read16(address) << 16) >> 16 : bus.read16(address);
  else r[t] = a & 0x100 ? (bus.read8(address) << 24) >> 24 : bus.read8(address);
}

function transferMany(core: Core, a: number, list: number) {
  const { r } = core;
  const start = r[a & 15];
  const end = a & 0x100 ? start - 4 * countBits(list) : start + 4 * countBits(list);
  if (a & 0x20) r[a & 15] = end;
  core.transferMany(a & 0x100 ? end : start, list, (a & 0x10) !== 0);
}

/** ldrd, strd, tbb and tbh. */
function pairOrTable(core: Core, a: number, b: number) {
  const { r, bus } = core;
  const n = a & 15;
  if (a & 0x120) {
    const base = n === 15 ? r[15] & ~3 : r[n];
    const moved = (a & 0x80 ? base + 4 * (b & 255) : base - 4 * (b & 255)) | 0;
    const address = a & 0x100 ? moved : base;
    if (address & 3) core.fault('an unaligned transfer');
    if (a & 0x10) {
      r[b >> 12] = bus.read32(address);
      r[(b >> 8) & 15] = bus.read32(address + 4);
    } else {
      bus.write32(address, r[b >> 12]);
      bus.write32(address + 4, r[(b >> 8) & 15]);
    }
    if (a & 0x20) r[n] = moved;
    core.cycles += 2;
  } else if (a >> 4 === 0xe8d && b >> 5 === 0x780) {
    core.cycles++;
    core.jump(r[15] + 2 * (b & 0x10 ? bus.read16(r[n] + 2 * r[b & 15]) : bus.read8(r[n] + r[b & 15])));
  } else {
    unknown(core, a, b);
  }
}

function betweenRegisters(core: Core, a: number, b: number) {
  const { r } = core;
  const d = (b >> 8) & 15;
  const x = r[a & 15];
  const y = r[b & 15];
  if (!(a & 0x80) && !(b & 0xf0)) {
    const result = (r[d] = shift(core, (a >> 5) & 3, x, y & 255));
    if (a & 0x10) {
      core.n = core.z = result;
      core.c = core.shiftCarry;
    }
  } else if (!(a & 0xa0) && b & 0x80) {
    // sxtah, uxtab and their kin
    const spare = a & 0x40 ? 24 : 16;
    const top = shift(core, ROR, y, (b >> 1) & 24) << spare;
    r[d] = ((a & 15) === 15 ? 0 : x) + (a & 0x10 ? top >>> spare : top >> spare);
  } else {
    r[d] = rearrange(core, (a & 0xf0) | ((b >> 4) & 15), x, y) ?? unknown(core, a, b);
  }
}

function rearrange(core: Core, kind: number, x: number, y: number) {
  let result = 0;
  switch (kind) {
    case 0x98:
      return swapBytes(y);
    case 0x99:
      return swapBytesInHalves(y);
    case 0x9b:
      return swapBytes(y) >> 16;
    case 0xb8:
      return Math.clz32(y);
    case 0x9a: // rbit
      for (let bit = 0; bit < 32; bit++) result |= ((y >> bit) & 1) << (31 - bit);
      return result;
    case 0x84: // uadd8
      core.ge = 0;
      for (let lane = 0; lane < 4; lane++) {
        const sum = ((x >> (8 * lane)) & 255) + ((y >> (8 * lane)) & 255);
        result |= (sum & 255) << (8 * lane);
        core.ge |= (sum >> 8) << lane;
      }
      return result;
    case 0xa8: // sel
      for (let lane = 0; lane < 4; lane++) result |= ((core.ge >> lane) & 1 ? x : y) & (255 << (8 * lane));
      return result;
    default:
      return undefined;
  }
}

function multiply(core: Core, a: number, b: number) {
  const { r } = core;
  const d = (b >> 8) & 15;
  const x = r[a & 15];
  const y = r[b & 15];
  const addend = b >> 12 === 15 ? 0 : r[b >> 12];
  if ((a & 0x70) === 0) {
    // mul, mla, mls
    r[d] = b & 0x10 ? addend - Math.imul(x, y) : addend + Math.imul(x, y);
  } else if ((a & 0x70) === 0x10) {
    // smlabb and its kin
    const sum = addend + ((b & 0x20 ? x : x << 16) >> 16) * ((b & 0x10 ? y : y << 16) >> 16);
    r[d] = sum;
    if (r[d] !== sum) core.q = 1;
  } else {
    unknown(core, a, b);
  }
}

function longMultiplyOrDivide(core: Core, a: number, b: number) {
  const { r } = core;
  const low = b >> 12;
  const high = (b >> 8) & 15;
  const x = r[a & 15];
  const y = r[b & 15];
  const unsigned = (a & 0x20) !== 0;
  if ((a & 0x50) === 0x10) {
    r[high] = y === 0 ? 0 : unsigned ? (x >>> 0) / (y >>> 0) : x / y;
    core.cycles += DIVIDE_CYCLES;
  } else if (!(a & 0x10) && !(b & 0xf0)) {
    const sum = (Math.imul(x, y) >>> 0) + (a & 0x40 ? r[low] >>> 0 : 0);
    const signs = unsigned ? 0 : ((x >> 31) & y) + ((y >> 31) & x);
    r[high] = productHigh(x, y) - signs + (a & 0x40 ? r[high] : 0) + (sum > 0xffffffff ? 1 : 0);
    r[low] = sum;
  } else {
    unknown(core, a, b);
  }
}

/** vldr, vstr, vpush, vpop and vmov, which the compiler uses to copy doubles. */
function floatMove(core: Core, a: number, b: number) {
  const { r, s, bus } = core;
  const n = a & 15;
  const isDouble = (b & 0x100) !== 0;
  const fromFpu = (a & 0x10) !== 0;
  if ((b & 0xe00) !== 0xa00) return unknown(core, a, b);
  if ((a & 0xffe0) === 0xee00 && (b & 0x17f) === 0x10) {
    const single = 2 * n + ((b >> 7) & 1);
    if (fromFpu) r[b >> 12] = s[single];
    else s[single] = r[b >> 12];
  } else if ((a & 0xffe0) === 0xec40 && isDouble) {
    if (fromFpu) [r[b >> 12], r[n]] = s.subarray(2 * (b & 15));
    else s.set([r[b >> 12], r[n]], 2 * (b & 15));
  } else if (!(a & 0x200) && a & 0x180) {
    const isOne = (a & 0x120) === 0x100;
    const first = 2 * (b >> 12) + (isDouble ? 0 : (a >> 6) & 1);
    const count = isOne ? (isDouble ? 2 : 1) : b & 255;
    const base = n === 15 ? r[15] & ~3 : r[n];
    const moved = a & 0x80 ? base + 4 * (b & 255) : base - 4 * (b & 255);
    const address = a & 0x100 ? moved : base;
    if (address & 3) core.fault('an unaligned transfer');
    for (let word = 0; word < count; word++) {
      if (a & 0x10) s[first + word] = bus.read32(address + 4 * word);
      else bus.write32(address + 4 * word, s[first + word]);
    }
    if (a & 0x20) r[n] = moved;
    core.cycles += count;
  } else {
    unknown(core, a, b);
  }
}
