// Finds out how a handheld is wired, by asking the person who holds it.
import { BUTTONS, NO_LINK, type Pins } from '../../hardware/boards';
import type { Config } from '../../hardware/config';
import type { Connection } from '../board/host';
import { pauseRunningGame } from '../board/pause';
import { BUTTON_TITLES, findButtons, findPiezo } from './buttons';
import { Cancelled, type Dialogue } from './dialogue';
import { findWiring, testPicture } from './matrix';
import { askForMatrixPins } from './matrix-pins';
import { Probe } from './probe';
import { keepProgress, PROGRESS_FILE, progressFor, type Progress } from './progress';
import { askForSocket } from './socket';
import { BACK, PARTS, pinOf, type Part, type Step, type Steps } from './step';

export const START_OVER = 'start-over';

type Answers = Record<string, string>;

const OTHER_PINS = 'other-pins';
const REDO_ANSWERS: Record<Part, string> = {
  display: 'Redo the display',
  buttons: 'Redo the buttons',
  piezo: 'Redo the piezo',
  socket: 'Redo the link socket',
};

function lastCheck(config: Config): Step {
  const { pins, pressedLevel } = config;
  const wired = BUTTONS.filter((button) => pins[button]);
  const nameOf = (pin: string): string =>
    `That is ${BUTTON_TITLES[wired.find((button) => pins[button] === pin)!]}, on ${pin}.`;
  const others = `There is ${pins.piezo ? 'a' : 'no'} piezo, and ${pins.linkTx ? 'a' : 'no'} link socket.`;
  return {
    id: 'check all',
    note: `Press each button to see its name. ${others}${pressedLevel === 'high' ? ' The buttons give a high when pressed.' : ''}`,
    text: 'Does the display read like this, with nothing mirrored or turned, and does each button give its own name?',
    ...testPicture(config),
    answers: { yes: 'Yes', ...REDO_ANSWERS },
    // No press settles this step. It only brings the button's name.
    press: { pins: wired.map((button) => pins[button]!), level: pressedLevel, faultOf: nameOf },
  };
}

/** Finds these parts anew, and takes the others from `known`. */
export function* allSteps(known: Config, parts: readonly Part[] = PARTS): Steps<Config> {
  const { piezo, linkTx, linkRx } = known.pins;
  const kept = { ...(!parts.includes('piezo') && { piezo }), ...(!parts.includes('socket') && { linkTx, linkRx }) };
  const wiring = parts.includes('display') ? yield* findWiring(known.pins) : {};
  const buttons = parts.includes('buttons') ? yield* findButtons(known, kept) : known;
  const pins = { ...buttons.pins, piezo: null, ...NO_LINK, ...kept } as Pins;
  if (parts.includes('piezo')) pins.piezo = yield* findPiezo(known, pins);
  if (parts.includes('socket')) Object.assign(pins, yield* askForSocket(known, { ...pins, ...NO_LINK }));
  const found = { ...known, ...wiring, pins, pressedLevel: buttons.pressedLevel };
  yield lastCheck(found);
  return found;
}

function settles({ answers, advice = {}, press }: Step, answer: string | undefined): answer is string {
  if (answer === undefined || answer in advice) return false;
  return answer in answers || Boolean(press?.pins.includes(pinOf(answer)) && !press.faultOf(pinOf(answer)));
}

