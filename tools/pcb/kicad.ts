// The bridge to KiCad 6, whose only scripting language is Python.
import { execFileSync } from 'node:child_process';
import type { Pad } from '../../hardware/pcb/footprints';
import { copperOf, padsOf, PARTS, PCB, SCREW_DRILL, SCREW_HOLES, type Part } from '../../hardware/pcb/placement';
import { labelsOf, LETTER_HEIGHT, outlineOf } from '../../hardware/pcb/silkscreen';
import { netOf } from '../../hardware/schematic';
import { packagePath } from '../paths';

/** Debian and Ubuntu install KiCad's module for this Python. */
const PYTHON = process.env.KICAD_PYTHON ?? '/usr/bin/python3';
/** Tracks keep this far from a screw's centre, as the case's posts press on the board there. */
const POST_WIDTH = 6;

export function kicad(words: string[], input = ''): string {
  return execFileSync(PYTHON, [packagePath('tools', 'pcb', 'board.py'), ...words], {
    input,
    encoding: 'utf8',
    stdio: 'pipe',
  });
}

function describePad(part: string, pad: Pad) {
  const copper = copperOf(pad);
  return { ...pad, copper, keepOut: pad.name ? copper : copper + 0.3, net: netOf(`${part} ${pad.name}`) };
}

/** The board without its tracks, in the form that board.py reads. */
export function describeBoard() {
  const parts = Object.entries<Part>(PARTS).map(([name, part]) => ({
    reference: part.title.split(' ')[0],
    name,
    side: part.side,
    x: part.x,
    y: part.y,
    pads: padsOf(part).map((pad) => describePad(name, pad)),
    labels: labelsOf(part),
    // The modules lie above other parts, whose names their outlines would cross.
    outline: part.only && part.footprint.body.height > 4 ? [] : outlineOf(part),
  }));
  const screws = SCREW_HOLES.map((place, at) => ({
    reference: `H${at + 1}`,
    name: 'screw',
    side: 'front',
    ...place,
    pads: [{ ...describePad('screw', { ...place, drill: SCREW_DRILL }), keepOut: POST_WIDTH }],
    labels: [],
    outline: [],
  }));
  return { ...PCB, letterHeight: LETTER_HEIGHT, parts: [...parts, ...screws] };
}
