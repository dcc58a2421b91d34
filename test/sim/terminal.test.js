import { stripVTControlCharacters } from 'node:util';
import { expect, test } from 'vitest';
import { configWith } from '../../hardware/config';
import { savesWith } from '../../sim/bot/save-file';
import { captionOf } from '../../sim/captions';
import { LiveHandheld } from '../../sim/live-handheld';
import { createDecoder } from '../../sim/terminal/input';
import { Keyboard } from '../../sim/terminal/keyboard';
import { render } from '../../sim/terminal/view';
import { atTitle, pieceX, programFor } from '../support/handheld';

function terminal() {
  const session = new LiveHandheld(configWith(), programFor(), 1, savesWith({ position: { piece: 'O', rows: [] } }));
  const keyboard = new Keyboard(session);
  const decode = createDecoder();
  const type = (text, thenMs) => {
    for (const event of decode(text)) keyboard.handle(event);
    session.runTo(session.ms + thenMs);
  };
  type('', 100);
  type('\r', 100);
  return { type, handheld: session.handheld };
}

test('where releases are reported, a held key repeats until its release, even one split between reads', () => {
  const { type, handheld } = terminal();
  type('\x1b[?11u\x1b[D', 100);
  type('\x1b[1;1:2D', 80);
  expect(pieceX(handheld)).toBe(2);
  type('\x1b[1;1', 1);
  type(':3D', 500);
  expect(pieceX(handheld)).toBe(2);
});

test('losing focus lets go of held keys', () => {
  const { type, handheld } = terminal();
  type('\x1b[?11u\x1b[C', 50);
  type('\x1b[O', 500);
  expect(pieceX(handheld)).toBe(5);
});

test('elsewhere each key is one tap, however fast they come, but a held Space drops only once', () => {
  const { type, handheld } = terminal();
  type('\x1b[D\x1bOD\x1b[D', 500);
  expect(pieceX(handheld)).toBe(1);
  for (let repeat = 0; repeat < 10; repeat++) type(' ', 30);
  expect(handheld.status().score).toBe(38);
});

test('with a Cyrillic layout a key counts as the Latin one in its place', () => {
  expect(createDecoder()('\x1b[1081::113u\x1b[1103::122;5u\x1a')).toEqual([
    { type: 'key', key: 'q', action: 'press' },
    { type: 'suspend' },
    { type: 'suspend' },
  ]);
});

test('a window that is too low says so', () => {
  expect(render(atTitle(), [], 80, 17)[0]).toBe('This window has 17 lines, and the game needs 18.');
});

test.each(['\x03', '\x1b[99;5u', '\x1b[1089::99;5u'])('%j is an interrupt', (text) => {
  expect(createDecoder()(text)).toEqual([{ type: 'interrupt' }]);
});

test.each([
  [80, 24, '█'],
  [80, 40, '●'],
])('the picture and the legend fit %ix%i', (columns, rows, led) => {
  const lines = render(atTitle(), [], columns, rows).map(stripVTControlCharacters);
  expect(Math.max(...lines.map(({ length }) => length))).toBeLessThanOrEqual(columns);
  expect(lines.join('\n')).toMatch(new RegExp(`${led}[^]*hard drop[^]*╯`));
});

test('the caption tells of sleep', () => {
  const handheld = atTitle();
  const headings = [0, 60000].map((ms) => [handheld.run(ms), captionOf(handheld).heading][1]);
  expect(headings).toEqual(['Press Start (Enter) to play', 'Asleep']);
});
