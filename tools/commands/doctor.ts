import { release } from 'node:os';
import { version } from '../../package.json';
import { examine, reportOf, type Findings } from '../board/doctor';
import { markedFirmwareFor } from '../build/cache';
import { withBoard } from '../computer/host';
import { listPorts } from '../computer/ports';
import { say } from '../say';

export async function doctor(options: { port?: string }): Promise<void> {
  const ports = (await listPorts())
    .filter(({ vendorId }) => vendorId)
    .map(({ path, vendorId }) => `${path} (maker ${vendorId})`);
  const computer = [
    `Computer: Brickfall ${version}, Node ${process.versions.node}, ${process.platform} ${release()} on ${process.arch}`,
    `USB serial ports: ${ports.join(', ') || 'none'}`,
  ];
  const report = ({ problems, details }: Findings): void =>
    say(reportOf({ problems, details: [...computer, ...details] }).join('\n'));
  await withBoard(options.port, async (connection) => report(await examine(connection, markedFirmwareFor))).catch(
    (error: Error) => {
      // A board that cannot be reached is the verdict, and the computer's details still belong in a bug report.
      throw new Error(reportOf({ problems: [error.message], details: computer }).join('\n'), { cause: error });
    },
  );
}
