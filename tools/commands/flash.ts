import { BOARDS, type BoardName } from '../../hardware/boards';
import type { LayoutName } from '../../hardware/layouts';
import { install } from '../board/install';
import { describeKnown, knownWiring, describeWiring } from '../board/wiring-record';
import { markedFirmwareFor } from '../build/cache';
import { commandLine, withBoard } from '../computer/host';
import { findConfigFile } from '../config/load';
import { pinWarnings } from '../config/pin-rules';
import { resolveConfig } from '../config/resolve';
import { say } from '../say';

export async function flash(options: {
  port?: string;
  board?: BoardName;
  layout?: LayoutName;
  config?: string;
}): Promise<void> {
  const file = findConfigFile(options.config);
  if (file?.isEmpty) {
    throw new Error(
      `${file.path}: it is empty. Delete it to keep the wiring that the board remembers, or ${commandLine.howToSetUp}.`,
    );
  }
  await withBoard(options.port, async (connection) => {
    const { boardConsole, board, version } = connection;
    say(`Found ${BOARDS[board].title} with Espruino ${version} at ${boardConsole.port}`);
    const wanted = options.board ?? file?.choices.board ?? board;
    if (wanted !== board) {
      const source = options.board ? '--board' : `"board" in ${file!.path}`;
      throw new Error(`${source} says ${wanted}, but this board is ${board}. Change it, or plug in the other board.`);
    }
    const known = file ? undefined : await knownWiring(connection);
    const config = resolveConfig(file ?? known!, { board, layout: options.layout });
    say(known ? describeKnown(known, config, commandLine) : `Using ${file!.path}: ${describeWiring(config)}.`);
    for (const warning of pinWarnings(config)) say(warning);
    await install(connection, config, await markedFirmwareFor(config));
  });
}
