// Parses RTTTL ringtones, including the variants that are found on the web. Only baked modules use this.

/** 0 Hz is a rest. */
export type Note = [hertz: number, ms: number];

const SEMITONES: Record<string, number> = { c: 0, d: 2, e: 4, f: 5, g: 7, a: 9, b: 11, h: 11 };
/** A length, a letter, sharp or flat, and an octave. The dot and the sharp are written in several places. */
const NOTE = /^(\d*)\.*(#?)([a-hp])([#_b]?)\.*(\d?)(#?)\.*$/;
/** In semitones from C0. A piezo is nearly mute below C5, and shrill above C8. */
const [LOWEST, HIGHEST] = [60, 96];
const A4 = 57;
/** Without a rest between them, two notes of one pitch sound as one. */
const GAP_MS = 25;
const LONGEST_MS = 30000;

/**
 * Transposes a tune by whole octaves so that most of it is in the piezo's range. Notes still outside are moved one by
 * one.
 */
function inRange(pitches: number[]): (pitch: number) => number {
  const outside = (shift: number) =>
    pitches.filter((pitch) => pitch + shift < LOWEST || pitch + shift > HIGHEST).length;
  const shift = [0, 12, -12, 24, -24, 36, 48, 60].reduce((best, next) => (outside(next) < outside(best) ? next : best));
  return (pitch) => {
    const octaves = (semitones: number) => 12 * Math.max(0, Math.ceil(semitones / 12));
    return pitch + shift + octaves(LOWEST - pitch - shift) - octaves(pitch + shift - HIGHEST);
  };
}

export function notesOf(rtttl: string): Note[] {
  const [body, head] = rtttl
    .toLowerCase()
    .replace(/[^\S\n]/g, '')
    .split(':')
    .reverse();
  if (head === undefined) throw new Error('it needs a name, defaults and notes, with ":" between them');
  const given: Record<string, string> = {};
  const set = (words: string[]): number[] => {
    Object.assign(given, Object.fromEntries(words.map((pair) => pair.replace('bpm', 'b').split('='))));
    const [length, octave, beats] = [given.d ?? 4, given.o ?? 6, given.b ?? 63].map(Number);
    if (!(length > 0 && octave >= 0 && beats > 0)) throw new Error(`"${words.join()}" needs numbers for d, o and b`);
    return [length, octave, beats];
  };
  let [length, octave, beats] = set(head.split(/[,\n]/));

  const read = body
    .split(/[,;\n]/)
    .filter(Boolean)
    .flatMap((word) => {
      // A default can also be changed among the notes, and then holds for those after it.
      if (/^(d|o|b|bpm)=/.test(word)) {
        [length, octave, beats] = set([word]);
        return [];
      }
      const [, part, before, letter, sign, height, after] = NOTE.exec(word) ?? [];
      const ms = (240000 / beats / Number(part || length)) * (2 - 0.5 ** (word.split('.').length - 1));
      if (!letter || !(ms >= 1 && ms <= LONGEST_MS)) throw new Error(`"${word}" is not a note that can be played`);
      const accidental = sign === 'b' ? -1 : Number(Boolean(before || sign || after));
      return { pitch: 12 * Number(height || octave) + SEMITONES[letter] + accidental, ms, isRest: letter === 'p' };
    });
  const pitches = read.flatMap(({ pitch, isRest }) => (isRest ? [] : pitch));
  if (!pitches.length) throw new Error('it has no notes');

  const moved = inRange(pitches);
  return read.flatMap(({ pitch, ms, isRest }, at): Note[] => {
    const hertz = isRest ? 0 : Math.round(440 * 2 ** ((moved(pitch) - A4) / 12));
    const gap = pitch === read[at + 1]?.pitch ? Math.min(GAP_MS, Math.floor(ms / 4)) : 0;
    const note: Note = [hertz, Math.round(ms) - gap];
    return gap ? [note, [0, gap]] : [note];
  });
}
