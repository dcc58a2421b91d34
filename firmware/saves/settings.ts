// The settings, in the order of their pages. Only baked modules and the computer use this.
import { Picture } from '../art/picture-names.baked';
import { TUNES } from '../art/tunes';
import { MODE_NAMES, MODE_WORDS } from '../core';

export interface SettingRow {
  /**
   * The index of its byte in the saves, which must never change. 10 to 12 are the initials, so a new setting takes 13
   * or more.
   */
  byte: number;
  word: string;
  /** The full name, which the page scrolls through. */
  name: string;
  /** A sentence for the simulator's captions. */
  about: string;
  picture: Picture;
  /**
   * Saves store the index of a choice, so add new ones at the end. A choice's value is the number that it begins with,
   * or else 0.
   */
  choices: (string | number)[];
  /** The page steps through the choices from the lowest to the highest, whatever their order here. */
  isSorted?: boolean;
  /** If the choices are hard to guess, the page spells these out instead. */
  choiceNames?: string[];
  /** The first choice, if left out. */
  defaultChoice?: string | number;
  /** The setting cannot change during a game, so pause does not offer it. */
  isFixedInPlay?: boolean;
  isModernOnly?: boolean;
}

const oneTo = (last: number): number[] => Array.from({ length: last }, (_, at) => at + 1);

// prettier-ignore
export const SETTINGS = {
  mode: { byte: 0, word: 'MODE', picture: Picture.Endless, choices: MODE_WORDS, choiceNames: MODE_NAMES, isFixedInPlay: true,
    name: 'Mode', about: '' },
  rules: { byte: 1, word: 'RULE', picture: Picture.Book, choices: ['NEW', 'OLD'], choiceNames: ['Modern', 'Classic'], isFixedInPlay: true,
    name: 'Rules', about: 'Modern has hold, kicks and a lock delay. Classic has none.' },
  level: { byte: 2, word: 'LVL', picture: Picture.Stairs, choices: oneTo(20), isFixedInPlay: true,
    name: 'Level', about: 'How fast the pieces fall at the start.' },
  brightness: { byte: 3, word: 'GLOW', picture: Picture.Sun, choices: oneTo(16), defaultChoice: 3,
    name: 'Brightness', about: 'It goes as high as the supply allows.' },
  sound: { byte: 4, word: 'BEEP', picture: Picture.Speaker, choices: ['OFF', 'ON'], defaultChoice: 'ON',
    name: 'Sound', about: 'Clicks and fanfares.' },
  music: { byte: 5, word: 'TUNE', picture: Picture.Notes, choices: ['OFF', ...Object.keys(TUNES)],
    name: 'Music', about: 'It gets quicker as the stack rises.' },
  ghost: { byte: 6, word: 'AIM', picture: Picture.Ghost, choices: ['OFF', 'FULL', 'DOTS'], defaultChoice: 'FULL', isModernOnly: true,
    name: 'Ghost', about: 'It shows where the piece will land: the whole shape, or its two ends.' },
  repeatDelay: { byte: 7, word: 'DAS', picture: Picture.Delay, choices: [83, 100, 133, 167, 200, 250, 117, 150], isSorted: true, defaultChoice: 167, isModernOnly: true,
    name: 'Repeat delay', about: 'How long a direction is held before it repeats.' },
  repeatRate: { byte: 8, word: 'ARR', picture: Picture.Repeat, choices: [17, 25, 33, 50, 67, 100, 'INST'], defaultChoice: 33, isModernOnly: true,
    name: 'Repeat rate', about: 'The time between repeats. Instant goes straight to the wall.' },
  softDrop: { byte: 9, word: 'SOFT', picture: Picture.Down, choices: ['5X', '10X', '20X', '40X', 'INST'], defaultChoice: '20X', isModernOnly: true,
    name: 'Soft drop', about: 'How fast Down lowers the piece.' },
} satisfies Record<string, SettingRow>;