/** Goes as far as the answers lead. `path` has the ids of the steps on the way. */
function follow(known: Config, { parts, answers }: Progress): { path: string[]; next: IteratorResult<Step, Config> } {
  const steps = allSteps(known, parts);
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
  readonly #progress: Progress;
  readonly #isInUse: boolean;
  #known: Config;
  #probe: Probe;

  constructor(connection: Connection, dialogue: Dialogue, known: Config, isInUse: boolean) {
    this.#connection = connection;
    this.#dialogue = dialogue;
    this.#progress = progressFor(connection.folder, known);
    this.#isInUse = isInUse;
    this.#known = { ...known, pins: { ...known.pins, ...this.#progress.matrix } };
    this.#probe = new Probe(connection.boardConsole, this.#known);
  }

  async discover(): Promise<Config> {
    const progress = this.#progress;
    let note = Object.keys(progress.answers).length ? 'Going on where you were.' : this.#describeMatrix();
    let isMatrixInDoubt = false;
    this.keepProgress();
    for (;;) {
      progress.parts ??= await this.#chooseParts();
      this.keepProgress();
      const { path, next } = follow(this.#known, progress);
      if (next.done) return next.value;
      const step = next.value;
      const answers = {
        ...step.answers,
        ...(isMatrixInDoubt && { [OTHER_PINS]: 'The matrix is on other pins' }),
        ...(path.length && { [BACK]: step.answers[BACK] ?? 'Back' }),
        ...((path.length || this.#isInUse) && { [START_OVER]: 'Start over' }),
      };
      const answer = await this.#ask({ ...step, answers }, [note, step.note], progress.answers);
      isMatrixInDoubt = step.id.startsWith('display') && !path.length && answer in (step.advice ?? {});
      note = answer === OTHER_PINS ? await this.#moveMatrix() : this.#take(answer, step, path);
    }
  }

  keepProgress(isCancelled = false): void {
    keepProgress(this.#connection.folder, { ...this.#progress, isCancelled });
  }

  #describeMatrix(): string {
    const { mosi, sck, cs } = this.#progress.matrix;
    return `The matrix should be on ${mosi} (DIN), ${sck} (CLK) and ${cs} (CS).`;
  }

  /** Returns what to say before the next question. */
  #take(answer: string, step: Step, path: string[]): string {
    const progress = this.#progress;
    const forget = (isGone: (id: string) => boolean): void => {
      progress.answers = Object.fromEntries(Object.entries(progress.answers).filter(([id]) => !isGone(id)));
    };
    const part = PARTS.find((each) => step.id === 'check all' && each === answer);
    if (answer === BACK) forget((id) => id === path.at(-1));
    else if (answer === START_OVER) Object.assign(progress, { answers: {}, parts: undefined });
    else if (part) {
      forget((id) => id.startsWith(part));
      progress.parts!.push(part);
    } else if (settles(step, answer)) progress.answers[step.id] = answer;
    else return step.advice?.[answer] ?? step.press!.faultOf(pinOf(answer))!;
    return '';
  }

  async #chooseParts(): Promise<Part[]> {
    const { mosi, sck, cs, ...others } = this.#known.pins;
    const hasClash = Object.values(others).some((pin) => [mosi, sck, cs].includes(pin!));
    if (!this.#isInUse || hasClash) return [...PARTS];
    const answers = { all: 'Find it all again', ...REDO_ANSWERS };
    const answer = await this.#ask(
      { id: 'check parts', text: 'This wiring is known. What do you want to do?', answers },
      [],
      {},
    );
    return PARTS.filter((part) => answer === 'all' || answer === part);
  }

  /** Every other part is then found anew, as the matrix may have taken its pin. */
  async #moveMatrix(): Promise<string> {
    const matrix = await askForMatrixPins(this.#known, (text, pins) =>
      this.#ask({ id: 'display pins', text, answers: Object.fromEntries(pins.map((pin) => [pin, pin])) }, [], {}),
    );
    const firstMatrix = this.#progress.firstMatrix ?? this.#progress.matrix;
    Object.assign(this.#progress, { matrix, firstMatrix, parts: [...PARTS], answers: {} });
    this.#known = { ...this.#known, pins: { ...this.#known.pins, ...matrix } };
    // The old pins stay with the SPI port until the board is reset.
    await this.#connection.boardConsole.restart('reset');
    this.#probe = new Probe(this.#connection.boardConsole, this.#known);
    return this.#describeMatrix();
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
    const closed = press ? await this.#probe.listen(press) : [];
    const stuck = closed.filter((pin) => step.id !== 'check all' && !expected.includes(pin));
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
 * Stops the board's program meanwhile. `known` gives the matrix's pins. If it `isInUse`, and so more than the defaults,
 * one part of it can be redone alone. `keep` is given the wiring before the board restarts, which can fail.
 */
export async function runWizard(
  connection: Connection,
  dialogue: Dialogue,
  known: Config,
  keep: (found: Config) => void,
  isInUse = false,
): Promise<void> {
  const { boardConsole, folder } = connection;
  const wizard = new Wizard(connection, dialogue, known, isInUse);
  await pauseRunningGame(connection);
  await boardConsole.restart('reset');
  try {
    keep(await wizard.discover());
    folder.remove(PROGRESS_FILE);
  } catch (error) {
    if (error instanceof Cancelled) wizard.keepProgress(true);
    throw error;
  } finally {
    if (!boardConsole.lost.aborted) {
      await wizard.darken();
      await boardConsole.restart('load');
    }
  }
}
