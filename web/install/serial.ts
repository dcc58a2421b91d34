// A port of Web Serial as a byte stream, and what to say when that fails.
import type { BoardName } from '../../hardware/boards';
import { BAUD_RATE, CONSOLE_SIGNALS, USB_VENDORS } from '../../hardware/usb';
import type { ByteStream } from '../../tools/board/host';

export function whyNoSerial(): string {
  if ('serial' in navigator && navigator.serial) return '';
  if (!isSecureContext)
    return 'A browser lets a page reach USB only over https, or from 127.0.0.1. Open this page that way.';
  return 'This browser cannot reach a USB port, as it has no Web Serial. Use Chrome or Edge on a computer, or run "npm run flash".';
}

/** The browser shows its list of ports only if this is called during a click. */
export async function choosePort(): Promise<SerialPort> {
  try {
    return await navigator.serial.requestPort();
  } catch (error) {
    const advice =
      (error as Error).name === 'NotFoundError'
        ? 'no port was chosen. If the board was not in the list, try a USB cable that carries data: some only charge.'
        : 'the browser does not let this page use serial ports. Allow them in its settings for this site.';
    throw new Error(advice, { cause: error });
  }
}

export function likelyBoard(port: SerialPort): BoardName | undefined {
  return USB_VENDORS[port.getInfo().usbVendorId ?? 0];
}

/** A port can be opened again only after it has finished closing. */
let closing = Promise.resolve();

export async function openPort(port: SerialPort): Promise<ByteStream> {
  await closing;
  try {
    await port.open({ baudRate: BAUD_RATE });
  } catch (error) {
    throw new Error(
      'the port is busy or refused. Close the Espruino IDE, any serial monitor and any other tab that has it open. ' +
        'On Linux, run "sudo usermod -aG dialout $USER", then log out and in again.',
      { cause: error },
    );
  }
  // A virtual port has no DTR or RTS, and rejects this call.
  await port.setSignals({ dataTerminalReady: CONSOLE_SIGNALS.dtr, requestToSend: CONSOLE_SIGNALS.rts }).catch(() => {});

  const writer = port.writable!.getWriter();
  let reader: ReadableStreamDefaultReader<Uint8Array> | undefined;
  let reading = Promise.resolve();
  let isClosed = false;

  /** A garbled byte, as from an ESP32 that boots, ends one reader, and the port then offers another. */
  async function read(onBytes: (bytes: Uint8Array) => void): Promise<void> {
    for (let last; port.readable && port.readable !== last && !isClosed;) {
      reader = (last = port.readable).getReader();
      try {
        for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) onBytes(chunk.value);
      } catch {
        // If the cable has been pulled, there is no further reader.
      }
      reader.releaseLock();
    }
  }

  return {
    name: 'the chosen port',
    send: (bytes) => writer.write(bytes).catch(() => {}),
    listen: (onBytes, onLost) => void (reading = read(onBytes).then(onLost)),
    close() {
      if (isClosed) return;
      isClosed = true;
      closing = Promise.allSettled([reader?.cancel(), writer.abort(), reading])
        .then(() => (writer.releaseLock(), port.close()))
        .catch(() => {});
    },
  };
}
