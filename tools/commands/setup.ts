import { existsSync } from 'node:fs';
import { dirname, relative, sep } from 'node:path';
import { BOARDS } from '../../hardware/boards';
import { install } from '../board/install';
import { knownWiring, withoutRecord } from '../board/wiring-record';
import { firmwareFor } from '../build/cache';
import { commandLine, withBoard } from '../computer/host';
import { terminalDialogue } from '../computer/terminal-dialogue';
import { readConfigFile } from '../config/load';
import { pinWarnings } from '../config/pin-rules';
import { CONFIG_FILE, resolveConfig } from '../config/resolve';
import { writeWhole } from '../files';
import { packagePath } from '../paths';
import { Cancelled, type Dialogue } from '../setup/dialogue';
import { discover, introduction, whileProbing } from '../setup/wizard';

export async function setup(
  options: { port?: string; config?: string },
  dialogue: Dialogue = terminalDialogue,
): Promise<void> {
  const path = options.config ?? CONFIG_FILE;
  const file = existsSync(path) ? readConfigFile(path) : undefined;
  await withBoard(options.port, async (link, { board, version }) => {
    // A record that cannot be used is just what setup is there to replace.
    const { choices } = file ?? (await knownWiring(link, board, commandLine).catch(withoutRecord));
    // Pins that were chosen for another board mean nothing on this one.
    const pins = (choices.board ?? board) === board ? choices.pins : {};
    const known = resolveConfig({ path, choices: { ...choices, pins } }, { board });
    dialogue.say(`Found ${BOARDS[board].title} at ${link.port}. ${introduction(known)}`);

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
    if (answer === 'yes') await install(link, version, config, await firmwareFor(config), commandLine);
  });
}
