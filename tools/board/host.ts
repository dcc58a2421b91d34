// What the installer and the wizard need of the place where they run: the command line, or a page.
import type { BoardName } from '../../hardware/boards';
import type { Link } from './link';

/** A way to a board's console. */
export interface ByteStream {
  /** For messages, such as a port's name. */
  name: string;
  /** It never fails: a stream that cannot send is lost. */
  send(bytes: Uint8Array): Promise<void>;
  listen(onBytes: (bytes: Uint8Array) => void, onLost: () => void): void;
  close(): void;
}

/** Files that outlast the installer. */
export interface Folder {
  names(): string[];
  read(name: string): Uint8Array | undefined;
  /** An interruption leaves the old file or the new. */
  write(name: string, contents: string | Uint8Array): void;
  remove(name: string): void;
  /** How the user finds the file. */
  placeOf(name: string): string;
}

export interface Host {
  log(line: string): void;
  progress(written: number, total: number): void;
  /** Whether the user says yes. Where nobody can be asked, that is no. */
  offer(question: string): Promise<boolean>;
  /** `name` is of letters, digits and dashes. */
  folderOf(name: string): Folder;
  /** What the user does here for each of these, as the end of a sentence. */
  howToSetUp: string;
  howToInstall: string;
  howToRestore(place: string): string;
}

/** A board that has said what it is. */
export interface Connection {
  link: Link;
  host: Host;
  board: BoardName;
  /** Of Espruino. */
  version: string;
  /** Where the host keeps this board's files. */
  folder: Folder;
}
