/** Rows of cells: `#` is lit or meant, `.` is dark, and a space is nothing at all. */
export type Sketch = string[];

/** For a dialogue that can draw. The words are enough without. */
export interface Sketches<Value extends string> {
  question?: Sketch;
  answers?: Partial<Record<Value, Sketch>>;
}

/** The person at the handheld. A question throws `Cancelled` if they give up. */
export interface Dialogue {
  /** A dialogue that can draw shows the sketch in place of the text. */
  say(text: string, sketch?: Sketch): void;
  /** `answers` maps each answer's value to its wording. Once `signal` aborts, the question is withdrawn and gives undefined. */
  ask<Value extends string>(
    question: string,
    answers: Partial<Record<Value, string>>,
    signal?: AbortSignal,
    sketches?: Sketches<Value>,
  ): Promise<Value | undefined>;
}

export class Cancelled extends Error {
  constructor() {
    super('setup was cancelled. Neither the file nor the program on the board has changed.');
  }
}

export async function adviseAndRetry(dialogue: Dialogue, advice: string): Promise<void> {
  dialogue.say(advice);
  const answer = await dialogue.ask('Unplug USB before you solder. What now?', {
    again: 'Look again',
    stop: 'Stop here',
  });
  if (answer === 'stop') throw new Cancelled();
}
