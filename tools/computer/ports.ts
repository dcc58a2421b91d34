// Finds and opens the board's port, and says what to do when that fails.
import { createConnection } from 'node:net';
import type { Duplex } from 'node:stream';
import { SerialPort } from 'serialport';
import { BAUD_RATE, CONSOLE_SIGNALS, USB_VENDORS } from '../../hardware/usb';
import type { ByteStream } from '../board/host';

const OPEN_TIMEOUT_MS = 6000;

export interface PortInfo {
  path: string;
  vendorId?: string;
  serialNumber?: string;
  locationId?: string;
}

interface Connection {
  stream: Duplex;
  close(): void;
}

/** macOS lists a board twice if two drivers fit its serial chip. */
const isSameDevice = (a: PortInfo, b: PortInfo): boolean =>
  a === b || (a.locationId !== undefined && a.locationId === b.locationId && a.serialNumber === b.serialNumber);

export function choosePort(ports: PortInfo[]): string {
  const likely = ports
    .filter(({ vendorId = '' }) => parseInt(vendorId, 16) in USB_VENDORS)
    .filter((port, at, all) => all.findIndex((other) => isSameDevice(port, other)) === at)
    .map(({ path }) => path);
  if (likely.length > 1)
    throw new Error(`several boards are plugged in: ${likely.join(', ')}. Choose one with --port.`);
  if (likely.length === 0) {
    throw new Error(
      'no board found. Plug it in with a USB cable that carries data (some only charge), or name its port with --port. ' +
        'An ESP32 with a USB-C socket may get no power over a C-to-C cable: use one with a USB-A plug.',
    );
  }
  return likely[0];
}

/** Listing needs udevadm on Linux. Where that is missing no port can be found, and the advice is the same. */
export const listPorts = (): Promise<PortInfo[]> => SerialPort.list().catch(() => []);

export async function findPort(): Promise<string> {
  return choosePort(await listPorts());
}

export function explainOpenFailure(port: string, { message }: Error): string {
  if (/permission denied|EACCES/i.test(message)) {
    return `no permission to open ${port}. On Linux, run "sudo usermod -aG dialout $USER", then log out and in again.`;
  }
  // Windows says "Access denied" of a port that is in use.
  if (/busy|cannot lock|access denied|temporarily unavailable/i.test(message)) {
    return `${port} is busy. Close the Espruino IDE or any serial monitor that has it open.`;
  }
  if (/no such file|file not found|ENOENT|ECONNREFUSED/i.test(message)) {
    return `no board at ${port}. Check the cable and the port's name, or leave out --port to search for it.`;
  }
  return `cannot open ${port}: ${message}. Check that it is the board's port, and plug the board in again.`;
}

function connect(port: string): Connection {
  if (port.startsWith('tcp://')) {
    const { hostname, port: number } = new URL(port);
    const socket = createConnection({ host: hostname, port: Number(number), noDelay: true });
    return { stream: socket, close: () => socket.destroySoon() };
  }
  const serial = new SerialPort({ path: port, baudRate: BAUD_RATE });
  // A virtual port has no such lines, and refuses.
  serial.on('open', () => serial.set({ ...CONSOLE_SIGNALS }, () => {}));
  return { stream: serial, close: () => void (serial.isOpen && serial.close(() => {})) };
}

function byteStreamOf(name: string, { stream, close }: Connection): ByteStream {
  return {
    name,
    send: (bytes) => new Promise((sent) => stream.write(bytes, () => sent())),
    listen: (onBytes, onLost) => void stream.on('data', onBytes).on('close', onLost).on('error', onLost),
    close,
  };
}

export async function openPort(port: string): Promise<ByteStream> {
  let timer: NodeJS.Timeout | undefined;
  try {
    return await new Promise((resolve, reject) => {
      const connection = connect(port);
      const opened = (): void => resolve(byteStreamOf(port, connection));
      connection.stream.on('open', opened).on('connect', opened).on('error', reject);
      timer = setTimeout(reject, OPEN_TIMEOUT_MS, new Error('it does not answer'));
    });
  } catch (error) {
    throw new Error(explainOpenFailure(port, error as Error), { cause: error });
  } finally {
    clearTimeout(timer);
  }
}
