// A handheld without parts: the simulator's, fresh from the soldering iron, at the end of a virtual cable.
import { BUTTONS, type ButtonName } from '../../hardware/boards';
import { configWith } from '../../hardware/config';
import { LAYOUT_NAMES } from '../../hardware/layouts';
import {
  CHAINED_BY,
  CHAINS,
  DEFAULT_WIRING,
  FIRST_STRIPS,
  MODULE_NAMES,
  STRIP_ORDERS,
  type Wiring,
} from '../../hardware/wiring';
import { bytesOfText, textOfBytes } from '../../stored/bytes';
import { FakeBoard } from '../../sim/espruino/fake-board';
import { Handheld } from '../../sim/handheld';
import { Display } from '../display';
import { create, element, setText } from '../dom';
import { Piezo } from '../piezo';
import type { ByteStream } from '../../tools/board/host';

const STEP_MS = 10;
const LONGEST_STEP_MS = 1000;
/** A click can be too short for the wizard, which only polls. */
const LEAST_PRESS_MS = 80;

const CHOICES: Record<keyof Wiring, [label: string, values: readonly string[]]> = {
  layout: ['Layout', LAYOUT_NAMES],
  module: ['Module', MODULE_NAMES],
  chain: ['Chain', CHAINS],
  firstStrip: ['First strip', FIRST_STRIPS],
  strips: ['Strips', STRIP_ORDERS],
  chainedBy: ['16x16 by', CHAINED_BY],
};

export class VirtualHandheld {
  #handheld = this.#assemble(DEFAULT_WIRING);
  #onLost: () => void = () => {};

  constructor() {
    const [display, piezo] = [new Display(element('leds')), new Piezo()];
    const wiring = { ...DEFAULT_WIRING };
    for (const [key, [label, values]] of Object.entries(CHOICES)) {
      const select = create('select', ...values.map((value) => new Option(value))) as HTMLSelectElement;
      select.onchange = () => {
        this.#pullCable();
        this.#handheld = this.#assemble(Object.assign(wiring, { [key]: select.value }), this.#handheld);
      };
      element('virtual-wiring').append(create('label', `${label} `, select));
    }
    for (const button of BUTTONS) this.#wireUp(button);
    element('pull').onclick = () => this.#pullCable();
    piezo.unlock();

    let lastMs = performance.now();
    setInterval(() => {
      const stepMs = Math.floor(performance.now() - lastMs);
      lastMs += stepMs;
      this.#handheld.run(Math.min(stepMs, LONGEST_STEP_MS));
      display.draw(this.#handheld.config.layout, this.#handheld, undefined);
      piezo.play(this.#handheld.board.toneHz, 0);
      setText('beep', this.#handheld.board.toneHz ? 'beep' : '');
    }, STEP_MS);
  }

  plugIn(): ByteStream {
    const { board } = this.#handheld;
    let isPlugged = true;
    const unplug = (): void => void (isPlugged = false);
    return {
      name: 'the virtual cable',
      // In a task of its own, so that the page is drawn meanwhile.
      send: (bytes) =>
        new Promise((sent) => setTimeout(() => sent(isPlugged ? board.type(textOfBytes(bytes)) : undefined))),
      listen: (onBytes, onLost) => {
        board.onOutput = (text) => isPlugged && onBytes(bytesOfText(text));
        this.#onLost = () => (unplug(), onLost());
      },
      close: unplug,
    };
  }

  /** It is the board's supply too, so the board restarts. */
  #pullCable(): void {
    this.#onLost();
    this.#handheld.powerCycle();
  }

  /** The board, with all that it holds, moves to the new display. */
  #assemble(wiring: Wiring, last?: Handheld): Handheld<FakeBoard> {
    return new Handheld((options) => new FakeBoard(options), { config: configWith(wiring), files: last?.board.files });
  }

  #wireUp(button: ButtonName): void {
    const pad = element('pad').querySelector<HTMLElement>(`[data-button=${button}]`)!;
    const set = (pressed: boolean): void => {
      this.#handheld.set(button, pressed);
      pad.classList.toggle('pressed', pressed);
    };
    let pressedAtMs = 0;
    const press = (): void => {
      pressedAtMs = performance.now();
      set(true);
    };
    const release = (): void => void setTimeout(set, pressedAtMs + LEAST_PRESS_MS - performance.now(), false);
    pad.onpointerdown = press;
    pad.onpointerup = pad.onpointerleave = pad.onpointercancel = release;
    // From the keyboard.
    pad.onclick = ({ detail }) => detail || (press(), release());
  }
}
