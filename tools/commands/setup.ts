import { existsSync } from 'node:fs';
import { dirname, relative, sep } from 'node:path';
import { BOARDS } from '../../hardware/boards';
import type { Config } from '../../hardware/config';
import { install } from '../board/install';
import { ConnectionLost } from '../board/console';
import { knownWiring, withoutRecord } from '../board/wiring-record';
import { markedFirmwareFor } from '../build/cache';
import { withBoard } from '../computer/host';
import { terminalDialogue } from '../computer/terminal-dialogue';
import { readConfigFile } from '../config/load';
import { pinWarnings } from '../config/pin-rules';
import { CONFIG_FILE, resolveConfig } from '../config/resolve';
import { writeWhole } from '../files';
import { packagePath } from '../paths';
import { say } from '../say';
import { Cancelled, type Dialogue } from '../setup/dialogue';
import { runWizard } from '../setup/wizard';

function writeConfig(path: string, config: Config): void {
  const $schema = relative(dirname(path), packagePath('brickfall.schema.json')).replaceAll(sep, '/');
  writeWhole(path, `${JSON.stringify({ $schema, board: config.board, ...(config as object) }, null, 2)}\n`);
  say([`Wrote ${path}.`, ...pinWarnings(config)].join('\n'));
}

export async function setup(
  options: { port?: string; config?: string },
  dialogue: Dialogue = terminalDialogue,
): Promise<void> {
  const path = options.config ?? CONFIG_FILE;
  const file = existsSync(path) ? readConfigFile(path) : undefined;
  await withBoard(options.port, async (connection) => {
    const { board, boardConsole } = connection;
    // A record that cannot be used is just what setup is there to replace.
    const { choices } = file && !file.isEmpty ? file : await knownWiring(connection).catch(withoutRecord);
    // Pins that were chosen for another board mean nothing on this one.
    const pins = (choices.board ?? board) === board ? choices.pins : {};
    const known = resolveConfig({ path, choices: { ...choices, pins } }, { board });
    say(`Found ${BOARDS[board].title} at ${boardConsole.port}.`);

    let config: Config | undefined;
    const keep = (found: Config): void => writeConfig(path, (config = resolveConfig({ path, choices: found })));
    await runWizard(connection, dialogue, known, keep, Object.keys(pins ?? {}).length > 0).catch((error: Error) => {
      if (config || !(error instanceof ConnectionLost)) throw error;
      throw new Error(`${error.message} Your answers are kept, so setup goes on where it was.`, { cause: error });
    });

    const question = { text: 'Put the game on the board now?', answers: { yes: 'Yes', no: 'No' } };
    const answer = await dialogue.ask(question).catch((error: unknown) => {
      if (!(error instanceof Cancelled)) throw error;
    });
    if (answer === 'yes') await install(connection, config!, await markedFirmwareFor(config!));
  });
}
