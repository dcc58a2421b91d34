import { expect, onTestFinished, test, vi } from 'vitest';
import { BOARD_NAMES, BOARDS, usualLink } from '../../hardware/boards';
import { configWith } from '../../hardware/config';
import { parseChoices, resolveConfig } from '../../tools/config/resolve';

const loadBytes = (bytes, overrides) =>
  resolveConfig({ path: 'b.json', choices: parseChoices('b.json', bytes) }, overrides);
const load = (json, overrides) => loadBytes(Buffer.from(JSON.stringify(json)), overrides);

test('everything has a default', () => {
  expect(load({})).toEqual(configWith({ board: 'pico', layout: '16x32', module: 'fc-16', supplyMilliamps: 500 }));
  expect(loadBytes(Buffer.from('\r\n'))).toEqual(load({}));
});

test.each(BOARD_NAMES)('the default pins of %s pass every rule', (board) => {
  expect(load({ board, pins: BOARDS[board].defaults })).toEqual(load({ board }));
});

test.each(BOARD_NAMES)('%s has no link at first, and the usual one fits beside its default pins', (board) => {
  expect(load({ board }).pins).toMatchObject({ linkTx: null, linkRx: null });
  expect(load({ board, pins: usualLink(board) }).pins).toMatchObject(usualLink(board));
});

test('names are taken in any letter case, and as they are printed on boards', () => {
  const typed = {
    Board: 'RP2040',
    layout: '8X32',
    module: 'ICStation',
    chain: 'Bottom Up',
    pins: { A: 'gp10', left: 'd11', right: 12, piezo: 'None' },
  };
  const clean = {
    board: 'rp2040',
    layout: '8x32',
    module: 'icstation',
    chain: 'bottom-up',
    pins: { a: 'D10', left: 'D11', right: 'D12', piezo: null },
  };
  expect(load(typed)).toEqual(configWith(clean));
});

test.each([
  ['UTF-8 with a byte order mark', (text) => Buffer.from(`\ufeff${text}`)],
  ['UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['UTF-16, big-endian', (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
  ['a comment and a trailing comma', (text) => Buffer.from(`// mine\r\n${text.replace('"\r\n', '",\r\n')}`)],
])('a file saved with %s works', (_, save) => {
  expect(loadBytes(save('{\r\n  "module": "parola"\r\n}\r\n')).module).toBe('parola');
});

test.each([
  [{ colour: 'red', board: 'pico' }, /unknown key "colour". The keys are .*layout/],
  [{ pins: { jump: 'B3' } }, /pins: unknown key "jump"/],
  [{ module: 'fc17' }, /module: "fc17" is not one of fc-16, parola/],
  [{ pins: { left: 'B33' } }, /pins.left: the Espruino Pico has no pin "B33". B3 would work/],
  [{ pins: { left: 'B4' } }, /pins.left: B4 is used twice: it is also pins.right. B3 would work/],
  [{ pins: { sck: 'A1' } }, /pins.sck: A1 is not the SCK of any hardware SPI. B13 would work/],
  [{ pins: { mosi: 'B5', piezo: null } }, /pins.mosi: B5 is not on the same SPI as pins.sck \(B13\). B15 would work/],
  [{ pins: { hold: 'A3' } }, /pins.hold: A3 shares its interrupt line with pins.left \(B3\).* B1 would work/],
  [{ pins: { start: 'B6' } }, /pins.start: B6 carries Espruino's console. B10 would work/],
  [{ pins: { piezo: 'A4' } }, /pins.piezo: A4 has no timer to make a tone. B5 would work/],
  [{ board: 'esp32', pins: { a: 'D7' } }, /pins.a: D7 belongs to the flash chip. D27 would work/],
  [{ pins: { start: null } }, /pins.start: must be the name of a pin, such as "B10", as this part cannot be left out/],
  [{ pins: { a: 'A7', A: 'A0' } }, /pins.a: is given twice/],
  [{ pins: { cs: 'B14);reset(' } }, /pins.cs: the Espruino Pico has no pin/],
  [{ pins: { linkTx: 'B6' } }, /pins.linkTx: a link also needs pins.linkRx. B6 for linkTx with B7 for linkRx would/],
  [{ pins: { linkTx: 'B7', linkRx: 'B6' } }, /pins.linkTx: B7 is not the TX of a serial port.* B6 for linkTx/],
  [{ board: 'rp2040', pins: { linkTx: 12, linkRx: 21 } }, /D12 is not on the same serial port as pins.linkRx \(D21\)/],
  [{ board: 'esp32', pins: { linkTx: 'D5', linkRx: 'D13' } }, /pins.linkRx: D13 is used twice: it is also pins.left/],
  [{ supplyMilliamps: 100 }, /supplyMilliamps: 100 is too little. At its dimmest, 16x32 needs 174/],
  [{ pins: [] }, /must be an object/],
  [{ modul: 'generic' }, /unknown key "modul"/],
  [[], /not a wiring file/],
  [{ name: 'a package', version: '1.0.0' }, /not a wiring file/],
])('%j is refused with the key, the cause and a cure', (json, message) => {
  expect(() => load(json)).toThrow(message);
});

test('a syntax error is given with its place', () => {
  expect(() => loadBytes(Buffer.from('{\n "board": pico }'))).toThrow(/b.json: this is not valid JSON: .* at 2:11/);
});

test('a key that is given twice is named in a warning, and the last one counts', () => {
  const warnings = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => warnings.mockRestore());
  const config = loadBytes(
    Buffer.from('{ "layout": "8x8", /* } */ pins: { a: "A0", "a": "A7" }, \'layout\': "8x16" }'),
  );
  expect([config.layout, ...warnings.mock.calls.flat()]).toEqual([
    '8x16',
    ...['pins.a', 'layout'].map((key) => `warning: b.json: ${key} is given twice, and only the last one counts`),
  ]);
});

test('deep nesting is refused in plain words', () => {
  expect(() => loadBytes(Buffer.from(`{board:${'['.repeat(9000)}${']'.repeat(9000)}}`))).toThrow('nested too deeply');
});

test('the command line wins over the file', () => {
  expect(load({ board: 'wifi', layout: '8x8' }, { board: 'esp32' })).toEqual(
    configWith({ board: 'esp32', layout: '8x8' }),
  );
});

test('a pin of the Raspberry Pi Pico on the board "pico" points to "rp2040"', () => {
  const choices = parseChoices('x', Buffer.from('{ board: "pico", pins: { left: "GP2" } }'));
  expect(() => resolveConfig({ path: 'x', choices })).toThrow('For a Raspberry Pi Pico, "board" must be "rp2040"');
});
