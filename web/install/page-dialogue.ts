// Questions on the page, with pictures to click.
import { Cancelled, type Dialogue, type Question, type Sketch } from '../../tools/setup/dialogue';
import { BACK } from '../../tools/setup/step';
import { START_OVER } from '../../tools/setup/wizard';
import { create } from '../dom';
import { withLinks } from '../links';

const PITCH = 20;
const MODULE_LEDS = 8;
const CANCEL = 'cancel';

function drawn(sketch: Sketch): HTMLCanvasElement {
  const canvas = document.createElement('canvas');
  Object.assign(canvas, { width: PITCH * sketch[0].length, height: PITCH * sketch.length, className: 'sketch' });
  canvas.dataset.picture = sketch.join('\n');
  canvas.style.setProperty('--columns', `${sketch[0].length}`);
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

const part = (tag: string, id: string, ...children: (Node | string)[]): HTMLElement =>
  Object.assign(create(tag, ...children), { id });

function formOf(question: Question, onAnswer: (value: string) => void): HTMLElement {
  const { text, note, answers, picture, sketch, answerSketches = {} } = question;
  const buttonFor = (value: string): HTMLElement => {
    const its = answerSketches[value];
    const button = create('button', ...(its ? [drawn(its)] : []), create('span', answers[value] ?? 'Cancel'));
    // The second click of a double one would land on the next question.
    return Object.assign(button, { value, onclick: ({ detail }: MouseEvent) => detail < 2 && onAnswer(value) });
  };
  const ways = [BACK, START_OVER].filter((value) => value in answers);
  const choices = Object.keys(answers).filter((value) => !ways.includes(value));
  const shown = picture ?? sketch;
  return part(
    'div',
    'wizard',
    part('p', 'note', ...withLinks(note ?? '')),
    Object.assign(part('h3', 'question', text), { ariaLive: 'polite', tabIndex: -1 }),
    part('div', 'answers', ...(shown ? [drawn(shown)] : []), ...choices.map(buttonFor)),
    part('div', 'ways', ...[...ways, CANCEL].map(buttonFor)),
  );
}

/** Each question stays up, greyed, until the next is there or `place` is emptied. So the page does not jump. */
export function dialogueIn(place: HTMLElement): Dialogue {
  return {
    async ask(question, signal) {
      if (signal?.aborted) return undefined;
      const answer = await new Promise<string | undefined>((resolve) => {
        const form = formOf(question, resolve);
        signal?.addEventListener('abort', () => resolve(undefined));
        place.replaceChildren(form);
        place.inert = false;
        form.querySelector('h3')!.focus({ preventScroll: true });
        form.scrollIntoView({ block: 'nearest' });
      });
      place.inert = true;
      if (answer === CANCEL) throw new Cancelled();
      return answer;
    },
  };
}
