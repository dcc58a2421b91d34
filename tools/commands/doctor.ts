import { release } from 'node:os';
import { version } from '../../package.json';
import { examine } from '../board/doctor';
import { markedFirmwareFor } from '../build/cache';
import { withBoard } from '../computer/host';
import { listPorts } from '../computer/ports';
import { say } from '../say';

export async function doctor(options: { port?: string }): Promise<void> {
  const ports = (await listPorts())
    .filter(({ vendorId }) => vendorId)
    .map(({ path, vendorId }) => `${path} (maker ${vendorId})`);
  say(
    `Computer: Brickfall ${version}, Node ${process.versions.node}, ${process.platform} ${release()} on ${process.arch}`,
  );
  say(`USB serial ports: ${ports.join(', ') || 'none'}`);
  await withBoard(options.port, (connection) => examine(connection, markedFirmwareFor));
}
