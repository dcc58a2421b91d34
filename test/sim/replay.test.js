import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { configWith } from '../../hardware/config';
import { saveFiles } from '../../sim/bot/save-file';
import { formatReplay, parseReplay } from '../../sim/replay';
import { Session } from '../../sim/session';
import { programFor } from '../support/handheld';

const config = configWith();
const text = readFileSync(new URL('../fixtures/replay-1.json', import.meta.url), 'utf8');

function played(bytes) {
  const replay = parseReplay(bytes);
  const session = Session.replaying(replay, config, programFor());
  session.runTo(replay.durationMs);
  return session.handheld;
}

test.each([
  ['as it was written', Buffer.from(text)],
  ['after Notepad', Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le')],
])('a replay of format 1 ends as it did, %s', (_, bytes) => {
  expect(played(bytes).status()).toMatchObject({ score: 1162, lines: 5, level: 1 });
});

test('a recording holds the saves that it began with, and ends in the same picture', () => {
  const session = new Session(config, programFor(), 2 ** 32 - 1, saveFiles({ rules: 'classic', levelsUp: 18 }));
  session.handheld.bouncing = true;
  for (const [at, button] of ['start', 'left', 'left', 'a', 'drop', 'right', 'down', 'drop'].entries()) {
    session.runTo(100 + 331.7 * at);
    session.tap(button);
  }
  session.runTo(4000);
  expect(played(Buffer.from(formatReplay(session.recording()))).picture()).toBe(session.handheld.picture());
  expect(session.handheld.status()).toMatchObject({ screen: 'play', level: 18 });
});

test.each([
  [{ format: 'photo' }, 'not a Brickfall replay'],
  [{ version: 2 }, 'version: this Brickfall reads version 1 only'],
  [{ seed: -1 }, 'seed: '],
  [{ layout: '9x9' }, 'layout: '],
  [{ saves: { '.bootcde': 'AAAA' } }, 'saves'],
  [{ durationMs: 1e12 }, 'durationMs: is past the limit of 24 hours'],
  [{ edges: [[5, 'jump', 1]] }, 'edges[0][1]: '],
  [
    {
      edges: [
        [5, 'a', 1],
        [4, 'a', 0],
      ],
    },
    'edges[1] is earlier than the edge before it',
  ],
  [{ durationMs: 1, edges: [[5, 'a', 1]] }, 'edges[0] comes after durationMs'],
])('a replay with %j is refused with its cause', (change, cause) => {
  expect(() => parseReplay(Buffer.from(JSON.stringify({ ...JSON.parse(text), ...change })))).toThrow(cause);
});
