// Learns the pin of each button, and of the piezo.
import { BOARDS, BUTTONS, isOptional, NO_LINK, safePins, type ButtonName, type Pins } from '../../hardware/boards';
import type { Config } from '../../hardware/config';
import { PIN_LABELS, pinProblem } from '../config/pin-rules';
import { padWith } from './sketches';
import { BACK, HIGH, pinOf, type Steps } from './step';

export const BUTTON_TITLES: Record<ButtonName, string> = {
  left: 'Left',
  right: 'Right',
  down: 'Down (soft drop)',
  drop: 'Drop (hard drop)',
  a: 'A (turn clockwise)',
  b: 'B (turn back)',
  hold: 'Hold',
  start: 'Start',
};

const unusedPins = (known: Config, pins: Partial<Pins>): string[] =>
  safePins(known.board, known.pins).filter((pin) => !Object.values(pins).includes(pin));

/** `kept` are the pins of the other parts that stay as they are. */
export function* findButtons(known: Config, kept: Partial<Pins>): Steps<Pick<Config, 'pins' | 'pressedLevel'>> {
  const { sck, mosi, cs } = known.pins;
  const none = Object.fromEntries(BUTTONS.map((button) => [button, null]));
  const pins = { ...none, sck, mosi, cs, piezo: null, ...NO_LINK, ...kept } as unknown as Pins;
  const candidates = unusedPins(known, pins);

  let level: Config['pressedLevel'] | undefined;

  for (const button of BUTTONS) {
    const faultOf = (pin: string): string | undefined => {
      const twin = BUTTONS.find((other) => pins[other] === pin);
      return twin
        ? `That is the button that you pressed for ${PIN_LABELS[twin]}, on ${pin}. Press another, or go Back if that was a slip.`
        : pinProblem(known.board, { ...pins, [button]: pin }, button, (role) => PIN_LABELS[role]);
    };
    const free = unusedPins(known, pins).join(', ');
    const answer = yield {
      id: `buttons ${button}`,
      text: `Press ${BUTTON_TITLES[button]} on the handheld.`,
      sketch: padWith(button),
      answers: {
        ...(isOptional(button) && { skip: 'Skip it: it is not fitted' }),
        dead: 'I press it and nothing happens',
      },
      advice: {
        dead: `One leg of the button goes to GND, and the other to a pin of its own: on a button with four legs, two that are diagonally opposite. These are free: ${free}.`,
      },
      press: { pins: candidates, level, faultOf },
    };
    if (answer !== 'skip') pins[button] = pinOf(answer);
    level ??= answer.endsWith(HIGH) ? 'high' : 'low';
  }
  return { pins, pressedLevel: level! };
}

export function* findPiezo(known: Config, pins: Pins): Steps<string | null> {
  const free = unusedPins(known, pins).filter((pin) => !pinProblem(known.board, { ...pins, piezo: pin }, 'piezo'));
  const none = { none: 'There is no piezo' };
  const isHeardOn = (pin: string, otherPin: string) => ({
    text: `Did you hear a beep (on ${pin})?`,
    beepPin: pin,
    answers: { yes: 'Yes', again: 'Beep again', [otherPin]: 'No: try another pin', ...none },
    advice: { again: '' },
  });

  const usual = free.find((name) => name === (known.pins.piezo ?? BOARDS[known.board].defaults.piezo));
  const first = usual ? yield { id: `piezo usual ${usual}`, ...isHeardOn(usual, 'other') } : 'other';
  if (first !== 'other') return first === 'yes' ? usual! : null;
  const answers = { ...none, ...Object.fromEntries(free.map((name) => [name, name])) };
  const pin = yield { id: 'piezo pin', text: 'Which pin is the piezo on?', answers };
  return pin !== 'none' && (yield { id: `piezo on ${pin}`, ...isHeardOn(pin, BACK) }) === 'yes' ? pin : null;
}
