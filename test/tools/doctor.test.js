import { beforeEach, expect, test } from 'vitest';
import { examine, reportOf } from '../../tools/board/doctor';
import { sourceLinesOf } from '../../tools/board/stack-trace';
import { markedFirmwareFor } from '../../tools/build/cache';
import { tokeniseForBoard } from '../../tools/build/for-board';
import { withBoard } from '../../tools/computer/host';
import { assembled, RIGS, TITLE_MS } from '../support/handheld';
import { flash, scratchFolder, serve } from '../support/usb';

beforeEach(() => void scratchFolder());

async function reportOn(handheld) {
  let findings;
  await withBoard(
    await serve(handheld),
    async (connection) => (findings = await examine(connection, markedFirmwareFor)),
  );
  return reportOf(findings).join('\n');
}

test('it begins with "All is well" if that is so', async () => {
  const handheld = assembled();
  await flash(handheld);
  expect(await reportOn(handheld)).toMatch(/^All is well\.\n\nDetails\n/);
});

test('it reports on a handheld with a held button, and changes nothing', async () => {
  const handheld = assembled({ save: { best: [900] } });
  await flash(handheld);
  handheld.set('hold', true);
  handheld.run(TITLE_MS);
  const { flashOperations, resets } = handheld.board;
  const report = await reportOn(handheld);
  expect(report).toMatch(/^Hold \(B1\) reads as pressed.*solder bridge/);
  for (const words of [
    'Espruino Pico, with Espruino 2v29',
    'the 16x32 layout',
    'whole, and current; running, on the screen "menu"',
    'blocks free',
    '1 result',
    'held: Hold (B1)',
    'error: none',
  ]) {
    expect(report).toContain(words);
  }
  expect(handheld.board).toMatchObject({ flashOperations, resets });
});

test('it tells an empty board, and an older build', async () => {
  const handheld = assembled({ program: undefined });
  expect(await reportOn(handheld)).toMatch(
    /^The game is not on this board.*npm run flash[^]*Program: none, or not whole/,
  );
  await flash(handheld, { program: 'global.brickfall=function(){return{screen:"title"}}' });
  expect(await reportOn(handheld)).toContain('whole, but not the current build');
});

const PARTS = {
  'start.ts:1': 'process.on("uncaughtException",function(e){print(e+"\\n"+e.stack+"END");});var s="a\\nb",',
  'plain.ts:1': 'f=function(a){var q=1;',
  'plain.ts:2': 'if(a){q=a.b.c;}return q;},',
  'compiled.ts:1': 'j=function(a){"jit";return a.b.c;},',
  'caller.ts:1': 'g=function(){var z=s+"x";',
  'caller.ts:2': 'CALLEE({});};',
  'start.ts:2': 'setTimeout(g,100);',
};

test.for([
  [RIGS[0], 'f', ['plain.ts:2', 'caller.ts:2']],
  [RIGS[0], 'j', ['the function at compiled.ts:1, or one that it calls', 'caller.ts:2']],
  [RIGS[1], 'f', ['plain.ts:2', 'caller.ts:2']],
])('an error on a real Espruino is traced to its source (%#)', ([{ on, missing }, callee, places], { skip }) => {
  skip(missing);
  let code = '';
  const marks = Object.entries(PARTS).map(
    ([place, part]) => [[code.length, place], (code += part.replace('CALLEE', callee))][0],
  );
  const handheld = assembled({ ...on, usb: true, program: tokeniseForBoard(code, '2v29') });
  handheld.run(3000, () => handheld.board.output.includes('END'));
  expect(sourceLinesOf(handheld.board.output, { code, marks, version: '2v29' })).toEqual(places);
});
