// The wiring that will be installed: the board's own, the wizard's or a file's.
import { configWith, type Config } from '../../hardware/config';
import type { Connection } from '../../tools/board/host';
import { BadRecord, describeKnown, knownWiring, recordOf, describeWiring } from '../../tools/board/wiring-record';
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

/** In the board's folder, so that a closed tab or a pulled cable does not cost it. */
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
  /** There is none while the board's record is unusable, and nothing else has been given. */
  #config?: Config;

  constructor(connection: Connection) {
    this.#connection = connection;
  }

  async load(): Promise<void> {
    const chosen = this.#connection.folder.read(CHOSEN_FILE);
    if (!chosen) return this.useBoardsOwn();
    const config = this.#resolved({ path: CHOSEN_FILE, choices: parseChoices(CHOSEN_FILE, chosen) });
    this.#show(
      config,
      `Using the wiring that you gave last time, which is not installed yet: ${describeWiring(config)}.`,
    );
  }

  async useBoardsOwn(): Promise<void> {
    this.#connection.folder.remove(CHOSEN_FILE);
    try {
      const known = await knownWiring(this.#connection);
      const config = this.#resolved(known);
      this.#show(config, describeKnown(known, config, this.#connection.host));
    } catch (error) {
      if (!(error instanceof BadRecord)) throw error;
      this.#show(undefined, `Note: ${error.message}`);
    }
  }

  /** Whether the wizard was broken off. If so, the form is as it was then. */
  shouldResumeWizard(): boolean {
    const progress = keptProgress(this.#connection.folder);
    if (progress) fillForm(progress.matrix, progress.supplyMilliamps);
    return Boolean(progress);
  }

  runWizard(dialogue: Dialogue): Promise<void> {
    const known = typedInto(this.#config ?? this.#defaults());
    return runWizard(this.#connection, dialogue, known, (found) => {
      this.#choose(this.#resolved({ path: 'The wiring that was found', choices: found }), 'Found');
    });
  }

  async open(file: File): Promise<void> {
    const path = file.name;
    const { board } = this.#connection;
    const bytes = await bytesOfWiring(file).catch((error: Error) => {
      throw new Error(`${path}: ${error.message}`, { cause: error });
    });
    const choices = parseChoices(path, bytes);
    if ((choices.board ?? board) !== board) {
      throw new Error(`"board" in ${path} says ${choices.board}, but this board is ${board}.`);
    }
    this.#choose(this.#resolved({ path, choices }), `Using ${path}:`);
  }

  /** The wiring, with whatever has been typed into the form. */
  current(): Config {
    if (!this.#config) throw new Error('the wiring is not known. Press "Find the wiring" first.');
    const typed = checkForClash(typedInto(this.#config));
    if (recordOf(typed) !== recordOf(this.#config)) this.#choose(typed, 'Using');
    return typed;
  }

  download(): void {
    download(CONFIG_FILE, `${JSON.stringify(this.current(), null, 2)}\n`);
  }

  #defaults(): Config {
    return configWith({ board: this.#connection.board });
  }

  #resolved(file: ConfigFile): Config {
    return resolveConfig(file, { board: this.#connection.board });
  }

  #choose(config: Config, verb: string): void {
    this.#connection.folder.write(CHOSEN_FILE, recordOf(config));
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
