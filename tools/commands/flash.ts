import { BOARDS, type BoardName } from '../../hardware/boards';
import type { LayoutName } from '../../hardware/layouts';
import { withBoard } from '../board/identify';
import { install } from '../board/install';
import { readConfigFile, resolveConfig } from '../config/load';
import { pinWarnings } from '../config/pin-rules';
import { say } from '../say';

export async function flash(options: {
  port?: string;
  board?: BoardName;
  layout?: LayoutName;
  config?: string;
}): Promise<void> {
  const file = readConfigFile(options.config);
  await withBoard(options.port, async (link, { board, version }) => {
    say(`Found ${BOARDS[board].title} with Espruino ${version} at ${link.port}`);
    const wanted = options.board ?? file.choices.board ?? board;
    if (wanted !== board) {
      const source = options.board ? '--board' : `"board" in ${file.path}`;
      throw new Error(`${source} says ${wanted}, but this board is ${board}. Change it, or plug in the other board.`);
    }
    const config = resolveConfig(file, { board, layout: options.layout });
    for (const warning of pinWarnings(config)) say(warning);
    // The compiler takes a while to load, and a fault in the connection should not wait for it.
    const { buildFirmware } = await import('../build/firmware');
    await install(link, version, config, await buildFirmware(config), say);
  });
}
