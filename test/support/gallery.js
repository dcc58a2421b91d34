// Visits every kind of page and cue on one layout.
import { MODE_NAMES } from '../../firmware/core';
import { Field } from '../../firmware/formats/frame';
import { LAYOUTS } from '../../hardware/layouts';
import { sealed } from '../../sim/cable';
import { assembled, atTitle, inPlay, taps, topOut } from './handheld';
import { turnTo } from './reading';
import { linked, Match, topOutIn } from './match';
import { END_GAME } from './steps';

/** `options` are from `bundled`. Returns pairs of a name and a picture. */
export function gallery(options) {
  const { layout } = options.config;
  const { width } = LAYOUTS[layout].well;
  const pictures = [];
  let handheld;
  const open = (how, save) => (handheld = how({ ...options, save: { layout, ...save } }));
  const see = (name, buttons) => {
    if (buttons) taps(handheld, buttons);
    pictures.push([name, handheld.picture()]);
  };
  const seeEach = (names, button) => names.split(', ').forEach((name) => see(name, button));

  open(atTitle, { best: [1234567, 98760, 4200] });
  see('title');
  see('marathon', 'a');
  seeEach(MODE_NAMES.slice(1).join(', ').toLowerCase(), 'right');
  see('modern', 'right down');
  see('classic', 'right');
  see('level', 'right down');
  seeEach('brightness, sound, music, ghost, repeat delay, repeat rate', 'down');
  see('instant', 'left left left');
  see('soft drop', 'down');
  turnTo(handheld, 'BEST');
  see('best');
  see('exit', 'down');
  see('first', 'drop a');
  seeEach('second, third, nobody', 'right');
  see('clear', 'right right');
  see('clear: no', 'a');
  see('clear: yes', 'right');
  see('no replay', 'b right right a');

  const stack = ['#', '##', '###'].map((cells) => cells.padEnd(width, '.'));
  open(atTitle, { position: { piece: 'T', rows: stack, next: 'LSIO', score: 24800, lines: 21 } });
  see('title, paused');
  see('discard', 'a right start');
  see('pause', 'a');
  see('play', 'start hold');
  see('settings', 'start right');
  seeEach('end, restart, menu, lines, level, time', 'right');
  see('end: no', 'right right right a');
  see('initials', 'right a');
  see('second initial', 'right a left');
  see('a record', 'start');

  open(inPlay, { mode: 'sprint' });
  topOut(handheld);
  see('lost');
  open(atTitle, { mode: 'ultra' });
  see('countdown', 'start');
  open(inPlay, { mode: 'sprint', best: [1, 2, 3, 4, 5], position: quad(width, { lines: 36 }) });
  handheld.tap('drop', 35, 1500);
  see('won');
  open(inPlay, {
    best: [9, 8, 7, 6, 5].map((score) => 1e8 * score),
    position: { piece: 'T', rows: [], score: 123456789 },
  });
  taps(handheld, END_GAME);
  see('nine digits');

  open(inPlay, { best: [1], position: quad(width, { combo: 2, backToBack: true, lines: 8 }) });
  handheld.tap('drop', 35, 300);
  for (const name of ['combo', 'perfect clear', 'back-to-back', 'four lines', 'new level', 'new record']) {
    see(name);
    handheld.run(700);
  }
  open(inPlay, { mode: 'sprint', position: { ...quad(width), rows: [...quad(width).rows, '.'.padEnd(width, '#')] } });
  handheld.tap('drop', 35, 300);
  see('a cue in a race');

  handheld = assembled(options);
  handheld.tap('a', 500);
  see('self-test');
  return pictures;
}

/** `options` are from `bundled`, with a link. */
export function versusGallery(options) {
  const match = new Match(linked(options), linked({ ...options, seed: 50 }));
  const pictures = [];
  const see = (name, side = 0) => pictures.push([name, match.sides[side].picture()]);
  see('linked');
  match.tap(0, 'start', 300);
  see('ready');
  match.tap(1, 'start', 1300);
  match.tap(1, 'start', 300);
  see('paused for both');
  match.cable.isPlugged = false;
  match.run(1000);
  see('no link');
  match.cable.isPlugged = true;
  match.run(500);
  match.begin();
  // Before a narrow display begins to scroll.
  topOutIn(match, 1, 300);
  see('win');
  see('loss', 1);
  match.run(1500);
  match.begin().cable.isPlugged = false;
  const attack = match.frames[1].slice(0, Field.Count);
  attack.set([1, 3], Field.AttackNumber);
  attack[Field.Height] = 6;
  match.sides[0].board.receiveFromCable(sealed(attack));
  match.tap(0, 'a b');
  see('3 wait, 6 high');
  return pictures;
}

function quad(width, more) {
  return { piece: 'I', turns: 1, rows: new Array(4).fill('@'.padStart(width, '#')), ...more };
}

/** Six pictures side by side, under their names. */
export function asText(pictures) {
  const PITCH = 19;
  const bands = Array.from({ length: Math.ceil(pictures.length / 6) }, (_, at) => pictures.slice(6 * at, 6 * at + 6));
  const bandText = (band) => {
    const rows = band[0][1]
      .split('\n')
      .map((_, y) => band.map(([, picture]) => picture.split('\n')[y].padEnd(PITCH)).join(''));
    return [band.map(([name]) => name.padEnd(PITCH - 2)).join('| '), ...rows].map((row) => row.trimEnd()).join('\n');
  };
  return `${bands.map(bandText).join('\n\n')}\n`;
}
