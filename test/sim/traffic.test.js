import { expect, test } from 'vitest';
import { Traffic } from '../../web/play/traffic';
import { inPlay } from '../support/handheld';

test.each([
  ['left', ['left held', 'left held', 'left held', 'left']],
  ['right', ['right held', 'right held', 'right held', 'right']],
  ['a', ['a']],
])('holding %s is charged with its repeats, and not with gravity, blinks or refreshes', (button, actions) => {
  const handheld = inPlay({ save: { position: { piece: 'O', rows: [] } } });
  const traffic = new Traffic();
  traffic.watch(handheld);
  handheld.tap(button, 4000);
  expect(traffic.bursts.map(({ action }) => action)).toEqual(actions);
});
