// What each page of the firmware shows and means, in words.
import { TUNES } from '../firmware/art/tunes';
import { SETTINGS } from '../firmware/saves/settings';
import { MODE_NAMES, MODE_WORDS } from '../firmware/core';
import { Picture } from '../firmware/art/picture-names.baked';

export interface PageHelp {
  item: string;
  value: string;
  about: string;
  /** What A does, if anything. */
  act?: string;
  /** Left and Right change the value, and do not turn the page. */
  steps?: boolean;
}

const MODES: Record<string, [item: string, about: string]> = {
  MARATHON: ['Marathon', 'Last as long as you can, as the levels rise.'],
  SPRINT: ['Sprint', 'Clear 40 lines against the clock.'],
  ULTRA: ['Ultra', 'Score all that you can in two minutes.'],
  DIG: ['Dig', 'Clear the garbage against the clock.'],
  'MARATHON-150': ['Marathon 150', 'Score all that you can in 150 lines.'],
  SURVIVAL: ['Survival', 'Garbage rises, ever faster. Clears cancel the rows that wait.'],
  ZEN: ['Zen', 'The level stays, and a full well is emptied. End it in pause.'],
};

/** What a choice means, where its label does not say. */
const CHOICES: Record<string, string> = { NEW: 'Modern', OLD: 'Classic', INST: 'instant' };
const UNITS: Record<string, string> = { DAS: ' ms', ARR: ' ms', SOFT: ' times gravity' };
const plain = (value: string): string => value.toLowerCase();

function describeChoice(word: string, label: string): string {
  const tune = word === SETTINGS.music.word && (TUNES as Record<string, string>)[label];
  return (
    CHOICES[label] ?? (tune ? tune.split(':')[0].trim() : UNITS[word] ? parseInt(label) + UNITS[word] : plain(label))
  );
}

/** The pages that do something. */
const ACTIONS: Record<string, [item: string, about: string, act: string]> = {
  GO: ['Go on', '{saved}', 'goes on'],
  REDO: ['Restart', 'The same mode, at once. {result}', 'restarts'],
  END: ['End the game', 'It asks first. {result}', 'asks'],
  SET: ['Settings', 'Brightness, sound and handling.', 'opens them'],
  MAIN: ['Menu', 'The game waits meanwhile.', 'opens it'],
  EXIT: ['Exit', 'Leave these pages.', 'leaves'],
  WIPE: ['Clear these results', 'It asks first.', 'asks'],
};

const QUESTIONS: Record<string, [item: string, about: string]> = {
  'END?': ['End the game?', '{result}'],
  'NEW?': ['End the paused game, and start another?', '{result} No shows it in pause.'],
  'ALL?': ['Clear these results?', 'All five go, with their replays.'],
};

const NOTICES: Record<string, [item: string, about: string]> = {
  'NO/DATA': ['No replay', 'There was no room for it, or it was played on another display.'],
  'PART/ONLY': ['Only a part', 'The replay lacks the beginning of its game. A plays what there is.'],
  'NO/SAVE': ['Nothing is saved', 'The flash for the saves cannot be used. Flashing the game makes room for them.'],
  'SAVE/TOO/NEW': ['The saves are from a newer Brickfall', 'They are left alone, and nothing is saved.'],
  'REDO/HOLD': ['Restart', 'Keep the button down to restart the game.'],
  WAIT: ['Wait', 'It is making room for the saves.'],
};

/** The pages of a match, by their text or by the word before the tally. */
const VERSUS: Record<string, [item: string, about: string, start: string]> = {
  '2P/PLAY': [
    'Linked',
    'Another handheld is on the cable. The menu leads to a game alone.',
    'Enter: ready, X: the menu',
  ],
  '2P/BAD/VER': ['No match', 'The other handheld has another version. Update both.', 'Enter plays alone'],
  '2P/BAD/WELL': ['No match', 'The other handheld has a well of another size.', 'Enter plays alone'],
  '2P/WAIT': ['Ready', 'The round begins when the other player presses Start.', '→ and X leave'],
  '2P/GO': ['Paused for both', 'Either player can go on.', 'Enter goes on, → and X leave'],
  '2P/NO/LINK': ['No link', 'The match goes on when the other handheld answers again.', '→ and X leave'],
  LEFT: ['No result', 'The other player has left. The tally', 'Enter: ready again, → and X leave'],
  WIN: ['Won', 'The tally', 'Enter: a rematch, → and X leave'],
  LOSS: ['Lost', 'The tally', 'Enter: a rematch, → and X leave'],
  DRAW: ['A draw', 'Both topped out at once. The tally', 'Enter: a rematch, → and X leave'],
};

