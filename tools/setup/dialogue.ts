/** The person at the handheld. A question throws `Cancelled` if they give up. */
export interface Dialogue {
  say(text: string): void;
  /** `answers` maps each answer's value to its wording. Once `signal` aborts, the question is withdrawn and gives undefined. */
  ask<Value extends string>(
    question: string,
    answers: Partial<Record<Value, string>>,
    signal?: AbortSignal,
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
