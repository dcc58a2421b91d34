import type { ButtonName } from '../hardware/boards';
import type { Status } from './handheld';

/** By the names that browsers give keys, in lower case. */
const KEYS = new Map<string, ButtonName>([
  ['arrowleft', 'left'],
  ['arrowright', 'right'],
  ['arrowdown', 'down'],
  [' ', 'drop'],
  ['arrowup', 'a'],
  ['x', 'a'],
  ['z', 'b'],
  ['c', 'hold'],
  ['enter', 'start'],
  ['p', 'start'],
]);

export const KEY_LEGEND = [
  ['← →', 'move'],
  ['↓', 'soft drop'],
  ['Space', 'hard drop'],
  ['↑', 'turn; up in a menu'],
  ['X', 'A: turn, choose'],
  ['Z', 'B: turn back'],
  ['C', 'hold'],
  ['Enter', 'Start: play, pause'],
];

/**
 * When two players share the keyboard, keys go by their position. The friend's are on the left, and the first player's
 * A, B and Hold move to the right.
 */
export const FRIEND_KEYS: Partial<Record<string, ButtonName>> = {
  KeyA: 'left',
  KeyD: 'right',
  KeyS: 'down',
  KeyW: 'drop',
  KeyG: 'a',
  KeyF: 'b',
  KeyQ: 'hold',
  KeyE: 'start',
};
export const RIGHT_HAND_KEYS: Partial<Record<string, ButtonName>> = { Comma: 'b', Period: 'a', Slash: 'hold' };

export const FRIEND_LEGEND = [
  ['A D', 'move'],
  ['S W', 'soft drop, hard drop'],
  ['F G', 'B, A: turn'],
  ['Q E', 'hold, Start'],
];

/** The up arrow turns a piece, as players expect, but in a list it goes up, which is what Drop does there. */
export function buttonForKey(key: string, screen: Status['screen'] | undefined): ButtonName | undefined {
  const name = key.toLowerCase();
  return name === 'arrowup' && ['menu', 'pause', 'over'].includes(`${screen}`) ? 'drop' : KEYS.get(name);
}

/** A letter of another script counts as the Latin one in its place. */
export function latinKey({ key, code }: { key: string; code: string }): string {
  return /^Key[A-Z]$/.test(code) && !/^[ -~]$/.test(key) ? code.slice(3) : key;
}

/** What captions call the buttons: by the keys, by those of the first of two players, or by their own names. */
export const KEY_NAMES = { start: 'Enter', a: 'X', b: 'Z', up: '↑' };
export const SHARED_KEY_NAMES = { start: 'Enter', a: 'the . key', b: 'the , key', up: '↑' };
export const BUTTON_NAMES = { start: 'Start', a: 'A', b: 'B', up: 'Drop' };
