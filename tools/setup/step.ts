// The wizard is a generator of steps, which is given their answers. So it can be run again from the answers alone, and
// going back, or on after a pulled cable, needs nothing more.
import type { Led } from '../../hardware/leds';
import type { Question } from './dialogue';

export const PARTS = ['display', 'buttons', 'piezo', 'socket'] as const;
export const BACK = 'back';

export interface Step extends Question {
  /** It begins with its part's name. */
  id: `${(typeof PARTS)[number] | 'check'} ${string}`;
  /** What the handheld does meanwhile. */
  leds?: Led[];
  beepPin?: string;
  /** A press on one of these pins is an answer too, unless it has a fault. */
  press?: { pins: string[]; faultOf(pin: string): string | undefined };
  /** The answers that settle nothing, each with what to say before the question is asked again. */
  advice?: Record<string, string>;
}

export type Steps<Result> = Generator<Step, Result, string>;
