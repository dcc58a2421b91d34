// Learns the pin of each button, and of the piezo.
import { BOARDS, BUTTONS, isOptional, NO_LINK, safePins, type ButtonName, type Pins } from '../../hardware/boards';
import type { Config } from '../../hardware/config';
import { pinProblem } from '../config/pin-rules';
import { sleep } from '../sleep';
import { adviseAndRetry, Cancelled, type Dialogue } from './dialogue';
import type { Probe } from './probe';
import { padWith } from './sketches';

const POLL_MS = 15;

export const BUTTON_TITLES: Record<ButtonName, string> = {
  left: 'LEFT',
  right: 'RIGHT',
  down: 'DOWN (soft drop)',
  drop: 'DROP (hard drop)',
  a: 'A (turn clockwise)',
  b: 'B (turn back)',
  hold: 'HOLD',
  start: 'START',
};

const unusedPins = (config: Config, pins: Partial<Pins>): string[] =>
  safePins(config.board, config.pins).filter((pin) => !Object.values(pins).includes(pin));

/** The pins that are low with nobody pressing, and that the person chooses to do without. */
async function findStuckPins(probe: Probe, dialogue: Dialogue, pins: string[]): Promise<string[]> {
  for (;;) {
    const stuck = await probe.closed(pins);
    if (!stuck.length) return [];
    dialogue.say(
      `${stuck.join(' and ')} reads as always pressed. Most likely a four-legged button is wired by two legs that are ` +
        'joined inside: use two that are diagonally opposite. Otherwise look for a solder bridge to GND.',
    );
    const answer = await dialogue.ask('Let go of every button. What now?', {
      again: 'Look again',
      ignore: 'Go on: it is not a button',
      stop: 'Stop here',
    });
    if (answer === 'stop') throw new Cancelled();
    if (answer === 'ignore') return stuck;
  }
}

/** The pin that goes low, or what the person answers first. */
async function awaitPress(probe: Probe, dialogue: Dialogue, button: ButtonName, pins: string[]): Promise<string> {
  const over = new AbortController();
  const poll = async (): Promise<string | undefined> => {
    for (; !over.signal.aborted; await sleep(POLL_MS)) {
      const [pin] = await probe.closed(pins);
      if (pin) return pin;
    }
  };
  const answers = {
    ...(isOptional(button) && { skip: 'Skip it: it is not fitted' }),
    dead: 'I press it and nothing happens',
  };
  const [answer, pin] = await Promise.all([
    dialogue
      .ask(`Press ${BUTTON_TITLES[button]} on the handheld.`, answers, over.signal, { question: padWith(button) })
      .finally(() => over.abort()),
    poll().finally(() => over.abort()),
  ]);
  return answer ?? pin!;
}

export async function findButtons(probe: Probe, dialogue: Dialogue, config: Config): Promise<Pins> {
  const { sck, mosi, cs, piezo } = config.pins;
  const pins = {
    ...Object.fromEntries(BUTTONS.map((button) => [button, null])),
    sck,
    mosi,
    cs,
    piezo: null,
    ...NO_LINK,
  } as unknown as Pins;
  await probe.pullUp(unusedPins(config, pins));
  // A magnetic buzzer holds its pin low.
  const ignored = piezo ? await probe.closed([piezo]) : [];
  const candidates = (): string[] => unusedPins(config, pins).filter((pin) => !ignored.includes(pin));
  ignored.push(...(await findStuckPins(probe, dialogue, candidates())));

  for (const button of BUTTONS) {
    for (;;) {
      const found = await awaitPress(probe, dialogue, button, candidates());
      if (found === 'skip') break;
      const problem =
        found === 'dead'
          ? `One leg of the button goes to GND, and the other to a pin of its own. These are free: ${candidates().join(', ')}.`
          : pinProblem(config.board, { ...pins, [button]: found }, button);
      if (!problem) {
        pins[button] = found;
        dialogue.say(`${BUTTON_TITLES[button]} is on ${found}.`);
        break;
      }
      await adviseAndRetry(dialogue, problem);
    }
  }
  return pins;
}

export async function findPiezo(probe: Probe, dialogue: Dialogue, config: Config, pins: Pins): Promise<string | null> {
  const free = unusedPins(config, pins).filter((pin) => !pinProblem(config.board, { ...pins, piezo: pin }, 'piezo'));
  const none = { none: 'There is no piezo' };
  let pin = free.find((name) => name === (config.pins.piezo ?? BOARDS[config.board].defaults.piezo));
  for (;;) {
    pin ??= await dialogue.ask<string>('Which pin is the piezo on?', {
      ...none,
      ...Object.fromEntries(free.map((name) => [name, name])),
    });
    if (pin === 'none') return null;
    await probe.beep(pin!);
    const answer = await dialogue.ask(`Did you hear a beep (on ${pin})?`, {
      yes: 'Yes',
      again: 'Beep again',
      other: 'No: try another pin',
      ...none,
    });
    if (answer === 'yes' || answer === 'none') return answer === 'yes' ? pin! : null;
    if (answer === 'other') pin = undefined;
  }
}
