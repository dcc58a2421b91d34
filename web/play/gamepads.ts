import type { ButtonName } from '../../hardware/boards';

/** By their place in the standard gamepad layout. */
const BUTTONS: Record<number, ButtonName> = {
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
const THRESHOLD = 0.6;

/** A trigger rests at one end of its axis, so an axis counts once it has been seen in the middle. */
const centredAxes = new Set<string>();

/** Returns an empty list if the site's policy forbids gamepads. */
export function connectedGamepads(): Gamepad[] {
  try {
    return document.hasFocus() ? navigator.getGamepads().filter((gamepad) => gamepad !== null) : [];
  } catch {
    return [];
  }
}

function directionsOf(x: number, y: number, up: ButtonName | false): (ButtonName | false)[] {
  return [x < -THRESHOLD && 'left', x > THRESHOLD && 'right', y > THRESHOLD && 'down', y < -THRESHOLD && up];
}

/** A pad that the browser does not know has its D-pad as its last two axes. On a stick, up is too easily a slip. */
export function heldOn(gamepads: Gamepad[]): (ButtonName | false)[] {
  return gamepads.flatMap(({ buttons, axes, mapping, index }) => {
    const dPad = axes.map((value, at) => {
      if (Math.abs(value) < THRESHOLD) centredAxes.add(`${index} ${at}`);
      return mapping !== 'standard' && centredAxes.has(`${index} ${at}`) ? value : 0;
    });
    return [
      ...buttons.map(({ pressed }, place) => pressed && BUTTONS[place]),
      ...directionsOf(axes[0], axes[1], false),
      ...directionsOf(dPad.at(-2)!, dPad.at(-1)!, 'drop'),
    ];
  });
}
