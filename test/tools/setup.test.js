import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { configWith } from '../../hardware/config';
import { withBoard } from '../../tools/computer/host';
import { setup } from '../../tools/commands/setup';
import { Cancelled } from '../../tools/setup/dialogue';
import { confirmWiring, findWiring } from '../../tools/setup/matrix';
import { Probe } from '../../tools/setup/probe';
import { discover, whileProbing } from '../../tools/setup/wizard';
import { assembled, atTitle, EVERY_WIRING, region } from '../support/handheld';
import { personAt } from '../support/person';
import { slowTest } from '../support/suite';
import { scratchFolder, serve } from '../support/usb';

const bare = (choices) => assembled({ config: configWith(choices), program: undefined });

const modulesOf = (handheld) =>
  [0, 8].flatMap((x) => [0, 8, 16, 24].map((y) => region(handheld, x, y, x + 8, y + 8).join('\n')));

async function discovered(handheld, person, { pins, meddle } = {}) {
  let found;
  await withBoard(await serve(handheld, meddle), async (link, { board }) => {
    const known = configWith({ board, pins });
    found = await whileProbing(link, known, (probe) => discover(probe, person, known));
  });
  return found;
}

slowTest('finds every wiring in at most six questions, or seven for a square', async () => {
  for (const wiring of EVERY_WIRING) {
    const handheld = bare(wiring);
    const person = personAt(handheld);
    const { ask } = person;
    // The sketch of the right answer is the whole display, or one of its modules.
    person.ask = async (question, answers, signal, sketches) => {
      const answer = await ask(question, answers);
      const sketch = sketches?.answers[answer];
      if (sketch) expect([handheld.picture(), ...modulesOf(handheld)], question).toContain(sketch.join('\n'));
      else expect(question).toContain('read like this');
      return answer;
    };
    const probe = new Probe({ evaluate: async (expression) => handheld.board.evaluate(expression) }, configWith());
    const found = await findWiring(probe, person, configWith().pins);
    expect([found, await confirmWiring(probe, person, found)]).toEqual([wiring, true]);
    expect(person.asked.length).toBeLessThanOrEqual(wiring.layout === '16x16' ? 7 : 6);
  }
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

test.each([
  ['nothing lit', { pins: { cs: 'A0' } }, () => {}, /no power.*B15 goes to DIN \(not DOUT\)/],
  [
    'everything lit',
    { pins: { cs: 'A0' } },
    (handheld) => handheld.matrix.chips.forEach((chip) => (chip[0xf] = 1)),
    /test mode.*CLK and CS/,
  ],
  ['a button always pressed', {}, (handheld) => handheld.set('down', true), /A5 reads as always pressed.*diagonally/],
  ['two buttons on one interrupt line', { pins: { right: 'A3' } }, () => {}, /A3 shares its interrupt line/],
])('%s leads to the likely fault', async (_, choices, spoil, advice) => {
  const handheld = bare(choices);
  const person = personAt(handheld, { 'What now?': 'stop' });
  spoil(handheld);
  await expect(discovered(handheld, person)).rejects.toThrow(Cancelled);
  expect(person.said.at(-1)).toMatch(advice);
});

test.each(['What do you see', 'Press A ', 'read like this'])(
  'cancelling at "%s" changes neither the file nor the program',
  async (question) => {
    const handheld = atTitle();
    const { files } = handheld.board;
    const path = join(scratchFolder(), 'brickfall.json');
    writeFileSync(path, '{ "module": "parola" }');
    const person = personAt(handheld, { [question]: () => Promise.reject(new Cancelled()) });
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
