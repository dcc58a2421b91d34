import { expect, test } from 'vitest';
import { pausedKey } from '../../firmware/formats/keys';
import { configWith } from '../../hardware/config';
import { saveFiles } from '../../sim/bot/save-file';
import { replayOfTape } from '../../tools/stored/replay/tape';
import { SaveKeeper, savesOnShelf } from '../../sim/save-keeper';
import { Session } from '../../sim/session';
import { programFor } from '../support/handheld';
import { bestValues, results, settingsIn } from '../support/saves';

function shelfWith({ text, oldFiles = {} } = {}) {
  const shelf = {
    text,
    read: () => shelf.text && Buffer.from(shelf.text),
    write(next) {
      if (shelf.isFull) throw new Error('the disk is full');
      shelf.text = next;
    },
    setAside() {
      [shelf.aside, shelf.text] = [shelf.text, undefined];
      return 'the attic';
    },
    oldFiles: () => oldFiles,
  };
  return shelf;
}

function terminal(shelf, seed = 1, keeper = new SaveKeeper(shelf)) {
  const session = new Session(configWith(), programFor(), seed, keeper.load());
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
  const shelf = shelfWith({ oldFiles: saveFiles({ best: [900] }) });
  const [first, second] = [1, 2].map((seed) => terminal(shelf, seed));
  first.press('a down down right b');
  second.press('a down down down left b');
  const scores = [first.lose(), second.lose(), first.lose()];
  second.press('start drop start');
  scores.push(first.lose());

  const saves = savesOnShelf(shelf);
  scores.sort((a, b) => b - a);
  expect(bestValues(saves)).toEqual([900, ...scores]);
  expect(results(saves).map(({ tape }) => tape && replayOfTape(tape).result.score)).toEqual([undefined, ...scores]);
  expect([settingsIn(saves).slice(2, 4), saves.has(pausedKey(10, 20))]).toEqual([[1, 1], true]);
});

test('initials that are changed, and results that are cleared, stay so without touching what another has earned', () => {
  const shelf = shelfWith({ oldFiles: saveFiles({ best: [900] }) });
  const [first, second] = [1, 2].map((seed) => terminal(shelf, seed));
  const score = first.press(`start${' drop'.repeat(20)}`);
  const other = second.lose();
  for (const buttons of ['right', 'a left', 'start']) first.press(buttons);
  const named = () => results(savesOnShelf(shelf)).map(({ value, initials }) => [value, initials.toString(16)]);
  expect(named().sort()).toEqual(
    [
      [900, '0'],
      [score, '415a42'],
      [other, '414141'],
    ].sort(),
  );

  first.press('left a a drop drop a left left a right a');
  expect(named()).toEqual([[other, '414141']]);
  expect(results(savesOnShelf(shelf))[0].tape).toBeDefined();
});

test('a game that has ended is not offered again', () => {
  const shelf = shelfWith({ oldFiles: saveFiles({ position: { piece: 'T', rows: [], score: 77 } }) });
  terminal(shelf).lose();
  expect(terminal(shelf).press('start')).toBe(0);
});

test('a failure to write is told, and what was earned meanwhile lasts through a restart and is written later', () => {
  const shelf = Object.assign(shelfWith(), { isFull: true });
  const { keeper, lose } = terminal(shelf);
  const score = lose();
  expect(keeper.warning).toBe('Scores and settings are not being saved: the disk is full');
  expect(bestValues(keeper.load())).toEqual([score]);
  shelf.isFull = false;
  terminal(shelf, 2, keeper).press('start start');
  expect([keeper.warning, bestValues(savesOnShelf(shelf))]).toEqual(['', [score]]);
});

test('damaged saves are set aside, and newer ones are left alone', () => {
  const [damaged, newer] = ['{"format":"brickfall-saves","ver', '{"format":"brickfall-saves","version":4}'];
  const shelves = [damaged, newer].map((text) => shelfWith({ text }));
  const terminals = shelves.map((shelf) => terminal(shelf));
  const [score] = terminals.map(({ lose }) => lose());
  expect(terminals.map(({ keeper }) => keeper.warning)).toEqual([
    'The saves were damaged, and have been moved to the attic',
    'Scores and settings are not being saved: the saves are from a newer Brickfall',
  ]);
  expect([shelves[0].aside, bestValues(savesOnShelf(shelves[0])), shelves[1].text]).toEqual([damaged, [score], newer]);
});
