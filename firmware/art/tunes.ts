// All that the piezo plays, in RTTTL: a name, the defaults, and the notes. Tunes from elsewhere can be pasted in.
import { GameEvent } from '../core';

/**
 * The tunes that the TUNE setting offers, each under a word of up to four letters. Saves store a tune's index, so add
 * new ones at the end.
 */
export const TUNES = {
  KORO: `Korobeiniki:d=8,o=6,b=143:
    4e,b5,c,4d,c,b5, a5.,16p,a5,c,4e,d,c, 4b5.,c,4d,4e, 4c,a5.,16p,4a5,b5,c,
    4d.,f,4a,g,f, 4e.,c,4e,d,c, 4b5,g#5,b5,4d,4e, 4c,a5.,16p,4a5,4p,
    4a.,e,4a,g,f, 4e.,c,4a5,c,e, 4d,b5,g#5,4e5,g#5,b5, 2a5,2p`,
  LUTE: `Greensleeves:d=4,o=6,b=170:
    a5, 2c,d, e.,8f,e, 2d,b5, g5.,8a5,b5, 2c,a5, a5.,8g#5,a5, 2b5,g#5, 2e5,
    a5, 2c,d, e.,8f,e, 2d,b5, g5.,8a5,b5, c.,8b5,a5, g#5.,8f#5,g#5, 2a5., 2p`,
  FALL: `Brickfall:d=8,o=6,b=150:
    d,f,4a,g,f,4e, c,e,4g,f,e,4d, a#5,d,4f,e,d,4c#, a5,c#,e,g,4f,4e,
    d,f,4a,a#,a,4g, e,g,4c7,a#,a,4f, g,a#,a,f,e,g,f,c#, 2d,2p`,
};

/**
 * If several events happen at once, the one that is last in this list is played. Those from a clear on are fanfares,
 * which a click never interrupts.
 */
export const EFFECTS = new Map([
  [GameEvent.Shifted, '16a5'],
  [GameEvent.Turned, '16e'],
  [GameEvent.Held, '16e,16a5'],
  [GameEvent.Locked, 'c5'],
  [GameEvent.Cleared, 'c,e,g.'],
  [GameEvent.LevelUp, 'g5.,c.,e.,g.,4c7.'],
  [GameEvent.Quad, 'c,e,g,c7.,g,4c7.'],
  [GameEvent.TSpin, 'a,e,a,4e7.'],
  [GameEvent.PerfectClear, 'c,e,g,c7,e7,g7,2c8'],
  [GameEvent.Record, 'g,16p,g,4c7,g,2e7'],
  [GameEvent.Ended, '2e,2c,2a5,2g#5,2a5'],
  [GameEvent.Attacked, '16c7,16f#,16c7,f#'],
]);
/** At this pace an eighth is 40 ms. */
export const EFFECT_DEFAULTS = 'd=8,o=6,b=750';
