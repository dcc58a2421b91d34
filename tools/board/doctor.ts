// What belongs in a bug report about a handheld. It only reads.
import { z } from 'zod';
import { BOARDS, BUTTONS } from '../../hardware/boards';
import type { Config } from '../../hardware/config';
import { isOlder, TESTED_ESPRUINO } from '../../hardware/espruino-versions';
import { findDamage } from '../stored/saves/damage';
import { banksIn } from '../stored/saves/in-flash';
import { PIN_LABELS, describePins } from '../config/pin-rules';
import { resolveConfig } from '../config/resolve';
import { describeDamage, summaryOf } from '../saves/summary';
import { newestBackup } from './backups';
import { programStoreOf } from './program-store';
import type { Connection } from './host';
import { programOnBoard } from './last-program';
import { readSaves } from './saves';
import { withSourceLines, type Built } from './stack-trace';
import { knownWiring, describeWiring, withoutRecord } from './wiring-record';

async function describeSaves(connection: Connection): Promise<string> {
  const { board, folder, host } = connection;
  const { saves, isNewer, areInBanks, generation, files } = await readSaves(connection);
  if (isNewer) return 'from a newer Brickfall';
  const damage = describeDamage(findDamage(banksIn(board, files)));
  if (damage) {
    const backup = newestBackup(folder);
    const cure = host.howToRestore(backup ? folder.placeOf(backup) : 'BACKUP');
    return `${summaryOf(saves)}. Damaged: ${damage}. A backup from before the damage can mend that: ${cure}`;
  }
  if (!saves.size) return 'none';
  return `${summaryOf(saves)}; ${areInBanks ? `sound, in generation ${generation}` : 'in an older form, which the next install converts'}`;
}

/** This works only while the game runs, as it is the game that turns the pins' pull resistors on. */
async function describeHeldButtons({ boardConsole }: Connection, { pins, pressedLevel }: Config): Promise<string> {
  const wired = BUTTONS.filter((button) => pins[button]);
  const levels = await boardConsole.ask(
    z.array(z.number()),
    `[${wired.map((button) => `digitalRead(${pins[button]})`)}]`,
  );
  const held = wired.filter((_, at) => levels[at] === Number(pressedLevel === 'high'));
  return held.map((button) => `${PIN_LABELS[button]} (${pins[button]})`).join(', ') || 'none';
}

export async function examine(connection: Connection, build: (config: Config) => Promise<Built>): Promise<void> {
  const { boardConsole, host, board, version } = connection;
  const programStore = programStoreOf(connection);
  host.log(
    `Board: ${BOARDS[board].title}, with Espruino ${version}${isOlder(version, TESTED_ESPRUINO) ? ', which is older than any that is tested' : ''}`,
  );

  const known = await knownWiring(connection).catch(withoutRecord);
  const config = resolveConfig(known, { board });
  const wiring = `${describeWiring(config)}. ${describePins(config.pins)}. Supply ${config.supplyMilliamps} mA.`;
  host.log(`Wiring: ${known.source === 'record' ? wiring : 'the board has no usable record of it'}`);

  const current = await build(config).then(
    (built) => ({ ...built, version }),
    (error: Error) => void host.log(`Source: it does not build: ${error.message}`),
  );
  const installed = await programOnBoard(connection, current);
  const screen = await boardConsole.ask(z.string().optional(), 'global.brickfall&&global.brickfall().screen');
  let program = installed
    ? `whole, ${installed === current ? 'and current' : 'but not the current build'}`
    : 'another build than the current one, or damaged';
  if ((await programStore.checksumOfProgram()) === undefined) program = 'none, or not whole';
  host.log(`Program: ${program}; ${screen ? `running, on the screen "${screen}"` : 'the game is not running'}`);

  const { free, total } = await boardConsole.ask(z.object({ free: z.number(), total: z.number() }), 'process.memory()');
  host.log(`Memory: ${free} of ${total} blocks free`);
  host.log(`Saves: ${await describeSaves(connection)}`);
  host.log(
    `Buttons that read as held: ${screen && known.source === 'record' ? await describeHeldButtons(connection, config) : 'not known while the game is not running'}`,
  );
  const error = await programStore.readNote('error');
  host.log(`Stored error: ${error ? withSourceLines(error, installed) : 'none'}`);
}
