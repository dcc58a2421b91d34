// The wiring that will be installed: the board's own, the wizard's or a file's.
import { configWith, type Config } from '../../hardware/config';
import type { Connection } from '../../tools/board/host';
import { BadRecord, describeKnown, knownWiring, recordOf, describeWiring } from '../../tools/board/wiring-record';
import { changesBetween } from '../../tools/config/changes';
import { describePins, pinWarnings } from '../../tools/config/pin-rules';
import {
  checkConfigSize,
  CONFIG_FILE,
  isBackupFile,
  isEmptyFile,
  parseChoices,
  resolveConfig,
  type ConfigFile,
} from '../../tools/config/resolve';
import type { Dialogue } from '../../tools/setup/dialogue';
import { keptProgress } from '../../tools/setup/progress';
import { runWizard } from '../../tools/setup/wizard';
import { download, element, setText } from '../dom';
import { checkForClash, fillForm, typedInto } from './wiring-form';

/** A wiring that is chosen but not yet installed is kept in this file, to outlast a closed tab or a pulled cable. */
export const CHOSEN_FILE = 'wiring-to-install';

async function bytesOfWiring(file: File): Promise<Uint8Array> {
  const bytes = async (part: Blob) => new Uint8Array(await part.arrayBuffer());
  if (isBackupFile(await bytes(file.slice(0, 1024)))) {
    throw new Error('this is a backup of the saves, not a wiring. "Restore…" opens it, under "Scores and backups".');
  }
  checkConfigSize(file.size);
  if (isEmptyFile(await bytes(file))) throw new Error('it is empty, so the wiring stays as it was.');
  return bytes(file);
}

export function showNoWiring(): void {
  setText('wiring', 'The wizard lights LEDs and asks what you see, and then learns each button.');
  setText('pins', '');
  element('use-own').hidden = true;
}

export class WiringStep {
  readonly #connection: Connection;
  /** This is undefined if the board's record of its wiring is unusable, and the user has not given another. */
  #config?: Config;
  /** What the board has, or would get, if nothing were chosen here. */
  #own?: { config: Config; isKnown: boolean };

  constructor(connection: Connection) {
    this.#connection = connection;
  }

  async load(): Promise<void> {
    const chosen = this.#connection.folder.read(CHOSEN_FILE);
    await this.#showBoardsOwn();
    if (!chosen) return;
    const config = this.#resolved({ path: CHOSEN_FILE, choices: parseChoices(CHOSEN_FILE, chosen) });
    this.#show(
      config,
      `Using the wiring that you gave last time, which is not installed yet: ${describeWiring(config)}.`,
    );
  }

  async useBoardsOwn(): Promise<void> {
    this.#connection.folder.remove(CHOSEN_FILE);
    await this.#showBoardsOwn();
  }

  async #showBoardsOwn(): Promise<void> {
    try {
      const known = await knownWiring(this.#connection);
      const config = this.#resolved(known);
      const isKnown = known.source === 'record' || known.source === 'copy';
      this.#own = { config, isKnown };
      this.#show(config, describeKnown(known, config, this.#connection.host));
    } catch (error) {
      if (!(error instanceof BadRecord)) throw error;
      this.#show(undefined, `Note: ${error.message}`);
    }
  }

  /** Returns whether the wizard was interrupted. If it was, this fills in the form as it was then. */
  shouldResumeWizard(): boolean {
    const progress = keptProgress(this.#connection.folder);
    if (!progress || progress.isCancelled) return false;
    fillForm(progress.matrix, progress.supplyMilliamps);
    return true;
  }

  runWizard(dialogue: Dialogue): Promise<void> {
    const known = typedInto(this.#config ?? this.#defaults());
    const keep = (found: Config): void =>
      this.#choose(this.#resolved({ path: 'The wiring that was found', choices: found }), 'Found');
    return runWizard(this.#connection, dialogue, known, keep, this.#isKnown);
  }

  async open(file: File): Promise<void> {
    const path = file.name;
    const { board, host } = this.#connection;
    const bytes = await bytesOfWiring(file).catch((error: Error) => {
      throw new Error(`${path}: ${error.message}`, { cause: error });
    });
    const choices = parseChoices(path, bytes, host.log);
    if ((choices.board ?? board) !== board) {
      throw new Error(`"board" in ${path} says ${choices.board}, but this board is ${board}.`);
    }
    const opened = this.#resolved({ path, choices });
    const changes = this.#isKnown ? changesBetween(this.#config!, opened) : [];
    if (changes.length && !(await host.offer(`${path} would change ${changes.join(', ')}. Use it?`)))
      return host.log('Nothing has changed.');
    this.#choose(opened, `Using ${path}:`);
  }

  /** The wiring, with whatever has been typed into the form. */
  current(): Config {
    if (!this.#config) throw new Error('the wiring is not known. Press "Find the wiring" first.');
    const typed = checkForClash(typedInto(this.#config));
    if (changesBetween(this.#config, typed).length) this.#choose(typed, 'Using');
    return typed;
  }

  download(): void {
    download(CONFIG_FILE, `${JSON.stringify(this.current(), null, 2)}\n`);
  }

  /** Whether the wiring is more than the defaults. */
  get #isKnown(): boolean {
    return Boolean(this.#config && (this.#own?.isKnown || this.#connection.folder.read(CHOSEN_FILE)));
  }

  #defaults(): Config {
    return configWith({ board: this.#connection.board });
  }

  #resolved(file: ConfigFile): Config {
    return resolveConfig(file, { board: this.#connection.board });
  }

  #choose(config: Config, verb: string): void {
    const { folder } = this.#connection;
    // What the board already has is no change that waits to be installed.
    if (this.#own?.isKnown && !changesBetween(this.#own.config, config).length) folder.remove(CHOSEN_FILE);
    else folder.write(CHOSEN_FILE, recordOf(config));
    this.#show(config, `${verb} ${describeWiring(config)}.`);
  }

  #show(config: Config | undefined, text: string): void {
    const { pins, supplyMilliamps } = config ?? this.#defaults();
    this.#config = config;
    setText('wiring', [text, ...(config ? pinWarnings(config) : [])].join(' '));
    setText('pins', config ? `${describePins(pins)}. Supply ${supplyMilliamps} mA.` : '');
    element('use-own').hidden = !this.#connection.folder.read(CHOSEN_FILE);
    fillForm(pins, supplyMilliamps);
  }
}
