// The wizard is a generator of steps, which is given their answers. So it can be run again from the answers alone, and
// going back, or on after a pulled cable, needs nothing more.
import type { Config } from '../../hardware/config';
import type { Led } from '../../hardware/leds';
import type { Question } from './dialogue';

export const PARTS = ['display', 'buttons', 'piezo', 'socket'] as const;
export type Part = (typeof PARTS)[number];
export const BACK = 'back';

/** Added to a pin's name, for a press that has given a high. */
export const HIGH = ' high';
export const pinOf = (answer: string): string => answer.replace(HIGH, '');

export interface Press {
  pins: string[];
  /** The level that a press gives. It is not known until the first button has been pressed. */
  level?: Config['pressedLevel'];
  faultOf(pin: string): string | undefined;
}

export interface Step extends Question {
  /** An id begins with the name of its part, so that all the answers about one part can be forgotten together. */
  id: `${Part | 'check'} ${string}`;
  /** What the handheld does meanwhile. */
  leds?: Led[];
  beepPin?: string;
  /** A press on one of these pins is an answer too, unless it has a fault. */
  press?: Press;
  /** The answers that settle nothing, each with what to say before the question is asked again. */
  advice?: Record<string, string>;
}

export type Steps<Result> = Generator<Step, Result, string>;
