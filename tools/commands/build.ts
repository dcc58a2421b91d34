import { join } from 'node:path';
import type { BoardName } from '../../hardware/boards';
import { configWith } from '../../hardware/config';
import type { LayoutName } from '../../hardware/layouts';
import { markedFirmwareFor } from '../build/cache';
import { describeRoom } from '../build/room';
import { readConfigFile } from '../config/load';
import { resolveConfig } from '../config/resolve';
import { pinWarnings } from '../config/pin-rules';
import { writeWhole } from '../files';
import { say } from '../say';

export async function build(options: { board?: BoardName; layout?: LayoutName; config?: string }): Promise<void> {
  const config = resolveConfig(readConfigFile(options.config), options);
  const { code, warnings = [] } = await markedFirmwareFor(config);
  const path = join('dist', `${config.board}.js`);
  writeWhole(path, code);
  say(`${path}: ${code.length} bytes, for ${config.layout} with ${config.module} modules`);
  say(describeRoom(config.board, code));
  for (const warning of [...warnings, ...pinWarnings(config)]) say(warning);
}

export async function room(board: BoardName, layout: LayoutName): Promise<void> {
  const { code, warnings = [] } = await markedFirmwareFor(configWith({ board, layout }));
  say([...warnings, describeRoom(board, code)].join('\n'));
}
