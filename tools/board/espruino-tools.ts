// EspruinoTools' pretokeniser, and its serial layer on a connection of our own.
import * as acorn from 'acorn';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Duplex } from 'node:stream';
import { createContext, runInContext } from 'node:vm';

interface Serial {
  devices: object[];
  init(): void;
  open(port: string, opened: () => void): void;
  startListening(listener: (data: ArrayBuffer) => void): void;
  setSlowWrite(slow: boolean, force: boolean): void;
  write(text: string, showStatus: boolean): void;
}

/**
 * The package's own entry point loads Bluetooth and download code into the global scope, and logs all that it does.
 * Only these scripts are loaded, in a context of their own.
 */
function load<Parts>(...scripts: string[]): Parts {
  const context = createContext({
    console: { log: ignore, warn: ignore, error: ignore },
    setTimeout,
    clearTimeout,
    acorn,
  });
  for (const script of ['espruino.js', 'core/utils.js', ...scripts]) {
    runInContext(readFileSync(createRequire(import.meta.url).resolve(`espruino/${script}`), 'utf8'), context);
  }
  return context.Espruino as Parts;
}

function ignore(): void {}

/** Each character of the result is a byte. `version` is the board's Espruino. */
export function pretokenise(code: string, version: string): string {
  const Espruino = load<{ Config: object; Core: object; Plugins: { Pretokenise: { tokenise(code: string): string } } }>(
    'plugins/pretokenise.js',
  );
  Espruino.Config = { PRETOKENISE: 1 };
  Object.assign(Espruino.Core, { Env: { getBoardData: () => ({ VERSION: version }) } });
  return Espruino.Plugins.Pretokenise.tokenise(code);
}

function loadSerial(): Serial {
  const Espruino = load<{ Config: object; Core: { Serial: Serial } }>('core/serial.js');
  // No pause after a Storage write: the board's answer paces the upload.
  Espruino.Config = { STORAGE_UPLOAD_METHOD: 1 };
  Object.assign(Espruino.Core, { Config: { add: ignore }, Status: { setStatus: ignore, incrementProgress: ignore } });
  return Espruino.Core.Serial;
}

/** Returns the function that sends text to the board. */
export async function attachEspruinoTools(
  stream: Duplex,
  onText: (text: string) => void,
): Promise<(text: string) => void> {
  const serial = loadSerial();
  serial.devices.push({
    name: 'Brickfall',
    getPorts: (found: (ports: object[]) => void) => found([{ path: 'board' }]),
    open(_port: string, opened: (info: object) => void, received: (data: ArrayBufferLike) => void) {
      stream.on('data', (bytes: Buffer) => received(Uint8Array.from(bytes).buffer));
      opened({});
    },
    write: (text: string, written: () => void) => stream.write(Buffer.from(text, 'latin1'), () => written()),
  });
  serial.init();
  serial.startListening((data) => onText(Buffer.from(data).toString('latin1')));
  await new Promise<void>((opened) => serial.open('board', opened));
  serial.setSlowWrite(false, true);
  return (text) => serial.write(text, false);
}
