// Finds and opens the board's port, and says what to do when that fails.
import { createConnection } from 'node:net';
import type { Duplex } from 'node:stream';
import { SerialPort } from 'serialport';

/** The ESP32's console needs this; USB consoles ignore it. */
const BAUD_RATE = 115200;
const OPEN_TIMEOUT_MS = 6000;

/** USB vendors: ST (Espruino's own boards), Raspberry Pi, pid.codes, Espressif, and the serial chips of ESP32 boards. */
const VENDORS = ['0483', '2e8a', '1209', '303a', '10c4', '1a86', '0403'];

export interface PortInfo {
  path: string;
  vendorId?: string;
}

export interface Connection {
  stream: Duplex;
  close(): void;
}

export function choosePort(ports: PortInfo[]): string {
  const likely = ports.filter(({ vendorId = '' }) => VENDORS.includes(vendorId.toLowerCase())).map(({ path }) => path);
  if (likely.length > 1)
    throw new Error(`several boards are plugged in: ${likely.join(', ')}. Choose one with --port.`);
  if (likely.length === 0) {
    throw new Error(
      'no board found. Plug it in with a USB cable that carries data (some only charge), or name its port with --port.',
    );
  }
  return likely[0];
}

export async function findPort(): Promise<string> {
  // Listing needs udevadm on Linux. Where that is missing no port can be found, and the advice is the same.
  return choosePort(await SerialPort.list().catch(() => []));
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
  // Windows opens a port with DTR on and RTS off, which holds an ESP32's IO0 low: a reset would enter download mode.
  // A virtual port has no such lines, and refuses.
  serial.on('open', () => serial.set({ dtr: true, rts: true }, () => {}));
  return { stream: serial, close: () => void (serial.isOpen && serial.close(() => {})) };
}

export async function openPort(port: string): Promise<Connection> {
  let timer: NodeJS.Timeout | undefined;
  try {
    return await new Promise((resolve, reject) => {
      const connection = connect(port);
      const opened = (): void => resolve(connection);
      connection.stream.on('open', opened).on('connect', opened).on('error', reject);
      timer = setTimeout(reject, OPEN_TIMEOUT_MS, new Error('it does not answer'));
    });
  } catch (error) {
    throw new Error(explainOpenFailure(port, error as Error), { cause: error });
  } finally {
    clearTimeout(timer);
  }
}
