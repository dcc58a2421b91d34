// On the Espruino Pico the program has a page to itself. An update rewrites that page, and nothing else.
import { z } from 'zod';
import { ERROR_FILE, SEED_FILE } from '../../firmware/drivers/files';
import { FLASH_MAPS, PROGRAM_PAGE, type Area } from '../../hardware/flash';
import { bytesOfText, textOfBytes } from '../stored/bytes';
import { BLANK, BOOT_FILE, SPARE_FLASH_FILE, WIRING_FILE } from '../stored/files';
import { WAITING_FILE } from '../stored/old/saves-2';
import { BANKS_FILE, loaderFor, noteIn, PAGE_MARK, pageContents, sealedLength, sealOf } from '../stored/program-page';
import { SAVE_FILES } from '../stored/saves/in-flash';
import { HEADER_BYTES } from '../stored/storage-format';
import { eraseArea, isOffered, readArea, writeArea } from './raw-flash';
import { measureClock } from './clock';
import { ProgramInStorage } from './program-in-storage';
import { holdsBrickfall, OTHER_BOOT_FILES, setAside, type ProgramStore } from './program-store-parts';
import type { Connection } from './host';
import { findBanks, type BoardSaves } from './saves';
import { BoardStorage } from './storage';

const OUR_FILES = [...SAVE_FILES, ERROR_FILE, WIRING_FILE, SEED_FILE];
/** An STM32's flash shows at two addresses. */
const OFFSET_IN_FLASH = 0xffffff;
/** The page can take 4 s to erase, and the game has left the watchdog running with 3. */
const WATCHDOG_SECONDS = 15;

export class ProgramInPage implements ProgramStore {
  readonly #connection: Connection;
  readonly #storage: BoardStorage;
  readonly #page: Area;
  #ticksPerSecond?: number;

  constructor(connection: Connection) {
    this.#connection = connection;
    this.#storage = new BoardStorage(connection.boardConsole);
    this.#page = FLASH_MAPS[connection.board].spare;
  }

