// What the installer and the wizard need of the place where they run: the command line, or a page.
import type { BoardName } from '../../hardware/boards';
import type { BoardConsole } from './console';

/** A connection to a board's console, such as a serial port. */
export interface ByteStream {
  /** For messages, such as a port's name. */
  name: string;
  /** This never fails. A stream that cannot send reports that it is lost. */
  send(bytes: Uint8Array): Promise<void>;
  listen(onBytes: (bytes: Uint8Array) => void, onLost: () => void): void;
  close(): void;
}

/** A place for files that are kept after the installer has finished. */
export interface Folder {
  names(): string[];
  read(name: string): Uint8Array | undefined;
  /** An interruption leaves the old file or the new. */
  write(name: string, contents: string | Uint8Array): void;
  remove(name: string): void;
  /** Describes where the user can find the file. */
  placeOf(name: string): string;
}

export interface Host {
  log(line: string): void;
  progress(written: number, total: number): void;
  /** Whether the user says yes. Where nobody can be asked, that is no. */
  offer(question: string): Promise<boolean>;
  /** `name` is of letters, digits and dashes. */
  folderOf(name: string): Folder;
  /** These three tell the user how to do each thing here. Each is the end of a sentence. */
  howToSetUp: string;
  howToInstall: string;
  howToRestore(place: string): string;
}

/** A connected board that has been identified. */
export interface Connection {
  boardConsole: BoardConsole;
  host: Host;
  board: BoardName;
  /** The version of Espruino on the board. */
  version: string;
  /** Where the host keeps this board's files. */
  folder: Folder;
}

/** Thrown where the firmware is fetched and not built, if it cannot be had. That says nothing about the source. */
export class BuildUnreachable extends Error {}
