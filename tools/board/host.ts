// What the installer and the wizard need of the place where they run: the command line, or a page.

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
  /** `name` is of letters, digits and dashes. */
  folderOf(name: string): Folder;
  /** What the user does here to find the wiring, and to restore a backup, each as the end of a sentence. */
  howToSetUp: string;
  howToRestore(place: string): string;
}
