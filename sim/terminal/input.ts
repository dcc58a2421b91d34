// Keys from a terminal: plain characters, or the kitty keyboard protocol, which also reports releases.

/** Flags 1, 2, 4 and 8: every key as an escape code, with its event type and its Latin letter. The question after it is answered only if they took. */
export const ENABLE_KITTY = '\x1b[>15u\x1b[?u';
export const DISABLE_KITTY = '\x1b[<u';
export const ENABLE_FOCUS = '\x1b[?1004h';
export const DISABLE_FOCUS = '\x1b[?1004l';

export type TerminalEvent =
  | { type: 'key'; key: string; action: 'press' | 'repeat' | 'release' }
  | { type: 'releases-reported' | 'focus-lost' | 'interrupt' | 'suspend' };

const ARROWS: Record<string, string> = { A: 'arrowup', B: 'arrowdown', C: 'arrowright', D: 'arrowleft' };
const ACTIONS = ['press', 'repeat', 'release'] as const;
const KEYPAD_ENTER = 57414;
const CONTROL_MODIFIER = 4;
const WITH_CONTROL: Record<string, 'interrupt' | 'suspend' | undefined> = { c: 'interrupt', z: 'suspend' };
const LAST_ASCII = 127;
const REPORTS_EVENT_TYPES = 2;

/* eslint-disable no-control-regex -- escape codes are what is being parsed */
const TOKEN = /\x1b\[([0-?]*)([@-~])|\x1bO([A-D])|[^]/g;
const UNFINISHED = /\x1b(\[[0-?]*|O)?$/;
/* eslint-enable no-control-regex */

function eventOfCharacter(character: string): TerminalEvent {
  if (character === '\x03') return { type: 'interrupt' };
  if (character === '\x1a') return { type: 'suspend' };
  return { type: 'key', key: /[\r\n]/.test(character) ? 'enter' : character, action: 'press' };
}

function eventOfSequence(parameters: string, final: string): TerminalEvent | undefined {
  if (final === 'O') return { type: 'focus-lost' };
  if (parameters.startsWith('?')) {
    return final === 'u' && Number(parameters.slice(1)) & REPORTS_EVENT_TYPES
      ? { type: 'releases-reported' }
      : undefined;
  }
  const [[own, , latin], [modifiers = 1, action = 1] = []] = parameters
    .split(';')
    .map((field) => field.split(':').map(Number));
  const code = own > LAST_ASCII && latin ? latin : own;
  const character = code === 13 || code === KEYPAD_ENTER ? 'enter' : String.fromCharCode(code);
  const key = final === 'u' ? character : ARROWS[final];
  const control = (modifiers - 1) & CONTROL_MODIFIER && WITH_CONTROL[key];
  if (control) return ACTIONS[action - 1] === 'press' ? { type: control } : undefined;
  return key ? { type: 'key', key, action: ACTIONS[action - 1] } : undefined;
}

/** An escape code may be split between two reads. */
export function createDecoder(): (text: string) => TerminalEvent[] {
  let rest = '';
  return (text) => {
    const all = rest + text;
    rest = UNFINISHED.exec(all)?.[0] ?? '';
    return [...all.slice(0, all.length - rest.length).matchAll(TOKEN)].flatMap(([token, parameters, final, arrow]) => {
      if (arrow) return eventOfSequence('', arrow) ?? [];
      return final ? (eventOfSequence(parameters, final) ?? []) : eventOfCharacter(token);
    });
  };
}
