// Works out each mode's picture and text from its row in the table of modes.
import { Picture } from '../art/picture-names.baked';
import { MODE_NAMES, MODE_WORDS, modeAt, modeFault, type Mode } from '../core';
import { inFlash, refuse } from '../tables';

function pictureOf({ goalGarbage, goalLines, isRace, limitMs, garbageMs, emptiesWell }: Mode): Picture {
  if (garbageMs) return Picture.Rise;
  if (goalGarbage) return Picture.Spade;
  if (goalLines) return isRace ? Picture.Stopwatch : Picture.Flag;
  return limitMs ? Picture.Hourglass : emptiesWell ? Picture.Smile : Picture.Endless;
}

function limitText(seconds: number): string {
  if (seconds < 600) return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, '0')}`;
  return seconds < 6000 ? `${Math.round(seconds / 60)}M` : `${Math.round(seconds / 3600)}H`;
}

export const pageOfMode = inFlash(
  MODE_WORDS.map((word, place) => {
    if (modeFault(place)) refuse(`the mode ${MODE_NAMES[place]} ${modeFault(place)}`, `'${MODE_NAMES[place]}'`);
    const mode = modeAt(place);
    const goal = mode.goalLines || (mode.limitMs && limitText(Math.round(mode.limitMs / 1000)));
    return { picture: pictureOf(mode), word, text: goal ? `${word}/${goal}` : word };
  }),
);
