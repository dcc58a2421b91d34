import { existsSync } from 'node:fs';
import { dirname, relative, sep } from 'node:path';
import { BOARDS } from '../../hardware/boards';
import { withBoard } from '../board/identify';
import { install } from '../board/install';
import { buildFirmware } from '../build/firmware';
import { CONFIG_FILE, readConfigFile, resolveConfig } from '../config/load';
import { pinWarnings } from '../config/pin-rules';
import { writeWhole } from '../files';
import { packagePath } from '../paths';
import { say } from '../say';
import { Cancelled, type Dialogue } from '../setup/dialogue';
import { terminalDialogue } from '../setup/terminal-dialogue';
import { discover, whileProbing } from '../setup/wizard';

export async function setup(
  options: { port?: string; config?: string },
  dialogue: Dialogue = terminalDialogue,
): Promise<void> {
  const path = options.config ?? CONFIG_FILE;
  const choices = existsSync(path) ? readConfigFile(path).choices : {};
  await withBoard(options.port, async (link, { board, version }) => {
    // Pins that were chosen for another board mean nothing on this one.
    const pins = (choices.board ?? board) === board ? choices.pins : {};
    const known = resolveConfig({ path, choices: { ...choices, pins } }, { board });
    const { mosi, sck, cs } = known.pins;
    dialogue.say(
      `Found ${BOARDS[board].title} at ${link.port}. The matrix should be on ${mosi} (DIN), ${sck} (CLK) and ${cs} (CS).`,
    );

    // The answers are written before the board restarts, which can fail.
    const config = await whileProbing(link, known, async (probe) => {
      const found = resolveConfig({ path, choices: await discover(probe, dialogue, known) });
      const $schema = relative(dirname(path), packagePath('brickfall.schema.json')).replaceAll(sep, '/');
      writeWhole(path, `${JSON.stringify({ $schema, board, ...(found as object) }, null, 2)}\n`);
      dialogue.say([`Wrote ${path}.`, ...pinWarnings(found)].join('\n'));
      return found;
    });

    const answer = await dialogue
      .ask('Put the game on the board now?', { yes: 'Yes', no: 'No' })
      .catch((error: unknown) => {
        if (!(error instanceof Cancelled)) throw error;
      });
    if (answer === 'yes') await install(link, version, config, await buildFirmware(config), say);
  });
}
