import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, test } from 'vitest';
import { configWith } from '../../hardware/config';
import { describeWiring } from '../../tools/board/wiring-record';
import { setup } from '../../tools/commands/setup';
import { withBoard } from '../../tools/computer/host';
import { Cancelled } from '../../tools/setup/dialogue';
import { findWiring } from '../../tools/setup/matrix';
import { Probe } from '../../tools/setup/probe';
import { runWizard } from '../../tools/setup/wizard';
import { assembled, atTitle, EVERY_WIRING, region } from '../support/handheld';
import { once, personAt } from '../support/person';
import { scratchFolder, serve } from '../support/usb';

const bare = (choices) => assembled({ config: configWith(choices), program: undefined });
const cancel = () => Promise.reject(new Cancelled());

const modulesOf = (handheld) =>
  [0, 8].flatMap((x) => [0, 8, 16, 24].map((y) => region(handheld, x, y, x + 8, y + 8).join('\n')));

async function discovered(handheld, person, { pins, meddle } = {}) {
  let found;
  await withBoard(await serve(handheld, meddle), (connection) =>
    runWizard(connection, person, configWith({ board: connection.board, pins }), (config) => (found = config)),
  );
  return found;
}

beforeEach(() => void scratchFolder());

test('finds every display in at most six questions, and no two of them read alike', async () => {
  for (const wiring of EVERY_WIRING) {
    const handheld = bare(wiring);
    const person = personAt(handheld);
    const probe = new Probe({ evaluate: async (expression) => handheld.board.evaluate(expression) }, configWith());
    const steps = findWiring(configWith().pins);
    let next = steps.next();
    while (!next.done) {
      const { leds, text, answers, answerSketches } = next.value;
      await probe.light(leds);
      const answer = await person.ask(next.value);
      // The sketch of the right answer is the whole display, or one of its modules.
      expect([handheld.picture(), ...modulesOf(handheld)], text).toContain(answerSketches[answer].join('\n'));
      expect(answers.none).toBe('None of these');
      next = steps.next(answer);
    }
    expect([configWith(next.value), person.asked.length < 7]).toEqual([handheld.config, true]);
  }
  expect(new Set(EVERY_WIRING.map((wiring) => describeWiring(configWith(wiring)))).size).toBe(EVERY_WIRING.length);
});

test('learns a handheld with few parts, and the piezo on another pin', async () => {
  const handheld = bare({
    layout: '8x8',
    pins: { left: 'B5', down: 'A0', b: null, hold: null, drop: null, piezo: 'B8' },
  });
  expect(await discovered(handheld, personAt(handheld))).toEqual(handheld.config);
});

test.each([
  ['pico', { linkTx: 'B6', linkRx: 'B7' }],
  ['rp2040', { linkTx: 'D20', linkRx: 'D21' }],
])('asks for the link socket of the %s', async (board, pins) => {
  const handheld = bare({ board, pins });
  expect((await discovered(handheld, personAt(handheld))).pins).toMatchObject(pins);
});

test('Right pressed for Left is named when it is pressed again, and Back undoes it', async () => {
  const handheld = bare();
  const named = () => person.said.at(-1)?.includes('the button that you pressed for Left, on B4');
  const goBack = once(() => 'back');
  const person = personAt(handheld, {
    'Press Left': once((press) => press('right')),
    'Press Right': () => named() && goBack(),
  });
  expect(await discovered(handheld, person)).toEqual(handheld.config);
  expect(person.asked.filter((text) => /Left|Right|see\?/.test(text)).map((text) => text.split(' ')[1])).toEqual([
    'the',
    'Left',
    'Right',
    'Right',
    'Left',
    'Right',
  ]);
});

test('every question but the first has Back, which asks the one before', async () => {
  const handheld = bare({ layout: '16x16' });
  const wentBack = new Set();
  const person = personAt(handheld, {
    '': (_, answers) => {
      const text = person.asked.at(-1);
      expect('back' in answers).toBe(text !== person.asked[0]);
      return 'back' in answers && !wentBack.has(text) && wentBack.add(text) && 'back';
    },
  });
  expect(await discovered(handheld, person)).toEqual(handheld.config);
  const questions = [...new Set(person.asked)];
  expect(person.asked).toEqual(questions.flatMap((text, at) => (at ? [text, questions[at - 1], text] : text)));
});

