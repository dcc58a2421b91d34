// Examines a handheld, and says what is wrong and what to do about it. It only reads.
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
import { BuildUnreachable, type Connection } from './host';
import { programOnBoard } from './last-program';
import { readSaves } from './saves';
import { withSourceLines, type Built, type Installed } from './stack-trace';
import { knownWiring, describeWiring, withoutRecord } from './wiring-record';

/** Each problem comes with its cure. The details are for a bug report. */
export interface Findings {
  problems: string[];
  details: string[];
}

type Builder = (config: Config) => Promise<Built>;

async function examineSaves(connection: Connection, { problems, details }: Findings): Promise<void> {
  const { board, folder, host } = connection;
  const { saves, isNewer, areInBanks, generation, files } = await readSaves(connection);
  if (isNewer) {
    problems.push('The saves are from a newer Brickfall, so this one saves nothing. Install that one again.');
    return void details.push('Saves: from a newer Brickfall');
  }
  const damage = describeDamage(findDamage(banksIn(board, files)));
  if (damage) {
    const backup = newestBackup(folder);
    const cure = host.howToRestore(backup ? folder.placeOf(backup) : 'BACKUP');
    problems.push(`Some saves are damaged. A backup from before the damage can mend that: ${cure}`);
    return void details.push(`Saves: ${summaryOf(saves)}. Damaged: ${damage}`);
  }
  const form = areInBanks ? `sound, in generation ${generation}` : 'in an older form, which the next install converts';
  details.push(`Saves: ${saves.size ? `${summaryOf(saves)}; ${form}` : 'none'}`);
}

/** This works only while the game runs, as it is the game that turns the pins' pull resistors on. */
async function examineButtons(
  connection: Connection,
  { pins, pressedLevel }: Config,
  findings: Findings,
): Promise<void> {
  const wired = BUTTONS.filter((button) => pins[button]);
  const levels = await connection.boardConsole.ask(
    z.array(z.number()),
    `[${wired.map((button) => `digitalRead(${pins[button]})`)}]`,
  );
  const held = wired.filter((_, at) => levels[at] === Number(pressedLevel === 'high'));
  const names = held.map((button) => `${PIN_LABELS[button]} (${pins[button]})`).join(', ');
  findings.details.push(`Buttons that read as held: ${names || 'none'}`);
  if (!names) return;
  findings.problems.push(
    `${names} reads as pressed. If nobody is holding it, see that its cap moves freely, and look for a solder bridge to GND. ` +
      'A four-legged button that is wired by hand needs two legs that are diagonally opposite. See wiring.md#faults.',
  );
}

/** Returns the program that is on the board, if it is one that this computer knows. */
async function examineProgram(
  connection: Connection,
  building: Promise<Built>,
  screen: string | undefined,
  { problems, details }: Findings,
): Promise<Installed | undefined> {
  const { host, version } = connection;
  const current = await building.then(
    (built) => ({ ...built, version }),
    (error: Error) => {
      if (error instanceof BuildUnreachable) details.push(`Source: it could not be compared. ${error.message}`);
      else problems.push(`Your source does not build. Mend this, and then ${host.howToInstall}: ${error.message}`);
      return undefined;
    },
  );
  const installed = await programOnBoard(connection, current);
  const isThere = (await programStoreOf(connection).checksumOfProgram()) !== undefined;
  if (!isThere)
    problems.push(`The game is not on this board, or not all of it. To put it there, ${host.howToInstall}.`);
  else if (!screen)
    problems.push(
      `The game is stored, but is not running. Switch the board off and on. If it stays dark, ${host.howToInstall}.`,
    );
  else if (current && installed !== current)
    problems.push(`The board has another build than yours. To update it, ${host.howToInstall}. Its saves are kept.`);

  const comparison = installed
    ? `whole${current ? (installed === current ? ', and current' : ', but not the current build') : ''}`
    : current
      ? 'another build than the current one, or damaged'
      : 'stored';
  const state = screen ? `running, on the screen "${screen}"` : 'the game is not running';
  details.push(`Program: ${isThere ? comparison : 'none, or not whole'}; ${state}`);
  return installed;
}

export async function examine(connection: Connection, build: Builder): Promise<Findings> {
  const { boardConsole, host, board, version } = connection;
  const findings: Findings = { problems: [], details: [`Board: ${BOARDS[board].title}, with Espruino ${version}`] };
  const { problems, details } = findings;
  if (isOlder(version, TESTED_ESPRUINO))
    problems.push(
      `Espruino ${version} is old. Back the saves up, and update to ${TESTED_ESPRUINO} or later: see wiring.md#espruino.`,
    );

  const known = await knownWiring(connection).catch(withoutRecord);
  const config = resolveConfig(known, { board });
  const wiring = `${describeWiring(config)}. ${describePins(config.pins)}. Supply ${config.supplyMilliamps} mA.`;
  details.push(`Wiring: ${known.source === 'record' ? wiring : 'the board has no usable record of it'}`);

  const screen = await boardConsole.ask(z.string().optional(), 'global.brickfall&&global.brickfall().screen');
  const installed = await examineProgram(connection, build(config), screen, findings);
  const { free, total } = await boardConsole.ask(z.object({ free: z.number(), total: z.number() }), 'process.memory()');
  details.push(`Memory: ${free} of ${total} blocks free`);
  await examineSaves(connection, findings);
  if (screen && known.source === 'record') await examineButtons(connection, config, findings);
  else details.push('Buttons that read as held: not known while the game is not running');

  const error = await programStoreOf(connection).readNote('error');
  details.push(`Stored error: ${error ? withSourceLines(error, installed) : 'none'}`);
  if (error)
    problems.push(
      'The game has restarted after an error, which is at the end of the details. If you have changed the code, look at the ' +
        `line that it names. If not, send this as a bug report. To clear it, ${host.howToInstall}.`,
    );
  return findings;
}

/** The verdict comes first. */
export function reportOf({ problems, details }: Findings): string[] {
  return [...(problems.length ? problems : ['All is well.']), '', 'Details', ...details];
}
