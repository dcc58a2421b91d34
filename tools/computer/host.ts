// The command line as the installer's host.
import { SingleBar } from 'cli-progress';
import type { Host } from '../board/host';
import { identify, type Identity } from '../board/identify';
import { Link } from '../board/link';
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
  folderOf: (name) => diskFolder(dataPath('boards', name)),
  howToSetUp: 'run "npm run setup", which finds the wiring and writes brickfall.json',
  howToRestore: (place) => `run: brickfall restore "${place}"`,
};

/** Connects to the board at `port`, or to the only one plugged in, for as long as `work` takes. */
export async function withBoard(
  port: string | undefined,
  work: (link: Link, identity: Identity) => Promise<void>,
): Promise<void> {
  const link = await Link.open(await openPort(port ?? (await findPort())));
  try {
    await work(link, await identify(link));
  } finally {
    bar.stop();
    link.close();
  }
}
