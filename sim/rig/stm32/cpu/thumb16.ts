// The 16-bit instructions. Inside an IT block most leave the flags alone: `sets` is false there.
import type { Core } from './core';
import {
  addSettingFlags,
  ASR,
  countBits,
  holds,
  LSL,
  LSR,
  ROR,
  shift,
  shiftByImmediate,
  swapBytes,
  swapBytesInHalves,
} from './alu';

function add(core: Core, a: number, b: number, carry: number, sets: boolean) {
  return sets ? addSettingFlags(core, a, b, carry) : (a + b + carry) | 0;
}

function logical(core: Core, result: number, sets: boolean) {
  if (sets) core.n = core.z = result;
  return result;
}

function shifted(core: Core, result: number, sets: boolean) {
  if (sets) core.c = core.shiftCarry;
  return logical(core, result, sets);
}

export function execute16(core: Core, op: number, sets: boolean) {
  const { r, bus } = core;
  const low = op & 7;
  const middle = (op >> 3) & 7;
  const high = (op >> 8) & 7;
  const imm5 = (op >> 6) & 31;
  const imm8 = op & 255;
  switch (op >> 11) {
    case 0:
    case 1:
    case 2:
      r[low] = shifted(core, shiftByImmediate(core, op >> 11, r[middle], imm5), sets);
      break;
    case 3: {
      const operand = op & 0x400 ? imm5 & 7 : r[imm5 & 7];
      r[low] = op & 0x200 ? add(core, r[middle], ~operand, 1, sets) : add(core, r[middle], operand, 0, sets);
      break;
    }
    case 4:
      r[high] = logical(core, imm8, sets);
      break;
    case 5:
      addSettingFlags(core, r[high], ~imm8, 1);
      break;
    case 6:
      r[high] = add(core, r[high], imm8, 0, sets);
      break;
    case 7:
      r[high] = add(core, r[high], ~imm8, 1, sets);
      break;
    case 8:
      if (op & 0x400) highRegisters(core, op);
      else twoRegisters(core, op, sets);
      break;
    case 9:
      r[high] = bus.read32((r[15] & ~3) + 4 * imm8);
      core.cycles++;
      break;
    case 10:
    case 11:
      transferIndexed(core, (op >> 9) & 7, low, (r[middle] + r[imm5 & 7]) | 0);
      break;
    case 12:
      bus.write32((r[middle] + 4 * imm5) | 0, r[low]);
      break;
    case 13:
      r[low] = bus.read32((r[middle] + 4 * imm5) | 0);
      core.cycles++;
      break;
    case 14:
      bus.write8((r[middle] + imm5) | 0, r[low]);
      break;
    case 15:
      r[low] = bus.read8((r[middle] + imm5) | 0);
      core.cycles++;
      break;
    case 16:
      bus.write16((r[middle] + 2 * imm5) | 0, r[low]);
      break;
    case 17:
      r[low] = bus.read16((r[middle] + 2 * imm5) | 0);
      core.cycles++;
      break;
    case 18:
      bus.write32(r[13] + 4 * imm8, r[high]);
      break;
    case 19:
      r[high] = bus.read32(r[13] + 4 * imm8);
      core.cycles++;
      break;
    case 20:
      r[high] = (r[15] & ~3) + 4 * imm8;
      break;
    case 21:
      r[high] = r[13] + 4 * imm8;
      break;
    case 22:
    case 23:
      miscellaneous(core, op);
      break;
    case 24:
    case 25: {
      const address = r[high];
      const isLoad = (op & 0x800) !== 0;
      core.transferMany(address, imm8, isLoad);
      if (!isLoad || !((imm8 >> high) & 1)) r[high] = address + 4 * countBits(imm8);
      break;
    }
    case 26:
    case 27:
      if (op >= 0xde00) core.fault('udf or svc');
      if (holds(core, (op >> 8) & 15)) core.jump(r[15] + ((op << 24) >> 23));
      break;
    default:
      core.jump(r[15] + ((op << 21) >> 20));
  }
}