test.each([
  ['display', { 'which end': once(() => 'bottom') }, 6],
  ['buttons', { 'Press Hold': once(() => 'skip'), 'read like this': once(() => 'buttons') }, 9],
])('the last check can redo the %s alone', async (_, slips, questionsAgain) => {
  const handheld = bare();
  const person = personAt(handheld, slips);
  expect(await discovered(handheld, person)).toEqual(handheld.config);
  expect(person.asked.length - 1 - person.asked.findIndex((text) => text.includes('read like this'))).toBe(
    questionsAgain,
  );
});

test('after a pulled cable it goes on where it was', async () => {
  const handheld = bare({ module: 'parola' });
  const config = join(scratchFolder(), 'brickfall.json');
  let isToPull = false;
  const first = personAt(handheld, { 'Press Hold': () => void (isToPull = true) });
  const port = await serve(handheld, (text, pull) => (isToPull ? pull() : text));
  await expect(setup({ port, config }, first)).rejects.toThrow(/was lost.*answers are kept/);
  handheld.powerCycle();

  const second = personAt(handheld, { 'Put the game': 'no' });
  await setup({ port: await serve(handheld), config }, second);
  expect([second.asked[0], JSON.parse(readFileSync(config, 'utf8'))]).toMatchObject([
    first.asked.at(-1),
    handheld.config,
  ]);
});

test.each([
  ['nothing lit', { pins: { cs: 'A0' } }, () => {}, /no power.*B15 goes to DIN \(not DOUT\)/],
  [
    'everything lit',
    { pins: { cs: 'A0' } },
    (handheld) => handheld.matrix.chips.forEach((chip) => (chip[0xf] = 1)),
    /test mode.*CLK and CS/,
  ],
  ['a button always pressed', {}, (handheld) => handheld.set('down', true), /A5 reads as always pressed.*diagonally/],
  [
    'two buttons on one interrupt line',
    { pins: { right: 'A3' } },
    () => {},
    /Right: A3 shares its interrupt line with Left/,
  ],
])('%s leads to the likely fault', async (_, choices, spoil, advice) => {
  const handheld = bare(choices);
  const person = personAt(handheld, { '': () => advice.test(person.said.at(-1)) && cancel() });
  spoil(handheld);
  await expect(discovered(handheld, person)).rejects.toThrow(Cancelled);
});

test.each(['What do you see', 'Press A ', 'read like this'])(
  'cancelling at "%s" changes neither the file nor the program',
  async (question) => {
    const handheld = atTitle();
    const { files } = handheld.board;
    const path = join(scratchFolder(), 'brickfall.json');
    writeFileSync(path, '{ "module": "parola" }');
    const person = personAt(handheld, { [question]: cancel });
    await expect(setup({ port: await serve(handheld), config: path }, person)).rejects.toThrow(Cancelled);
    expect([readFileSync(path, 'utf8'), handheld.board.files, handheld.status().screen]).toEqual([
      '{ "module": "parola" }',
      files,
      'title',
    ]);
  },
);

test('keeps its answers when the last restart fails', async () => {
  const handheld = bare({ module: 'parola' });
  const path = join(scratchFolder(), 'brickfall.json');
  const port = await serve(handheld, (text, pull) => (text.includes('load()') ? pull() : text));
  await expect(setup({ port, config: path }, personAt(handheld))).rejects.toThrow('was lost');
  expect(JSON.parse(readFileSync(path, 'utf8'))).toMatchObject(handheld.config);
});

test.each([
  [{}, false],
  [{ hold: 'D16' }, true],
])("with the pins %o, touches the ESP32's D16: %s", async (pins, touchesD16) => {
  const handheld = bare({ board: 'esp32', pins });
  let sent = '';
  const meddle = (text) => ((sent += text), text);
  expect(await discovered(handheld, personAt(handheld), { pins, meddle })).toEqual(handheld.config);
  expect([sent.includes('D16'), sent.includes('D17')]).toEqual([touchesD16, false]);
});

test('it finds buttons that give a high, and the game then takes them', async () => {
  const handheld = bare({ pressedLevel: 'high', pins: { hold: null } });
  const config = await discovered(handheld, personAt(handheld));
  expect(config).toEqual(handheld.config);
});
