// The serial port of the link. It has no handler: Espruino keeps up to 512 bytes until they are asked for.
import { HAS_CONSOLE_ON_LINK } from './board.baked';

const BAUD = 115200;

const cable = wiring.link;
export const hasCable = cable !== null;
export const checksum = E.CRC32;

export function readCable(): Uint8Array | undefined {
  const text = cable!.read();
  return text ? new Uint8Array(E.toArrayBuffer(text)) : undefined;
}

export function writeCable(bytes: Uint8Array): void {
  cable!.write(bytes);
}

export function startCable(): void {
  if (!cable) return;
  // On a battery Espruino would move its console to these pins, and run whatever comes over the cable as code.
  if (HAS_CONSOLE_ON_LINK) USB.setConsole(true);
  cable.setup(BAUD, wiring.linkPins);
}
