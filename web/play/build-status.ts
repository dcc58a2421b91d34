// Under `npm run web`: what the real build, which follows behind the plain bundle, makes of the source.
import { BOARD_NAMES, BOARDS, type BoardName } from '../../hardware/boards';
import { element, setText } from '../dom';
import { fetchText } from '../programs';
import { buildStatusPath } from '../protocol';
import type { Machine } from './machine';

export class BuildStatus {
  refusal = '';
  readonly #machine: Machine;
  readonly #board = element<HTMLSelectElement>('board');
  #asked = 0;

  constructor(machine: Machine) {
    this.#machine = machine;
    this.#board.append(...BOARD_NAMES.map((name) => new Option(BOARDS[name].title, name)));
    this.#board.value = machine.config.board;
    this.#board.onchange = () => void this.ask();
  }

  clear(): void {
    this.#asked++;
    this.refusal = '';
    element('build').hidden = false;
    setText('verdict', '');
  }

  async ask(): Promise<void> {
    this.clear();
    const asked = this.#asked;
    setText('verdict', 'Building…');
    const [words, refusal] = await fetchText(
      buildStatusPath(this.#board.value as BoardName, this.#machine.config.layout),
    ).then(
      (text) => [text, ''],
      (error: Error) => ['The build has refused it.', error.message],
    );
    if (asked !== this.#asked) return;
    setText('verdict', words);
    this.refusal = refusal;
  }
}
