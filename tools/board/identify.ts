import { z } from 'zod';
import { BOARD_NAMES, BOARDS } from '../../hardware/boards';
import { isOlder, OLDEST_ESPRUINO, TESTED_ESPRUINO } from '../../hardware/espruino-versions';
import type { Connection, Host } from './host';
import type { BoardConsole } from './console';
import { wrongEspruino } from './update';

export async function identify(boardConsole: BoardConsole, host: Host): Promise<Connection> {
  const [id, version, serial] = await boardConsole.ask(
    z.tuple([z.string(), z.string(), z.string().max(100)]),
    '[process.env.BOARD,process.env.VERSION,getSerial()]',
  );
  const board = BOARD_NAMES.find((name) => BOARDS[name].id === id);
  if (!board) {
    const known = BOARD_NAMES.map((name) => BOARDS[name].title).join(', ');
    const [, chip] = /^ESP32_?([CS]\d)/.exec(id) ?? [];
    const cause = chip
      ? `the ESP32-${chip} is not supported, only the original ESP32`
      : `unknown board ${JSON.stringify(id)} at ${boardConsole.port}`;
    throw new Error(`${cause}. Use one of these: ${known}.`);
  }
  const connection = {
    boardConsole,
    host,
    board,
    version,
    folder: host.folderOf(`${board}-${serial}`.replace(/[^\w-]/g, '')),
  };
  if (!isOlder(version, OLDEST_ESPRUINO)) return connection;
  throw await wrongEspruino(
    connection,
    `Espruino ${version} is too old. Update the board to ${TESTED_ESPRUINO} or later`,
  );
}
