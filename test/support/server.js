import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { BIN, withBuilds } from './command';

/** Runs `brickfall web` in a folder, which also holds its data. */
export async function servePages(folder, bin = BIN) {
  const env = { ...process.env, BRICKFALL_DATA: withBuilds(join(folder, 'data')), NODE_ENV: 'development' };
  const server = spawn(process.execPath, [bin, 'web', '--port', '0'], {
    cwd: folder,
    env,
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const [address] = /http:\S+/.exec((await once(server.stdout, 'data')).toString());
  const stop = () => server.kill() && once(server, 'exit');
  return { address, stop };
}
