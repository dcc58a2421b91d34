// A mode's page follows from its row.
import { Picture } from '../art/picture-names.baked';
import { MODE_WORDS, modeAt, type Mode } from '../core';
import { inFlash } from '../tables';

function pictureOf({ goalGarbage, goalLines, isRace, limitMs, emptiesWell }: Mode): Picture {
  if (goalGarbage) return Picture.Spade;
  if (goalLines) return isRace ? Picture.Stopwatch : Picture.Flag;
  return limitMs ? Picture.Hourglass : emptiesWell ? Picture.Smile : Picture.Endless;
}

function limitText(seconds: number): string {
  if (seconds < 600) return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, '0')}`;
  return seconds < 6000 ? `${Math.round(seconds / 60)}M` : `${Math.round(seconds / 3600)}H`;
}

export const lookOfMode = inFlash(
  MODE_WORDS.map((word, place) => {
    const mode = modeAt(place);
    const goal = mode.goalLines || (mode.limitMs && limitText(Math.round(mode.limitMs / 1000)));
    return { picture: pictureOf(mode), word, text: goal ? `${word}/${goal}` : word };
  }),
);
