// Keyboard, touch and gamepad. A button is down while any of them holds it.
import { BUTTONS, type ButtonName } from '../../hardware/boards';
import { buttonForKey, FRIEND_KEYS, latinKey, RIGHT_HAND_KEYS } from '../../sim/keys';
import { element } from '../dom';
import { connectedGamepads, heldOn } from './gamepads';
import type { Machine } from './machine';

/** These buttons ignore a thumb that slides onto them, as that is usually an accident. */
const ONLY_ON_PURPOSE: ButtonName[] = ['drop', 'hold', 'start'];

/** Whether a control that has the focus does something with this key. */
function usesKey(control: Element, key: string): boolean {
  if (control.matches('select, [type=range]')) return true;
  if (control.matches('button, summary')) return key === ' ' || key === 'Enter';
  return control.matches('a') ? key === 'Enter' : control.matches('input') && key === ' ';
}

export class Controls {
  onPress: () => void = () => {};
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
    if (this.#isSharing) for (const button of BUTTONS) this.#machine.rival?.set(button, false);
  }

  /** Gamepads have no events, so this runs every frame. */
  update(): void {
    const gamepads = connectedGamepads();
    if (this.#machine.rivalName === 'gamepad') {
      const friendHolds = heldOn(gamepads.splice(-1));
      for (const button of BUTTONS) this.#machine.rival?.set(button, friendHolds.includes(button));
    }
    const held = heldOn(gamepads);
    for (const button of BUTTONS) this.#hold(`gamepad ${button}`, held.includes(button) ? button : undefined);

    for (const key of this.#pad) {
      const button = key.dataset.button as ButtonName;
      const isPressed =
        this.#machine.session?.handheld.pressed.has(button) ?? [...this.#holders.values()].includes(button);
      key.classList.toggle('pressed', isPressed);
    }
  }

  get #isSharing(): boolean {
    return this.#machine.rivalName === 'keys';
  }

  /** Returns whether the key is the friend's. */
  #passToFriend({ code }: KeyboardEvent, isDown: boolean): boolean {
    const button = this.#isSharing && FRIEND_KEYS[code];
    if (button) this.#machine.rival?.set(button, isDown);
    return Boolean(button);
  }

  #hold(holder: string, button: ButtonName | undefined): void {
    const before = this.#holders.get(holder);
    if (before === button) return;
    if (button) this.#holders.set(holder, button);
    else this.#holders.delete(holder);
    if (before && ![...this.#holders.values()].includes(before)) this.#machine.set(before, false);
    if (!button) return;
    this.onPress();
    this.#machine.set(button, true);
  }

  #listenToKeys(): void {
    // Only a control that was reached with Tab gets the keys that it uses, and none does while a piece falls.
    let usesTab = false;
    addEventListener('pointerdown', () => (usesTab = false));
    addEventListener('keydown', (event) => {
      if (event.key === 'Escape') (document.activeElement as HTMLElement | null)?.blur();
      // While Command is down, macOS reports no other key's release.
      if (event.key === 'Meta') this.releaseAll();
      if (event.ctrlKey || event.metaKey || event.altKey || this.#machine.replay) return;
      const screen = this.#machine.session?.handheld.status()?.screen;
      const isPlaying = screen === 'play' && !this.#machine.frozen;
      if (event.key === 'Tab' && isPlaying) event.preventDefault();
      else if (event.key === 'Tab') usesTab = true;

      if (this.#passToFriend(event, true)) return event.preventDefault();
      const button = (this.#isSharing && RIGHT_HAND_KEYS[event.code]) || buttonForKey(latinKey(event), screen);
      if (!button || (usesTab && !isPlaying && usesKey(event.target as Element, event.key))) return;
      event.preventDefault();
      (document.activeElement as HTMLElement | null)?.blur();
      if (!event.repeat) this.#hold(event.code, button);
    });
    addEventListener('keyup', (event) => this.#passToFriend(event, false) || this.#hold(event.code, undefined));
  }

  #listenToPointers(): void {
    const pad = element('pad');
    const firstTouched = new Map<number, string | undefined>();
    const follow = ({ pointerId, clientX, clientY }: PointerEvent): void => {
      const under = firstTouched.has(pointerId) ? document.elementFromPoint(clientX, clientY) : null;
      const button = (under as HTMLElement | null)?.dataset.button as ButtonName | undefined;
      const isStray = button && ONLY_ON_PURPOSE.includes(button) && button !== firstTouched.get(pointerId);
      if (button !== firstTouched.get(pointerId) && firstTouched.has(pointerId)) firstTouched.set(pointerId, undefined);
      this.#hold(`pointer ${pointerId}`, isStray ? undefined : button);
    };
    pad.addEventListener('pointerdown', (event) => {
      event.preventDefault();
      if (event.button !== 0) return;
      firstTouched.set(event.pointerId, (event.target as HTMLElement).dataset.button);
      follow(event);
    });
    addEventListener('pointermove', follow);
    for (const type of ['pointerup', 'pointercancel'] as const) {
      addEventListener(type, (event) => {
        firstTouched.delete(event.pointerId);
        follow(event);
      });
    }
    // Assistive tools click without a pointer.
    pad.addEventListener('click', ({ detail, target }) => {
      if (detail) return;
      this.#hold('click', (target as HTMLElement).dataset.button as ButtonName | undefined);
      this.#hold('click', undefined);
    });
    pad.addEventListener('contextmenu', (event) => event.preventDefault());
  }
}
