// The wizard's questions, with pictures to click.
import { create, element, setText } from '../dom';
import { Cancelled, type Dialogue, type Sketch, type Sketches } from '../../tools/setup/dialogue';

const PITCH = 20;
const MODULE_LEDS = 8;

function drawn(sketch: Sketch): HTMLCanvasElement {
  const canvas = document.createElement('canvas');
  Object.assign(canvas, { width: PITCH * sketch[0].length, height: PITCH * sketch.length, className: 'sketch' });
  canvas.dataset.picture = sketch.join('\n');
  canvas.style.setProperty('--columns', `${sketch[0].length}`);
  canvas.style.setProperty('--rows', `${Math.max(MODULE_LEDS, sketch.length)}`);
  canvas.classList.toggle('small', sketch.length <= MODULE_LEDS);
  const context = canvas.getContext('2d')!;
  sketch.forEach((row, y) =>
    [...row].forEach((cell, x) => {
      if (cell === ' ') return;
      context.fillStyle = cell === '#' ? '#ff4a38' : '#3a3438';
      context.beginPath();
      context.arc(PITCH * (x + 0.5), PITCH * (y + 0.5), 0.4 * PITCH, 0, 2 * Math.PI);
      context.fill();
    }),
  );
  return canvas;
}

export class PageDialogue implements Dialogue {
  #reject: (error: Error) => void = () => {};
  #ended?: Error;

  constructor() {
    element('said').replaceChildren();
    element('cancel').onclick = () => this.end(new Cancelled());
  }

  /** The question that is open, and every later one, fails with this. */
  end(error: Error): void {
    this.#ended ??= error;
    this.#reject(error);
  }

  say(text: string, sketch?: Sketch): void {
    element('said').append(sketch ? drawn(sketch) : create('p', text));
  }

  async ask<Value extends string>(
    question: string,
    answers: Partial<Record<Value, string>>,
    signal?: AbortSignal,
    sketches: Sketches<Value> = {},
  ): Promise<Value | undefined> {
    if (this.#ended) throw this.#ended;
    try {
      return await new Promise((resolve, reject) => {
        this.#reject = reject;
        signal?.addEventListener('abort', () => resolve(undefined));
        const buttons = (Object.keys(answers) as Value[]).map((value) => {
          const sketch = sketches.answers?.[value];
          const button = create('button', ...(sketch ? [drawn(sketch)] : []), create('span', answers[value]!));
          return Object.assign(button, { value, onclick: () => resolve(value) });
        });
        if (sketches.question) element('said').append(drawn(sketches.question));
        setText('question', question);
        element('answers').replaceChildren(...buttons);
        element('wizard').scrollIntoView({ block: 'nearest' });
      });
    } finally {
      setText('question', '');
      for (const id of ['said', 'answers']) element(id).replaceChildren();
    }
  }
}
