import { GameEvent } from '../core';

const SCALE = ['C', 'C#', 'D', 'D#', 'E', 'F', 'F#', 'G', 'G#', 'A', 'A#', 'B'];

/** Note 0 is a rest and note 1 is C5. A piezo is nearly mute below that. */
export const NOTE_HERTZ = Uint16Array.from(
  { length: 32 },
  (_, note) => note && Math.round(440 * 2 ** ((note + 2) / 12)),
);

/** One byte a note: its number in the low five bits, and its length less one above. Written as `E6:2`, or `-` for a rest. */
function encode(notes: string): number[] {
  return notes
    .trim()
    .split(/[\s|]+/)
    .map((word) => {
      const [name, length = '1'] = word.split(':');
      const note = name === '-' ? 0 : 1 + SCALE.indexOf(name.slice(0, -1)) + 12 * (Number(name.at(-1)) - 5);
      return note | ((Number(length) - 1) << 5);
    });
}

/**
 * Korobeiniki, a Russian folk song, in sixteenths. Only notes of the same pitch are parted by a rest: each step can
 * keep a press waiting for 4 ms.
 */
export const MUSIC = Uint8Array.from(
  encode(`
    E6:4 B5:2 C6:2 D6:4 C6:2 B5:2 | A5:3 - A5:2 C6:2 E6:4 D6:2 C6:2 | B5:6 C6:2 D6:4 E6:4 | C6:4 A5:3 - A5:4 B5:2 C6:2
    D6:6 F6:2 A6:4 G6:2 F6:2 | E6:6 C6:2 E6:4 D6:2 C6:2 | B5:4 G#5:2 B5:2 D6:4 E6:4 | C6:4 A5:3 - A5:4 -:4
    A6:6 E6:2 A6:4 G6:2 F6:2 | E6:6 C6:2 A5:4 C6:2 E6:2 | D6:4 B5:2 G#5:2 E5:4 G#5:2 B5:2 | A5:8 -:8
  `),
);
export const MUSIC_STEPS = MUSIC.length;

/** One for each bit of `GameEvent`, lowest first. A length is in units of 20 ms. */
const EFFECTS_BY_EVENT = {
  fell: '',
  shifted: 'A5',
  turned: 'E6',
  held: 'E6 A5',
  entered: '',
  locked: 'C5:2',
  cleared: 'C6:2 E6:2 G6:3',
  levelUp: 'G5:3 C6:3 E6:3 G6:3 C7:6',
  quad: 'C6:2 E6:2 G6:2 C7:3 G6:2 C7:6',
  tSpin: 'A6:2 E6:2 A6:2 E7:5',
  ended: 'E6:8 C6:8 A5:8 G#5:8 A5:8',
};
const ATTACKED = 'C7 F#6 C7 F#6:2';
const effects = [...Object.values(EFFECTS_BY_EVENT), ATTACKED].map((notes) => (notes ? encode(notes) : []));

/** The effects end to end, each after a 0 and closed by one. */
export const EFFECT_NOTES = Uint8Array.from([0, ...effects.flatMap((notes) => [...notes, 0])]);

const startOf = (effect: number): number => 1 + effects.slice(0, effect).flat().length + effect;
const startFor = (events: number): number => {
  const greatest = effects.slice(0, -1).findLastIndex((notes, bit) => notes.length && (events >> bit) & 1);
  return greatest < 0 ? 0 : startOf(greatest);
};

/** Where the effect starts for a set of events, or 0: by its low five bits, and by the next six. */
export const MOVE_EFFECTS = Uint8Array.from({ length: 32 }, (_, events) => startFor(events));
export const LOCK_EFFECTS = Uint8Array.from({ length: 64 }, (_, events) => startFor(events << 5));
export const FANFARES_START = startFor(GameEvent.Cleared);
export const ATTACKED_START = startOf(effects.length - 1);
