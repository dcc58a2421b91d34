import type { ButtonName } from '../../hardware/boards';
import { buttonForKey } from '../keys';
import type { LiveHandheld } from '../live-handheld';
import type { TerminalEvent } from './input';

/** Without releases, the same key again this soon is the keyboard repeating it. */
const AUTO_REPEAT_MS = 45;
const REPEATING: ButtonName[] = ['left', 'right', 'down'];

/**
 * Presses the handheld's buttons. If the terminal reports no releases, each key is a tap, and the keyboard's own repeat
 * is used.
 */
export class Keyboard {
  reportsReleases = false;
  readonly #session: LiveHandheld;
  readonly #held = new Map<string, ButtonName>();
  #lastTap = { button: '', ms: 0 };

  constructor(session: LiveHandheld) {
    this.#session = session;
  }

  handle(event: TerminalEvent): void {
    if (event.type === 'releases-reported') this.reportsReleases = true;
    if (event.type === 'focus-lost' || event.type === 'suspend')
      for (const key of this.#held.keys()) this.#release(key);
    if (event.type !== 'key' || event.action === 'repeat') return;
    if (event.action === 'release') return this.#release(event.key);

    const button = buttonForKey(event.key, this.#session.handheld.status()?.screen);
    if (button && this.reportsReleases) {
      this.#held.set(event.key, button);
      this.#session.set(button, true);
    } else if (button) {
      this.#tap(button);
    }
  }

  #release(key: string): void {
    const button = this.#held.get(key);
    if (button) this.#session.set(button, false);
    this.#held.delete(key);
  }

  #tap(button: ButtonName): void {
    const { ms } = this.#session;
    const sinceMs = ms - this.#lastTap.ms;
    // Keys that arrive together were pasted or scripted, not held.
    const isAutoRepeat = button === this.#lastTap.button && sinceMs > 0 && sinceMs < AUTO_REPEAT_MS;
    this.#lastTap = { button, ms };
    if (!isAutoRepeat || REPEATING.includes(button)) this.#session.tap(button);
  }
}
