// The serial port of the link. It has no handler: Espruino keeps up to 512 bytes until they are asked for.
import { HAS_CONSOLE_ON_LINK } from './board.baked';

const BAUD = 115200;

export const cable = wiring.link;

// Bound, as in canvas.ts. Without a link neither is called.
export const readCable = cable! && cable.read.bind(cable);
export const writeCable = cable! && cable.write.bind(cable);

export function startCable(): void {
  if (!cable) return;
  // On a battery the console would move to these pins, and run what the cable brings.
  if (HAS_CONSOLE_ON_LINK) USB.setConsole(true);
  cable.setup(BAUD, wiring.linkPins);
}
