// Finds out how a handheld is wired, by asking the person who holds it.
import type { Config } from '../../hardware/config';
import type { Connection } from '../board/host';
import { describePins } from '../config/pin-rules';
import { findButtons, findPiezo } from './buttons';
import { Cancelled, type Dialogue } from './dialogue';
import { findWiring, testPicture } from './matrix';
import { Probe } from './probe';
import { keepProgress, PROGRESS_FILE, progressFor } from './progress';
import { askForSocket } from './socket';
import { BACK, PARTS, pinOf, type Step, type Steps } from './step';

export const START_OVER = 'start-over';

type Answers = Record<string, string>;

export function* allSteps(known: Config): Steps<Config> {
  const wiring = yield* findWiring(known.pins);
  const { pins, pressedLevel } = yield* findButtons(known);
  pins.piezo = yield* findPiezo(known, pins);
  Object.assign(pins, yield* askForSocket(known, pins));
  yield {
    id: 'check all',
    note: `${describePins(pins)}.${pressedLevel === 'high' ? ' The buttons give a high when pressed.' : ''}`,
    text: 'Does the display read like this, with nothing mirrored or turned, and are those all the parts?',
    ...testPicture(wiring),
    answers: {
      yes: 'Yes',
      display: 'No: redo the display',
      buttons: 'Redo the buttons',
      piezo: 'Redo the piezo',
      socket: 'Redo the link socket',
    },
  };
  return { ...known, ...wiring, pins, pressedLevel };
}

function settles({ answers, advice = {}, press }: Step, answer: string | undefined): answer is string {
  if (answer === undefined || answer in advice) return false;
  return answer in answers || Boolean(press?.pins.includes(pinOf(answer)) && !press.faultOf(pinOf(answer)));
}

/** Goes as far as the answers lead. `path` has the ids of the steps on the way. */
function follow(known: Config, answers: Answers): { path: string[]; next: IteratorResult<Step, Config> } {
  const steps = allSteps(known);
  const path = [];
  let next = steps.next();
  while (!next.done && settles(next.value, answers[next.value.id])) {
    path.push(next.value.id);
    next = steps.next(answers[next.value.id]);
  }
  return { path, next };
}

function stuckNote(pins: string[]): string {
  return (
    `${pins.join(' and ')} reads as always pressed. If nobody holds a button, most likely a four-legged one is wired by ` +
    'two legs that are joined inside: use two that are diagonally opposite. Otherwise look for a solder bridge to GND.'
  );
}

class Wizard {
  readonly #connection: Connection;
  readonly #dialogue: Dialogue;
  readonly #known: Config;
  readonly #probe: Probe;

  constructor(connection: Connection, dialogue: Dialogue, known: Config) {
    this.#connection = connection;
    this.#dialogue = dialogue;
    this.#known = known;
    this.#probe = new Probe(connection.boardConsole, known);
  }

  async discover(): Promise<Config> {
    const { folder } = this.#connection;
    const progress = progressFor(folder, this.#known);
    const { mosi, sck, cs } = progress.matrix;
    let note = Object.keys(progress.answers).length
      ? 'Going on where you were.'
      : `The matrix should be on ${mosi} (DIN), ${sck} (CLK) and ${cs} (CS).`;
    for (;;) {
      const { path, next } = follow(this.#known, progress.answers);
      if (next.done) return next.value;
      const step = next.value;
      const ways = path.length ? { [BACK]: step.answers[BACK] ?? 'Back', [START_OVER]: 'Start over' } : undefined;
      const answer = await this.#ask(
        { ...step, answers: { ...step.answers, ...ways } },
        [note, step.note],
        progress.answers,
      );

      note = '';
      const forget = (isGone: (id: string) => boolean): void => {
        progress.answers = Object.fromEntries(Object.entries(progress.answers).filter(([id]) => !isGone(id)));
      };
      if (answer === BACK) forget((id) => id === path.at(-1));
      else if (answer === START_OVER) forget(() => true);
      else if (step.id === 'check all' && PARTS.some((part) => part === answer)) forget((id) => id.startsWith(answer));
      else if (settles(step, answer)) progress.answers[step.id] = answer;
      else note = step.advice?.[answer] ?? step.press!.faultOf(pinOf(answer))!;
      keepProgress(folder, progress);
    }
  }

  async darken(): Promise<void> {
    await this.#probe.light([]);
  }

  async #ask(step: Step, notes: (string | undefined)[], answers: Answers): Promise<string> {
    const { lost } = this.#connection.boardConsole;
    const { leds = [], beepPin, press } = step;
    await this.#probe.light(leds);
    if (beepPin) await this.#probe.beep(beepPin);
    // The last button may still be held, and a magnetic buzzer holds its pin low.
    const expected = [...Object.values(answers).map(pinOf), this.#known.pins.piezo];
    const stuck = press ? (await this.#probe.listen(press)).filter((pin) => !expected.includes(pin)) : [];
    const note = [...notes, stuck.length && stuckNote(stuck)].filter(Boolean).join(' ');

    const over = new AbortController();
    const signal = AbortSignal.any([over.signal, lost]);
    const [chosen, pressed] = await Promise.allSettled([
      this.#dialogue.ask({ ...step, note }, signal).finally(() => over.abort()),
      press && this.#probe.awaitPress(press.pins, signal).finally(() => over.abort()),
    ]);
    if (chosen.status === 'rejected') throw chosen.reason;
    if (pressed.status === 'rejected') throw pressed.reason;
    const answer = chosen.value ?? pressed.value;
    if (answer === undefined) throw lost.reason;
    return answer;
  }
}

/**
 * Stops the board's program meanwhile. `known` gives the matrix's pins. `keep` is given the wiring before the board
 * restarts, which can fail.
 */
export async function runWizard(
  connection: Connection,
  dialogue: Dialogue,
  known: Config,
  keep: (found: Config) => void,
): Promise<void> {
  const { boardConsole, folder } = connection;
  const wizard = new Wizard(connection, dialogue, known);
  await boardConsole.restart('reset');
  try {
    keep(await wizard.discover());
    folder.remove(PROGRESS_FILE);
  } catch (error) {
    if (error instanceof Cancelled) folder.remove(PROGRESS_FILE);
    throw error;
  } finally {
    if (!boardConsole.lost.aborted) {
      await wizard.darken();
      await boardConsole.restart('load');
    }
  }
}