  async readNote(note: 'error' | 'wiring'): Promise<string | undefined> {
    if (!(await this.#hasLoader())) return new ProgramInStorage(this.#connection).readNote(note);
    return ((await this.#isSealed()) && noteIn(textOfBytes(await this.#read(note)))) || undefined;
  }

  async holdsProgram(): Promise<boolean> {
    if (await this.#hasLoader()) return this.#isSealed();
    // A power cut may have left the loader half written.
    return (await this.#storage.size(BOOT_FILE)) > loaderFor(this.#page).length && holdsBrickfall(this.#storage);
  }

  async checksumOfProgram(): Promise<number | undefined> {
    if (!(await this.#hasLoader())) return new ProgramInStorage(this.#connection).checksumOfProgram();
    const length = sealedLength(await this.#read('seal'));
    const program = `E.memoryArea(${this.#page.start + PROGRAM_PAGE.program.start},${length})`;
    return length ? this.#connection.boardConsole.ask(z.number(), `E.CRC32(${program})>>>0`) : undefined;
  }

  async check(program: string, _wiring: string, found: BoardSaves): Promise<void> {
    const fault = await this.#faultOfPage(found);
    if (fault) throw new Error(`the game needs the last 128 KB of this board's flash, but ${fault}`);
    if (program.length > PROGRAM_PAGE.program.size) {
      throw new Error(`the game is ${program.length} bytes, and this board holds ${PROGRAM_PAGE.program.size}.`);
    }
    // The clock is measured before any erase, which would throw the figure off for some seconds.
    this.#ticksPerSecond = await measureClock(this.#connection);
  }

  async clear(): Promise<boolean> {
    const storage = this.#storage;
    const names = await storage.names();
    const isLaidOut =
      (await this.#hasLoader()) &&
      (await findBanks(this.#connection)) &&
      !names.some((name) => OTHER_BOOT_FILES.includes(name));
    const ours = (await holdsBrickfall(storage)) ? [...OUR_FILES, BOOT_FILE] : OUR_FILES;
    for (const name of isLaidOut ? [] : names.filter((each) => !ours.includes(each))) {
      setAside(this.#connection, name, (await storage.read(name))!);
    }
    await this.#connection.boardConsole.evaluate(`E.enableWatchdog(${WATCHDOG_SECONDS})`);
    if (await this.#isMarked()) await this.#write('seal', '\0'.repeat(PROGRAM_PAGE.seal.size));
    if (isLaidOut) return false;

    await storage.erase(BOOT_FILE);
    await storage.eraseAll();
    await storage.write(BOOT_FILE, bytesOfText(loaderFor(this.#page)));
    const [first] = FLASH_MAPS[this.#connection.board].banks!;
    await storage.makePointing(BANKS_FILE, (await storage.stats()).freeBytes - HEADER_BYTES, (at) => first.start - at);
    return true;
  }

  async write(program: string, wiring: string): Promise<void> {
    const { boardConsole, host } = this.#connection;
    const contents = bytesOfText(pageContents(program, { wiring, clock: this.#ticksPerSecond?.toString() }));
    await eraseArea(boardConsole, this.#page);
    host.progress(0, contents.length);
    const start = this.#page.start + PROGRAM_PAGE.seal.size;
    await writeArea(boardConsole, 'the program', start, contents, (written) => host.progress(written, contents.length));
    await this.#write('seal', sealOf(program.length));
  }

  async #faultOfPage({ files }: BoardSaves): Promise<string | undefined> {
    const { boardConsole } = this.#connection;
    const espruinoEnd = await boardConsole.ask(z.number(), 'process.memory().flash_binary_end');
    if (
      !(await isOffered(boardConsole, this.#page)) ||
      (espruinoEnd & OFFSET_IN_FLASH) > (this.#page.start & OFFSET_IN_FLASH)
    ) {
      return "this build of Espruino takes some of it. Back the saves up, and install Espruino's standard build.";
    }
    const isOurs =
      files[SPARE_FLASH_FILE] || files[WAITING_FILE] || (await this.#hasLoader()) || (await this.#isMarked());
    if (isOurs) return undefined;

    // A power cut may have left the mark half written.
    const { start, size } = PROGRAM_PAGE.mark;
    const page = (await readArea(boardConsole, 'the page', this.#page)).fill(BLANK, start, start + size);
    if (page.some((byte) => byte !== BLANK)) {
      const erase = `require("Flash").erasePage(0x${this.#page.start.toString(16)})`;
      return `another program keeps data there. If that can go, type ${erase} in the Espruino IDE.`;
    }
    await boardConsole.evaluate(`require("Flash").write("${PAGE_MARK}",${this.#page.start + start})`);
    return (await this.#isMarked()) ? undefined : "it takes no writes. The chip's maker does not promise that part.";
  }

  async #hasLoader(): Promise<boolean> {
    const loader = loaderFor(this.#page);
    return (await this.#storage.size(BOOT_FILE)) === loader.length && this.#storage.holdsText(BOOT_FILE, loader);
  }

  async #isMarked(): Promise<boolean> {
    return textOfBytes(await this.#read('mark')) === PAGE_MARK;
  }

  async #isSealed(): Promise<boolean> {
    return sealedLength(await this.#read('seal')) > 0;
  }

  #read(part: keyof typeof PROGRAM_PAGE): Promise<Uint8Array> {
    const { start, size } = PROGRAM_PAGE[part];
    return readArea(this.#connection.boardConsole, 'the program', { start: this.#page.start + start, size });
  }

  #write(part: keyof typeof PROGRAM_PAGE, text: string): Promise<void> {
    return writeArea(
      this.#connection.boardConsole,
      'the program',
      this.#page.start + PROGRAM_PAGE[part].start,
      bytesOfText(text),
    );
  }
}
