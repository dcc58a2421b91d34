// A simulated handheld with nothing installed, on a virtual cable, so that the installer can be tried without parts.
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
import { FakeBoard } from '../../sim/espruino/fake-board';
import { Handheld } from '../../sim/handheld';
import { buttonForKey, latinKey } from '../../sim/keys';
import { bytesOfText, textOfBytes } from '../../tools/stored/bytes';
import type { ByteStream } from '../../tools/board/host';
import { Display } from '../display';
import { create, element, setText } from '../dom';
import { Piezo } from '../piezo';

const STEP_MS = 10;
const LONGEST_STEP_MS = 1000;
/** A click can be shorter than any press of a real button. */
const LEAST_PRESS_MS = 60;

const CHOICES: Record<keyof Wiring, [label: string, values: readonly string[]]> = {
  layout: ['Layout', LAYOUT_NAMES],
  module: ['Module', MODULE_NAMES],
  chain: ['Chain', CHAINS],
  firstStrip: ['First strip', FIRST_STRIPS],
  strips: ['Strips', STRIP_ORDERS],
  chainedBy: ['16x16 by', CHAINED_BY],
};

/** Lets the page be drawn. Unlike a timer, it is not slowed in a hidden tab. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(undefined);
  return new Promise((done) => (port1.onmessage = done)).finally(() => port1.close());
}

export class VirtualHandheld {
  #handheld = this.#assemble(DEFAULT_WIRING);
  #onLost: () => void = () => {};
  readonly #pressedAtMs = new Map<ButtonName, number>();

  /** `onRebuilt` is called once the board has moved to another display. */
  constructor(onRebuilt: () => void) {
    const wiring = { ...DEFAULT_WIRING };
    for (const [key, [label, values]] of Object.entries(CHOICES)) {
      const select = create('select', ...values.map((value) => new Option(value))) as HTMLSelectElement;
      select.onchange = () => {
        this.#handheld = this.#assemble(Object.assign(wiring, { [key]: select.value }), this.#handheld);
        onRebuilt();
      };
      element('virtual-wiring').append(create('label', `${label} `, select));
    }
    for (const button of BUTTONS) this.#listenToPad(button);
    this.#listenToKeys();
    this.#keepRunning();
  }

  plugIn(): ByteStream {
    const { board } = this.#handheld;
    let isPlugged = true;
    const unplug = (): void => void (isPlugged = false);
    return {
      name: 'the virtual cable',
      send: (bytes) => nextTask().then(() => (isPlugged ? board.type(textOfBytes(bytes)) : undefined)),
      listen: (onBytes, onLost) => {
        board.onOutput = (text) => isPlugged && onBytes(bytesOfText(text));
        this.#onLost = () => (unplug(), onLost());
      },
      close: unplug,
    };
  }

  /** The cable also powers the board, so pulling it restarts the board. */
  pullCable(): void {
    this.#onLost();
    this.#handheld.powerCycle();
  }

  /** Makes a handheld with this display. Its board keeps the files of the last one. */
  #assemble(wiring: Wiring, last?: Handheld): Handheld<FakeBoard> {
    return new Handheld((options) => new FakeBoard(options), { config: configWith(wiring), files: last?.board.files });
  }

  #keepRunning(): void {
    const [display, piezo] = [new Display(element('leds')), new Piezo()];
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

  #set(button: ButtonName, pressed: boolean): void {
    this.#handheld.set(button, pressed);
    this.#padOf(button).classList.toggle('pressed', pressed);
  }

  #press(button: ButtonName): void {
    this.#pressedAtMs.set(button, performance.now());
    this.#set(button, true);
  }

  #release(button: ButtonName): void {
    const heldMs = performance.now() - (this.#pressedAtMs.get(button) ?? 0);
    setTimeout(() => this.#set(button, false), LEAST_PRESS_MS - heldMs);
  }

  #padOf(button: ButtonName): HTMLElement {
    return element('pad').querySelector<HTMLElement>(`[data-button=${button}]`)!;
  }

  #listenToPad(button: ButtonName): void {
    const pad = this.#padOf(button);
    pad.onpointerdown = () => this.#press(button);
    pad.onpointerup = pad.onpointerleave = pad.onpointercancel = () => this.#release(button);
    // Enter, Space and assistive tools click without a pointer.
    pad.onclick = ({ detail }) => {
      if (detail) return;
      this.#press(button);
      this.#release(button);
    };
  }

  /** Keys go to the handheld, unless the focus is in a field, or on a button that was reached with Tab. */
  #listenToKeys(): void {
    const held = new Map<string, ButtonName>();
    let usesTab = false;
    addEventListener('pointerdown', () => (usesTab = false));
    addEventListener('keydown', (event) => {
      usesTab ||= event.key === 'Tab';
      // While Command is down, macOS reports no other key's release.
      if (event.key === 'Meta') for (const button of held.values()) this.#release(button);
      const isTaken = (event.target as Element).matches(
        usesTab ? 'input, select, button, summary, a' : 'input, select',
      );
      const button = buttonForKey(latinKey(event), this.#handheld.status()?.screen);
      if (!button || isTaken || element('virtual').hidden || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      held.set(event.code, button);
      if (!event.repeat) this.#press(button);
    });
    addEventListener('keyup', (event) => {
      const button = held.get(event.code);
      if (!button) return;
      event.preventDefault();
      held.delete(event.code);
      this.#release(button);
    });
  }
}
