// EspruinoTools' pretokeniser, and its serial layer on a connection of our own.
import * as acorn from 'acorn';
import * as scripts from '#espruino-scripts';
import { bytesOfText, textOfBytes } from '../../stored/bytes';
import type { ByteStream } from './host';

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
 * Only this script is loaded on top of its base, with a global scope of its own that hides the page and the console.
 */
function load<Parts>(script: string): Parts {
  const scope = { acorn, console: { log: ignore, warn: ignore, error: ignore }, document: undefined };
  const body = [scripts.root, scripts.utils, script, 'return Espruino'].join('\n;');
  return new Function('globalThis', `with (globalThis) {${body}}`)(scope) as Parts;
}

function ignore(): void {}

/** Each character of the result is a byte. `version` is the board's Espruino. */
export function pretokenise(code: string, version: string): string {
  const Espruino = load<{ Config: object; Core: object; Plugins: { Pretokenise: { tokenise(code: string): string } } }>(
    scripts.pretokeniser,
  );
  Espruino.Config = { PRETOKENISE: 1 };
  Object.assign(Espruino.Core, { Env: { getBoardData: () => ({ VERSION: version }) } });
  return Espruino.Plugins.Pretokenise.tokenise(code);
}

function loadSerial(): Serial {
  const Espruino = load<{ Config: object; Core: { Serial: Serial } }>(scripts.serial);
  // No pause after a Storage write: the board's answer paces the upload.
  Espruino.Config = { STORAGE_UPLOAD_METHOD: 1 };
  Object.assign(Espruino.Core, { Config: { add: ignore }, Status: { setStatus: ignore, incrementProgress: ignore } });
  return Espruino.Core.Serial;
}

/** Returns the function that sends text to the board. */
export async function attachEspruinoTools(
  stream: ByteStream,
  onText: (text: string) => void,
  onLost: () => void,
): Promise<(text: string) => void> {
  const serial = loadSerial();
  serial.devices.push({
    name: 'Brickfall',
    getPorts: (found: (ports: object[]) => void) => found([{ path: 'board' }]),
    open(_port: string, opened: (info: object) => void, received: (data: ArrayBufferLike) => void) {
      stream.listen((bytes) => received(Uint8Array.from(bytes).buffer), onLost);
      opened({});
    },
    write: (text: string, written: () => void) => void stream.send(bytesOfText(text)).then(written),
  });
  serial.init();
  serial.startListening((data) => onText(textOfBytes(new Uint8Array(data))));
  await new Promise<void>((opened) => serial.open('board', opened));
  serial.setSlowWrite(false, true);
  return (text) => serial.write(text, false);
}
