import { expect, test } from 'vitest';
import { pausedKey } from '../../firmware/formats/keys';
import { configWith } from '../../hardware/config';
import { decodeReplay } from '../../tools/stored/replay/bytes';
import { SaveKeeper, savesInStore } from '../../sim/save-keeper';
import { LiveHandheld } from '../../sim/live-handheld';
import { programFor } from '../support/handheld';
import { bestValues, results, settingsIn } from '../support/saves';
import { DIMMER, NEXT_LEVEL, OPEN_BEST, RESULT_TO_TITLE, WIPE_RESULTS } from '../support/steps';
import { format1Files } from '../support/format-1';

function storeWith({ text, oldFiles = {} } = {}) {
  const store = {
    text,
    read: () => store.text && Buffer.from(store.text),
    write(next) {
      if (store.isFull) throw new Error('the disk is full');
      store.text = next;
    },
    setAside() {
      [store.aside, store.text] = [store.text, undefined];
      return 'the attic';
    },
    oldFiles: () => oldFiles,
  };
  return store;
}

function terminal(store, seed = 1, keeper = new SaveKeeper(store)) {
  const session = new LiveHandheld(configWith(), programFor(), seed, keeper.load());
  session.onSave = (saves) => keeper.keep(saves);
  const press = (buttons) => {
    for (const button of buttons.split(' ')) [session.runTo(session.ms + 110), session.tap(button)];
    session.pauseAndSave();
    return session.handheld.status().score;
  };
  // Start takes a record's initials as they are.
  const lose = () => [press(`start${' drop'.repeat(20)}`), press('start')][0];
  return { keeper, press, lose };
}

test("two terminals keep each other's records, replays, settings and paused game", () => {
  const store = storeWith({ oldFiles: format1Files({ best: [900] }) });
  const [first, second] = [1, 2].map((seed) => terminal(store, seed));
  first.press(`${NEXT_LEVEL} b`);
  second.press(`${DIMMER} b`);
  const scores = [first.lose(), second.lose(), first.lose()];
  second.press('start drop start');
  scores.push(first.lose());

  const saves = savesInStore(store);
  scores.sort((a, b) => b - a);
  expect(bestValues(saves)).toEqual([900, ...scores]);
  expect(results(saves).map(({ replayBytes }) => replayBytes && decodeReplay(replayBytes).result.score)).toEqual([
    undefined,
    ...scores,
  ]);
  expect([settingsIn(saves).slice(2, 4), saves.has(pausedKey(10, 20))]).toEqual([[1, 1], true]);
});

test('initials that are changed, and results that are cleared, stay so without touching what another has earned', () => {
  const store = storeWith({ oldFiles: format1Files({ best: [900] }) });
  const [first, second] = [1, 2].map((seed) => terminal(store, seed));
  const score = first.press(`start${' drop'.repeat(20)}`);
  const other = second.lose();
  for (const buttons of ['right', 'a left', 'start']) first.press(buttons);
  const named = () => results(savesInStore(store)).map(({ value, initials }) => [value, initials.toString(16)]);
  expect(named().sort()).toEqual(
    [
      [900, '0'],
      [score, '415a42'],
      [other, '414141'],
    ].sort(),
  );

  first.press(`${RESULT_TO_TITLE} ${OPEN_BEST} ${WIPE_RESULTS}`);
  expect(named()).toEqual([[other, '414141']]);
  expect(results(savesInStore(store))[0].replayBytes).toBeDefined();
});

test('a game that has ended is not offered again', () => {
  const store = storeWith({ oldFiles: format1Files({ position: { piece: 'T', rows: [], score: 77 } }) });
  terminal(store).lose();
  expect(terminal(store).press('start')).toBe(0);
});

test('a failure to write is told, and what was earned meanwhile lasts through a restart and is written later', () => {
  const store = Object.assign(storeWith(), { isFull: true });
  const { keeper, lose } = terminal(store);
  const score = lose();
  expect(keeper.warning).toBe('Scores and settings are not being saved: the disk is full');
  expect(bestValues(keeper.load())).toEqual([score]);
  store.isFull = false;
  terminal(store, 2, keeper).press('start start');
  expect([keeper.warning, bestValues(savesInStore(store))]).toEqual(['', [score]]);
});

test('damaged saves are set aside, and newer ones are left alone', () => {
  const [damaged, newer] = ['{"format":"brickfall-saves","ver', '{"format":"brickfall-saves","version":4}'];
  const stores = [damaged, newer].map((text) => storeWith({ text }));
  const terminals = stores.map((store) => terminal(store));
  const [score] = terminals.map(({ lose }) => lose());
  expect(terminals.map(({ keeper }) => keeper.warning)).toEqual([
    'The saves were damaged, and have been moved to the attic',
    'Scores and settings are not being saved: the saves are from a newer Brickfall',
  ]);
  expect([stores[0].aside, bestValues(savesInStore(stores[0])), stores[1].text]).toEqual([damaged, [score], newer]);
});