export function versusHelpFor(text: string): { heading: string; about: string; hint: string } | undefined {
  const [word, ...tally] = text.split('/');
  const [heading, about, hint] = VERSUS[text] ?? VERSUS[word] ?? [];
  return heading
    ? { heading, about: VERSUS[text] ? about! : `${about} is ${tally.join('')}.`, hint: hint! }
    : undefined;
}

const FIGURES: Record<string, string> = {
  LINE: 'Lines',
  LVL: 'Level',
  TIME: 'Time',
  LEAD: 'Seconds ahead of your last best',
  LAG: 'Seconds behind your best',
  PPS: 'Pieces a second',
  FOUR: 'Lines cleared in fours',
};
const ENDINGS: Record<string, string> = { OVER: 'Result', DONE: 'Done', BEST: 'A new best' };

function modeNamed(word: string): [item: string, about: string] | undefined {
  const name = MODE_NAMES[MODE_WORDS.indexOf(word)];
  return MODES[name] ?? (name ? [name, ''] : undefined);
}

function ofResult(word: string, rest: string[]): PageHelp {
  const item = ENDINGS[word] ?? `Number ${word.slice('NO.'.length)} of the best`;
  if (rest[1]?.startsWith('OF'))
    return { item: 'Unfinished', value: `${rest[0]} of ${rest[1].slice(2)} cleared`, about: '' };
  const letters = /^[A-Z]+$/.test(rest.at(-1)!) && rest.at(-1);
  if (!letters) return { item, value: rest.join(''), about: '' };
  return { item: 'Initials', value: letters, about: `${item}. Sign it.`, act: 'takes the letter', steps: true };
}

function ofMenu(picture: Picture, word: string, rest: string[]): PageHelp {
  const mode = modeNamed(word === 'MODE' ? rest[0] : word);
  if (mode) return { item: 'Mode', value: mode[0], about: mode[1], steps: true };
  if (!word.startsWith('NO.') && word !== 'BEST') return { item: word, value: rest.join(' '), about: '' };
  if (picture === Picture.Cup) {
    return {
      item: 'Best results',
      value: modeNamed(rest[0])?.[0] ?? rest[0],
      about: 'Under the chosen rules.',
      act: 'lists them',
    };
  }
  const initials = rest.find((line) => /^[-A-Z]+$/.test(line));
  const result = rest.filter((line) => line !== initials);
  const item = `Number ${word.slice('NO.'.length)}`;
  if (!result.length) return { item, value: 'nobody yet', about: '' };
  return { item, value: `${result.join('')} by ${initials}`, about: '', act: 'plays its replay' };
}

interface Circumstances {
  /** Tells the menu's starting level from the level of a game, as both pages say LVL. */
  isMenu: boolean;
  isRace: boolean;
  isSaving: boolean;
}

export function helpFor(picture: Picture, text: string, { isMenu, isRace, isSaving }: Circumstances): PageHelp {
  const help = plainHelpFor(picture, text, isMenu);
  const result = isRace ? 'An unfinished race earns no result.' : 'The score so far counts.';
  const saved = isSaving ? 'The game is saved, and you may switch off.' : 'The game is kept only until you leave.';
  return { ...help, about: help.about.replace('{result}', result).replace('{saved}', saved) };
}

function plainHelpFor(picture: Picture, text: string, isMenu: boolean): PageHelp {
  const [word, ...rest] = text.split('/');
  const value = rest.join('');
  if (NOTICES[text]) return { item: NOTICES[text][0], value: '', about: NOTICES[text][1] };
  if (QUESTIONS[word])
    return { item: QUESTIONS[word][0], value: plain(value), about: QUESTIONS[word][1], act: 'answers' };
  if (ACTIONS[word]) return { item: ACTIONS[word][0], value: '', about: ACTIONS[word][1], act: ACTIONS[word][2] };
  if (FIGURES[word] && !isMenu) return { item: FIGURES[word], value, about: '' };
  if (word === 'MODE' && !modeNamed(rest[0])) return { item: 'Mode', value: rest[0], about: '', steps: true };
  const setting = Object.values(SETTINGS).find((row) => row.word === word && row !== SETTINGS.mode);
  if (!setting) return isMenu ? ofMenu(picture, word, rest) : ofResult(word, rest);
  return { item: setting.name, value: describeChoice(word, value), about: setting.about, steps: true };
}
