// The command line as the installer's host.
import { SingleBar } from 'cli-progress';
import type { Connection, Host } from '../board/host';
import { identify } from '../board/identify';
import { BoardConsole } from '../board/console';
import { dataPath } from '../paths';
import { say } from '../say';
import { diskFolder } from './disk-folder';
import { findPort, openPort } from './ports';

const bar = new SingleBar({ format: 'Writing [{bar}] {percentage}%', stream: process.stdout, noTTYOutput: true });

export const commandLine: Host = {
  log: say,
  progress(written, total) {
    if (written) bar.update(written);
    else bar.start(total, 0);
    if (written === total) bar.stop();
  },
  async offer(text) {
    if (!process.stdin.isTTY || !process.stdout.isTTY) return false;
    const { terminalDialogue } = await import('./terminal-dialogue');
    return (await terminalDialogue.ask({ text, answers: { yes: 'Yes', no: 'No' } })) === 'yes';
  },
  folderOf: (name) => diskFolder(dataPath('boards', name)),
  howToSetUp: 'run "npm run setup", which finds the wiring and writes brickfall.json',
  howToInstall: 'run "npm run flash"',
  howToRestore: (place) => `run: brickfall restore "${place}"`,
};

/** Connects to the board at `port`, or to the only one plugged in, for as long as `work` takes. */
export async function withBoard(
  port: string | undefined,
  work: (connection: Connection) => Promise<void>,
  host = commandLine,
): Promise<void> {
  const boardConsole = await BoardConsole.open(await openPort(port ?? (await findPort())));
  try {
    await work(await identify(boardConsole, host));
  } finally {
    bar.stop();
    boardConsole.close();
  }
}
