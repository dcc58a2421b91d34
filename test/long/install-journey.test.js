import { describe, expect, test } from 'vitest';
import { configWith } from '../../hardware/config';
import { whyNoBrowser } from '../support/browser';
import { runAside } from '../support/command';
import { assembled, atTitle, inPlay, rigOf, TITLE_MS } from '../support/handheld';
import { bestValues, savesOf } from '../support/saves';
import { connect, installerForTests, installGame, shows } from '../support/site';
import { isWritingProgram, scratchFolder, serve } from '../support/usb';
import { answerWizard } from '../support/web-serial';
import { END_GAME } from '../support/steps';

const { on, missing } = rigOf('pico');

describe.skipIf(missing || whyNoBrowser())('on the Pico rig', () => {
  const open = installerForTests();

  test('the page alone takes an empty board with unusual wiring to a game, and the command line updates it with no config', async () => {
    const pins = { left: 'B4', right: 'B3', a: 'B10', start: 'A7', hold: null };
    const config = configWith({
      module: 'bottom-left',
      chain: 'bottom-up',
      firstStrip: 'right',
      strips: 'serpentine',
      pins,
    });
    const withFilesOf = (last) => ({ ...on, config, program: undefined, seed: undefined, files: last?.board.files });
    const empty = assembled(withFilesOf());
    const { page, cable } = await open(empty);
    await connect(page);
    await page.click('#find');
    await answerWizard(page, empty);
    cable.meddle = (text) => (isWritingProgram(text) ? cable.pull() : text);
    await page.click('#install');
    await shows(page, 'install-problem', 'was lost');
    empty.powerCycle();
    cable.meddle = (text) => text;
    await connect(page);
    await installGame(page);
    cable.pull();
    expect(empty.picture()).toBe(atTitle().picture());

    const played = inPlay(withFilesOf(empty));
    for (const button of `left drop ${END_GAME}`.split(' ')) played.tap(button, 35, 200);
    played.run(500);
    const records = bestValues(savesOf(played));
    expect(records).toHaveLength(1);

    const pluggedIn = assembled(withFilesOf(played));
    const { status, stdout } = await runAside(scratchFolder(), 'flash', '--port', await serve(pluggedIn));
    expect([status, stdout]).toEqual([
      0,
      expect.stringContaining('the board remembers: the 16x32 layout with bottom-left modules'),
    ]);
    const updated = assembled(withFilesOf(pluggedIn));
    updated.run(TITLE_MS);
    expect([updated.picture(), bestValues(savesOf(updated))]).toEqual([atTitle().picture(), records]);
  });
});