function twoRegisters(core: Core, op: number, sets: boolean) {
  const { r } = core;
  const d = op & 7;
  const a = r[d];
  const b = r[(op >> 3) & 7];
  switch ((op >> 6) & 15) {
    case 0:
      r[d] = logical(core, a & b, sets);
      break;
    case 1:
      r[d] = logical(core, a ^ b, sets);
      break;
    case 2:
      r[d] = shifted(core, shift(core, LSL, a, b & 255), sets);
      break;
    case 3:
      r[d] = shifted(core, shift(core, LSR, a, b & 255), sets);
      break;
    case 4:
      r[d] = shifted(core, shift(core, ASR, a, b & 255), sets);
      break;
    case 5:
      r[d] = add(core, a, b, core.c, sets);
      break;
    case 6:
      r[d] = add(core, a, ~b, core.c, sets);
      break;
    case 7:
      r[d] = shifted(core, shift(core, ROR, a, b & 255), sets);
      break;
    case 8:
      logical(core, a & b, true);
      break;
    case 9:
      r[d] = add(core, 0, ~b, 1, sets);
      break;
    case 10:
      addSettingFlags(core, a, ~b, 1);
      break;
    case 11:
      addSettingFlags(core, a, b, 0);
      break;
    case 12:
      r[d] = logical(core, a | b, sets);
      break;
    case 13:
      r[d] = logical(core, Math.imul(a, b), sets);
      break;
    case 14:
      r[d] = logical(core, a & ~b, sets);
      break;
    default:
      r[d] = logical(core, ~b, sets);
  }
}

/** add, cmp, mov, bx and blx. */
function highRegisters(core: Core, op: number) {
  const { r } = core;
  const d = (op & 7) | ((op >> 4) & 8);
  const operand = r[(op >> 3) & 15];
  const kind = (op >> 8) & 3;
  if (kind === 1) {
    addSettingFlags(core, r[d], ~operand, 1);
  } else if (kind === 3) {
    if (op & 0x80) r[14] = core.pc | 1;
    core.jumpIndirect(operand);
  } else {
    const result = kind === 0 ? (r[d] + operand) | 0 : operand;
    if (d === 15) core.jump(result & ~1);
    else r[d] = result;
  }
}

function transferIndexed(core: Core, kind: number, t: number, address: number) {
  const { r, bus } = core;
  core.cycles++;
  switch (kind) {
    case 0:
      bus.write32(address, r[t]);
      break;
    case 1:
      bus.write16(address, r[t]);
      break;
    case 2:
      bus.write8(address, r[t]);
      break;
    case 3:
      r[t] = (bus.read8(address) << 24) >> 24;
      break;
    case 4:
      r[t] = bus.read32(address);
      break;
    case 5:
      r[t] = bus.read16(address);
      break;
    case 6:
      r[t] = bus.read8(address);
      break;
    default:
      r[t] = (bus.read16(address) << 16) >> 16;
  }
}

function miscellaneous(core: Core, op: number) {
  const { r } = core;
  const low = op & 7;
  const value = r[(op >> 3) & 7];
  switch ((op >> 8) & 15) {
    case 0:
      r[13] += op & 0x80 ? -4 * (op & 127) : 4 * (op & 127);
      break;
    case 1:
    case 3:
    case 9:
    case 11: // cbz, cbnz
      if ((r[low] === 0) === ((op & 0x800) === 0)) core.jump(r[15] + (((op >> 3) & 0x40) | ((op >> 2) & 0x3e)));
      break;
    case 2: {
      // sxth, sxtb, uxth, uxtb
      const spare = op & 0x40 ? 24 : 16;
      r[low] = op & 0x80 ? (value << spare) >>> spare : (value << spare) >> spare;
      break;
    }
    case 4:
    case 5: // push
      r[13] -= 4 * countBits(op & 0x1ff);
      core.transferMany(r[13], (op & 255) | ((op & 0x100) << 6), false);
      break;
    case 6: // cpsie, cpsid
      core.masked = (op & 0x10) !== 0;
      if (!core.masked) core.pause();
      break;
    case 10: // rev, rev16, revsh
      r[low] = op & 0x80 ? swapBytes(value) >> 16 : op & 0x40 ? swapBytesInHalves(value) : swapBytes(value);
      break;
    case 12:
    case 13: {
      // pop
      const address = r[13];
      r[13] += 4 * countBits(op & 0x1ff);
      core.transferMany(address, (op & 255) | ((op & 0x100) << 7), true);
      break;
    }
    case 15:
      if (op & 15) {
        core.it = op & 255;
      } else if (op === 0xbf30) {
        // wfi
        core.waiting = true;
        core.pause();
      }
      break;
    default:
      core.fault(`instruction ${op.toString(16)}`);
  }
}
