// EspruinoTools is a set of plain scripts, which find each other through globals. Its own entry point loads all of them,
// prints as it goes, and works only in Node. So this module provides the little that the two scripts we use need.
import * as acorn from 'acorn';

/** The part of EspruinoTools' `Connection` class that is used here. */
export interface ToolsConnection {
  on(event: 'ack', listener: () => void): void;
  removeListener(event: 'ack', listener: () => void): void;
  emit(event: 'nak'): void;
  rxDataHandler(bytes: ArrayBuffer): void;
  write(text: string, onWritten?: () => void): Promise<void>;
  espruinoSendPacket(type: string, data: string, options?: { timeout: number }): Promise<void>;
  espruinoSendFile(name: string, data: string, options: object): Promise<void>;
}

interface EspruinoTools {
  Config: { PRETOKENISE: number };
  Core: {
    Env: { getBoardData(): { VERSION: string } };
    Utils: { atob(text: string): string };
    Serial?: { connection: ToolsConnection };
  };
  Plugins: { Pretokenise?: { tokenise(code: string): string } };
}

export const Espruino: EspruinoTools = {
  // With these settings strings are tokenised, but numbers are not: that would make the program longer, and no quicker.
  Config: { PRETOKENISE: 1 },
  Core: { Env: { getBoardData: () => ({ VERSION: '2v25' }) }, Utils: { atob: (text) => atob(text) } },
  Plugins: {},
};

Object.assign(globalThis, { Espruino, acorn });
