/** Rows of cells: `#` is lit or meant, `.` is dark, and a space is nothing at all. */
export type Sketch = string[];

export interface Question {
  text: string;
  /** The wording of each answer, by its value. */
  answers: Record<string, string>;
  /** A remark that is shown above the question. */
  note?: string;
  /** What the display should show. The question makes no sense without it. */
  picture?: Sketch;
  /** These two are for a dialogue that can draw. The words are enough without. */
  sketch?: Sketch;
  answerSketches?: Record<string, Sketch | undefined>;
}

/** The person at the handheld. A question throws `Cancelled` if they give up. */
export interface Dialogue {
  /** Once `signal` aborts, the question is withdrawn and gives undefined. */
  ask(question: Question, signal?: AbortSignal): Promise<string | undefined>;
}

export class Cancelled extends Error {
  constructor() {
    super(
      'setup was cancelled. Neither the file nor the program on the board has changed, and your answers are kept for next time.',
    );
  }
}
