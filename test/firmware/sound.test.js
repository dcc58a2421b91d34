import { expect, test } from 'vitest';
import { notesOf } from '../../firmware/art/rtttl';
import { inPlay, taps } from '../support/handheld';

function tonesIn(handheld, ms) {
  const tones = [handheld.board.toneHz];
  handheld.run(ms, () => void (tones.at(-1) !== handheld.board.toneHz && tones.push(handheld.board.toneHz)));
  return tones.filter(Boolean);
}

function soundOf(button, position) {
  const handheld = inPlay({ save: { position } });
  handheld.onLatch = () => expect(handheld.board.toneHz).toBe(0);
  handheld.set(button, true);
  const first = tonesIn(handheld, 1);
  handheld.onLatch = () => {};
  handheld.set(button, false);
  const tones = [...first, ...tonesIn(handheld, 900)];
  expect(handheld.board.toneHz).toBe(0);
  return tones.join();
}

test('each event has a sound of its own, which starts after the picture is sent', () => {
  const falling = { piece: 'T', rows: [] };
  const single = { piece: 'I', rows: ['######@@@@', '.#########'] };
  const sounds = [
    ...['left', 'a', 'hold', 'drop'].map((button) => soundOf(button, falling)),
    soundOf('drop', single),
    soundOf('drop', { ...single, lines: 9 }),
    soundOf('drop', { piece: 'I', turns: 1, rows: new Array(4).fill('#########@') }),
    soundOf('drop', { piece: 'O', rows: ['@@........', '@@........', ...new Array(20).fill('##........')] }),
  ];
  expect(new Set([...sounds, '']).size).toBe(sounds.length + 1);
});

test('there is no music at first, and no sound at all when it is off', () => {
  expect(tonesIn(inPlay(), 5000)).toEqual([]);
  const handheld = inPlay({ save: { sound: false } });
  handheld.set('drop', true);
  expect(tonesIn(handheld, 500)).toEqual([]);
});

test('the music is Korobeiniki, and quickens as the stack rises', () => {
  const music = (rows) =>
    tonesIn(
      inPlay({ save: { music: true, position: { piece: 'O', rows: new Array(rows).fill('#.........') } } }),
      10000,
    );
  expect(music(0).slice(0, 9)).toEqual([1319, 988, 1047, 1175, 1047, 988, 880, 880, 1047]);
  expect(music(16).length).toBeGreaterThan(1.4 * music(0).length);
});

test('no tone outlives a pause', () => {
  const handheld = inPlay({
    save: { music: true, position: { piece: 'I', turns: 1, rows: new Array(4).fill('#########@') } },
  });
  taps(handheld, 'drop');
  expect(handheld.board.toneHz).toBeGreaterThan(0);
  handheld.set('start', true);
  handheld.run(0);
  expect(tonesIn(handheld, 5000)).toEqual([]);
});

test.each([
  ['x:d=4,o=5,b=120:bb,eb6,a#,12c6', '932 500,1245 500,932 500,1047 167'],
  ['x:d=4,o=4,b=120:a,c5', '880 500,1047 500'],
  [
    'Song: a title : B=120 , O=5,d=8, l=15 : 4C#.6, 4c6., #C, H, P,\r\n e_,',
    '1109 750,1047 750,554 250,988 250,0 250,698 250',
  ],
  ['::c,c', '1047 927,0 25,1047 952'],
  [':b=60:c2,c7', '523 1000,2093 1000'],
])('the RTTTL %j is read as it is meant', (rtttl, notes) => {
  expect(
    notesOf(rtttl)
      .map((note) => note.join(' '))
      .join(),
  ).toBe(notes);
});

test.each([
  ['c,d,e', 'needs a name'],
  [':b=fast:c', 'needs numbers'],
  ['::c,x5', '"x5" is not a note'],
  ['::0c', '"0c" is not a note'],
  ['::p', 'has no notes'],
])('the RTTTL %j is refused', (rtttl, cause) => expect(() => notesOf(rtttl)).toThrow(cause));

test('TUNE chooses among the tunes', () => {
  const firstTones = [1, 2, 3].map((music) => inPlay({ save: { music } }).board.toneHz);
  expect(firstTones).toEqual([1319, 880, 1175]);
});
