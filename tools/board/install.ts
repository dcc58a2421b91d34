// Puts a built program on a connected board, and makes sure that it runs.
import { z } from 'zod';
import type { Config } from '../../hardware/config';
import { isOlder, TESTED_ESPRUINO } from '../../hardware/espruino-versions';
import { WIRING_FILE } from '../stored/files';
import { formatBackup } from '../stored/saves/backup';
import type { Saves } from '../stored/saves/bank';
import { OLD_SAVE_FILES } from '../stored/saves/in-flash';
import { tokeniseForBoard } from '../build/for-board';
import { counted } from '../saves/summary';
import { ensureBackup } from './backups';
import { checkBlocks, checkVersion, checkWatches } from './compatibility';
import { pauseRunningGame } from './pause';
import { programStoreOf } from './program-store';
import type { Connection } from './host';
import { keepProgram, programOnBoard } from './last-program';
import { ConnectionLost, ProgramFailed } from './console';
import { savesToKeep, whileAtRisk } from './safety-copy';
import { findBanks, readSaves, writeSaves, type BoardSaves } from './saves';
import { BoardStorage } from './storage';
import { wrongEspruino } from './update';
import { withSourceLines, type Built, type Installed } from './stack-trace';
import { recordOf, describeWiring } from './wiring-record';

/** An error in the title's first timers shows within this. */
const WATCH_START_MS = 800;

/** Stops the board's program, and starts it again if `check` finds that the game could not work there. */
async function stopIfCompatible({ boardConsole }: Connection, check: () => Promise<void>): Promise<void> {
  await boardConsole.restart('reset');
  try {
    await check();
  } catch (error) {
    if (!boardConsole.lost.aborted) await boardConsole.restart('load');
    throw error;
  }
}

async function writeSavesIfNeeded(
  connection: Connection,
  found: BoardSaves,
  saves: Saves,
  areBanksNew: boolean,
): Promise<void> {
  const { boardConsole, host, folder } = connection;
  const wereLost = formatBackup(saves) !== formatBackup(found.saves);
  if (areBanksNew || wereLost || !found.areInBanks) {
    const leftOut = await writeSaves(connection, (await findBanks(connection))!, saves, found.generation);
    if (wereLost) host.log('Put back the saves that the board had lost');
    if (leftOut) {
      host.log(`The board has no room for ${counted(leftOut, 'replay')}. They stay in ${ensureBackup(folder, saves)}`);
    }
  }
  for (const name of OLD_SAVE_FILES) if (name in found.files) await new BoardStorage(boardConsole).erase(name);
}

/** Returns the screen that it shows. */
async function startGame(connection: Connection, installed: Installed): Promise<string> {
  const { boardConsole, host, version } = connection;
  let fault;
  try {
    await boardConsole.startAndWatch(WATCH_START_MS);
    const screen = await boardConsole.ask(z.string().optional(), 'global.brickfall&&global.brickfall().screen');
    if (screen) return screen;
    fault = 'the program is stored, but the game did not start.';
  } catch (error) {
    if (error instanceof ConnectionLost) {
      throw new Error(
        'the program is stored, but the connection was lost as the game started. If the cable is in, the board has ' +
          `restarted, as it does when the supply sags or the game hangs. To try again, ${host.howToInstall}.`,
        { cause: error },
      );
    }
    if (!(error instanceof ProgramFailed)) throw error;
    fault = withSourceLines(error.message, installed);
  }
  throw isOlder(version, TESTED_ESPRUINO)
    ? await wrongEspruino(connection, `${fault}\nUpdate Espruino`)
    : new Error(fault);
}

export async function install(connection: Connection, config: Config, built: Built): Promise<void> {
  const { host, folder, version } = connection;
  const programStore = programStoreOf(connection);
  const program = tokeniseForBoard(built.code, version);
  const installed = { ...built, version };
  const wiring = recordOf(config);
  for (const warning of built.warnings ?? []) host.log(warning);
  await pauseRunningGame(connection);
  await checkVersion(connection, config);
  await checkBlocks(connection);

  const storedError = await programStore.readNote('error');
  if (storedError) {
    const told = withSourceLines(storedError, await programOnBoard(connection, installed));
    host.log(`The handheld has stored an error since the last install:\n${told}\n`);
  }
  const found = await readSaves(connection);
  const saves = await savesToKeep(connection, found, await programStore.holdsProgram());
  await stopIfCompatible(connection, async () => {
    await checkWatches(connection, config);
    await programStore.check(program, wiring, found);
  });

  folder.write(WIRING_FILE, wiring);
  await whileAtRisk(connection, saves, async () => {
    const areBanksNew = await programStore.clear(program, wiring, found);
    if (!found.isNewer) await writeSavesIfNeeded(connection, found, saves, areBanksNew);
  });
  await programStore.write(program, wiring);
  keepProgram(connection, installed);

  const screen = await startGame(connection, installed);
  host.log(`Done, for ${describeWiring(config)}: the board's checksum matches, and the game has started.`);
  if (screen === 'self-test') {
    host.log(`A button reads as pressed, so it shows the self-test. To find the fault, ${host.howToSetUp}.`);
  }
}
