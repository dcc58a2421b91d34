// What the page says about one of its steps, beside that step.
import { printable } from '../../tools/stored/text';
import { create, element } from '../dom';
import { withLinks } from '../links';

export const STEP_NAMES = ['connect', 'wiring', 'install', 'saves', 'doctor'] as const;
export type StepName = (typeof STEP_NAMES)[number];

export class Report {
  readonly #progress = create('progress');
  readonly #doing = create('span');
  readonly #activity = create('p', this.#progress, ' ', this.#doing);
  readonly #log = Object.assign(create('ul'), { role: 'log' });
  readonly #problem = Object.assign(create('p'), { role: 'alert' });
  /** Where a question about this step is asked. */
  readonly questions = create('div');

  constructor(step: StepName) {
    [this.#log.id, this.#problem.id] = [`${step}-log`, `${step}-problem`];
    element(`${step}-report`).append(this.#activity, this.#log, this.#problem, this.questions);
    this.clear();
    this.showActivity('');
  }

  clear(): void {
    this.#log.replaceChildren();
    this.showProblem('');
  }

  log(line: string): void {
    this.#log.append(create('li', ...withLinks(printable(line))));
  }

  /** Shows a progress bar with this text. An empty text hides it. */
  showActivity(doing: string): void {
    this.#doing.textContent = doing;
    this.#activity.hidden = !doing;
    this.#progress.removeAttribute('value');
  }

  showProblem(message: string): void {
    const text = printable(message);
    // The first letter is capitalised, unless the message begins with a file's name.
    this.#problem.replaceChildren(...withLinks(/^[a-z]+ /.test(text) ? text[0].toUpperCase() + text.slice(1) : text));
    this.#problem.hidden = !text;
    if (text) this.#problem.scrollIntoView({ block: 'nearest' });
  }

  showProgress(value: number, max: number): void {
    Object.assign(this.#progress, { max, value });
  }
}
