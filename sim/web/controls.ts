// Keyboard, touch and gamepad. A button is down while any of them holds it.
import { BUTTONS, type ButtonName } from '../../hardware/boards';
import { buttonForKey } from '../keys';
import { element } from './dom';
import type { Machine } from './machine';

/** By their place in the standard gamepad layout. */
const GAMEPAD: Record<number, ButtonName> = {
  0: 'a',
  1: 'b',
  2: 'hold',
  3: 'drop',
  4: 'hold',
  5: 'hold',
  9: 'start',
  12: 'drop',
  13: 'down',
  14: 'left',
  15: 'right',
};
const STICK_THRESHOLD = 0.6;

export class Controls {
  readonly #machine: Machine;
  readonly #holders = new Map<string, ButtonName>();
  readonly #pad = [...element('pad').querySelectorAll('button')];

  constructor(machine: Machine) {
    this.#machine = machine;
    this.#listenToKeys();
    this.#listenToPointers();
  }

  releaseAll(): void {
    for (const holder of this.#holders.keys()) this.#hold(holder, undefined);
  }

  /** Gamepads have no events, so this runs every frame. */
  update(): void {
    const gamepads = document.hasFocus() ? (navigator.getGamepads?.() ?? []).filter((gamepad) => gamepad !== null) : [];
    const held = gamepads.flatMap(({ buttons, axes: [x, y] }) => [
      ...buttons.map(({ pressed }, place) => pressed && GAMEPAD[place]),
      x < -STICK_THRESHOLD && 'left',
      x > STICK_THRESHOLD && 'right',
      y > STICK_THRESHOLD && 'down',
    ]);
    for (const button of BUTTONS) this.#hold(`gamepad ${button}`, held.includes(button) ? button : undefined);

    for (const key of this.#pad) {
      const button = key.dataset.button as ButtonName;
      const isPressed =
        this.#machine.session?.handheld.pressed.has(button) ?? [...this.#holders.values()].includes(button);
      key.classList.toggle('pressed', isPressed);
    }
  }

  #hold(holder: string, button: ButtonName | undefined): void {
    const before = this.#holders.get(holder);
    if (before === button) return;
    if (button) this.#holders.set(holder, button);
    else this.#holders.delete(holder);
    if (before && ![...this.#holders.values()].includes(before)) this.#machine.set(before, false);
    if (button) this.#machine.set(button, true);
  }

  #listenToKeys(): void {
    addEventListener('keydown', (event) => {
      const button = buttonForKey(event.key, this.#machine.session?.handheld.status()?.screen);
      // A control that was reached with Tab keeps its keys.
      const isForControl = (event.target as Element).matches(':is(button, input, select, summary):focus-visible');
      if (!button || isForControl || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      if (!event.repeat) this.#hold(event.code, button);
    });
    addEventListener('keyup', (event) => this.#hold(event.code, undefined));
    // One that was used with the mouse gives the keys back to the game.
    let usesPointer = false;
    const giveKeysBack = ({ target, type }: Event): void => {
      if (usesPointer && (type === 'change' || !(target as Element).matches('select')))
        (document.activeElement as HTMLElement).blur();
    };
    addEventListener('pointerdown', () => (usesPointer = true));
    addEventListener('keydown', () => (usesPointer = false));
    addEventListener('click', giveKeysBack);
    addEventListener('change', giveKeysBack);
  }

  #listenToPointers(): void {
    const pad = element('pad');
    const fingers = new Set<number>();
    const follow = ({ pointerId, clientX, clientY }: PointerEvent): void => {
      const under = fingers.has(pointerId) ? document.elementFromPoint(clientX, clientY) : null;
      this.#hold(`pointer ${pointerId}`, (under as HTMLElement | null)?.dataset.button as ButtonName | undefined);
    };
    pad.addEventListener('pointerdown', (event) => {
      event.preventDefault();
      fingers.add(event.pointerId);
      follow(event);
    });
    addEventListener('pointermove', follow);
    for (const type of ['pointerup', 'pointercancel'] as const) {
      addEventListener(type, (event) => {
        fingers.delete(event.pointerId);
        follow(event);
      });
    }
    pad.addEventListener('contextmenu', (event) => event.preventDefault());
  }
}
