// The wiring that will be installed: the board's own, the wizard's or a file's.
import { BOARDS, LINK_ROLES, PIN_ROLES, type BoardName } from '../../hardware/boards';
import type { Config } from '../../hardware/config';
import { download, element, input, setText } from '../dom';
import type { Folder, Host } from '../../tools/board/host';
import type { Link } from '../../tools/board/link';

import { BadRecord, describeKnown, knownWiring, recordOf, wiringInWords } from '../../tools/board/wiring-record';
import { pinProblem, pinWarnings } from '../../tools/config/pin-rules';
import { checkConfigSize, CONFIG_FILE, parseChoices, resolveConfig, type ConfigFile } from '../../tools/config/resolve';
import { discover, introduction, whileProbing } from '../../tools/setup/wizard';
import { PageDialogue } from './page-dialogue';

/** In the board's folder, so that a closed tab or a pulled cable does not cost the wizard's answers. */
export const CHOSEN_FILE = 'wiring-to-install';
const MATRIX_ROLES = ['mosi', 'sck', 'cs'] as const;

export class WiringStep {
  /** There is none while the board's record is unusable, and nothing else has been given. */
  config?: Config;
  dialogue?: PageDialogue;

  constructor(
    readonly link: Link,
    readonly board: BoardName,
    readonly folder: Folder,
  ) {}

  async load(host: Host): Promise<void> {
    const chosen = this.folder.read(CHOSEN_FILE);
    if (chosen) {
      const config = this.#resolved({ path: CHOSEN_FILE, choices: parseChoices(CHOSEN_FILE, chosen) });
      return this.#show(
        config,
        `Using the wiring that you gave last time, which is not installed yet: ${wiringInWords(config)}.`,
      );
    }
    try {
      const known = await knownWiring(this.link, this.board, host);
      const config = this.#resolved(known);
      this.#show(config, describeKnown(known, config, host));
    } catch (error) {
      if (!(error instanceof BadRecord)) throw error;
      this.#show(undefined, `Note: ${error.message}`);
    }
  }

  async runWizard(): Promise<void> {
    const known = this.#withForm();
    const dialogue = (this.dialogue = new PageDialogue());
    element('wizard').hidden = false;
    dialogue.say(introduction(known));
    await whileProbing(this.link, known, async (probe) => {
      this.#choose(await discover(probe, dialogue, known), 'Found');
    }).finally(() => (element('wizard').hidden = true));
  }

  async open(file: File): Promise<void> {
    const path = file.name;
    try {
      checkConfigSize(file.size);
    } catch (error) {
      throw new Error(`${path}: ${(error as Error).message}`, { cause: error });
    }
    const choices = parseChoices(path, new Uint8Array(await file.arrayBuffer()));
    if ((choices.board ?? this.board) !== this.board) {
      throw new Error(`"board" in ${path} says ${choices.board}, but this board is ${this.board}.`);
    }
    this.#choose(this.#resolved({ path, choices }), `Using ${path}:`);
  }

  /** Takes up the matrix's pins and the supply as they have been typed. */
  applyForm(): void {
    this.#choose(this.#withForm(), 'Using');
  }

  download(): void {
    download(CONFIG_FILE, `${JSON.stringify(this.needed(), null, 2)}\n`);
  }

  needed(): Config {
    if (!this.config) throw new Error('the wiring is not known. Press "Find the wiring" first.');
    return this.config;
  }

  #resolved(file: ConfigFile): Config {
    return resolveConfig(file, { board: this.board });
  }

  /** A default button or piezo gives way to the matrix, and the wizard then finds where it really is. */
  #withForm(): Config {
    const matrix = Object.fromEntries(MATRIX_ROLES.map((role) => [role, input(role).value]));
    const typed = JSON.stringify({ pins: matrix, supplyMilliamps: input('supply').valueAsNumber });
    const { pins, supplyMilliamps } = parseChoices('the form', new TextEncoder().encode(typed));
    const config = this.config ?? this.#resolved({ path: '', choices: {} });
    const [all, free] = [{ ...config.pins, ...pins }, [...BOARDS[this.board].pins].reverse()];
    for (const role of PIN_ROLES.filter((other) => !(other in matrix))) {
      if (MATRIX_ROLES.some((taker) => all[taker] === all[role])) {
        all[role] = free.find((pin) => !pinProblem(this.board, { ...all, [role]: pin }, role))!;
      }
    }
    return this.#resolved({ path: 'the form', choices: { ...config, pins: all, supplyMilliamps } });
  }

  #choose(config: Config, verb: string): void {
    this.folder.write(CHOSEN_FILE, recordOf(config));
    this.#show(config, `${verb} ${wiringInWords(config)}.`);
  }

  #show(config: Config | undefined, text: string): void {
    const { pins, supplyMilliamps } = config ?? this.#resolved({ path: '', choices: {} });
    this.config = config;
    setText('wiring', [text, ...pinWarnings({ board: this.board, pins })].join(' '));
    const roles = [...PIN_ROLES, ...(pins.linkTx ? LINK_ROLES : [])];
    setText('pins', config ? roles.map((role) => `${role} ${pins[role] ?? 'not fitted'}`).join(', ') : '');
    for (const role of MATRIX_ROLES) input(role).value = pins[role];
    input('supply').valueAsNumber = supplyMilliamps;
  }
}
