import {
  BOARDS,
  BUTTONS,
  PIN_ROLES,
  safePins,
  spiDevice,
  type BoardName,
  type PinRole,
  type Pins,
} from '../../hardware/boards';

const isButton = (role: PinRole): boolean => (BUTTONS as readonly string[]).includes(role);

/** Why the role cannot have its pin, given the others. */
function faultOf(board: BoardName, pins: Pins, role: PinRole): string | undefined {
  const type = BOARDS[board];
  const pin = pins[role];
  if (pin === null) return undefined;
  if (type.consolePins.includes(pin)) return `${pin} carries Espruino's console`;
  const reserved = Object.entries(type.reservedPins).find(([, names]) => names.includes(pin));
  if (reserved) return `${pin} ${reserved[0]}`;
  if (!type.pins.includes(pin)) return `the ${type.title} has no pin ${JSON.stringify(pin)}`;

  const others = PIN_ROLES.filter((other) => other !== role);
  const sharer = others.find((other) => pins[other] === pin);
  if (sharer) return `${pin} is used twice: it is also pins.${sharer}`;
  if (role === 'sck' || role === 'mosi') {
    const partner = role === 'sck' ? 'mosi' : 'sck';
    if (!type.spi.some((spi) => spi[role].includes(pin)))
      return `${pin} is not the ${role.toUpperCase()} of any hardware SPI`;
    const partnerIsSpi = type.spi.some((spi) => spi[partner].includes(pins[partner]));
    if (partnerIsSpi && !spiDevice(board, pins))
      return `${pin} is not on the same SPI as pins.${partner} (${pins[partner]})`;
  }
  if (role === 'piezo' && type.pinsWithoutPwm.includes(pin)) return `${pin} has no timer to make a tone`;
  if (type.family === 'stm32' && isButton(role)) {
    const rival = others.find((other) => isButton(other) && pins[other]?.slice(1) === pin.slice(1));
    if (rival)
      return `${pin} shares its interrupt line with pins.${rival} (${pins[rival]}), as both are number ${pin.slice(1)}`;
  }
  return undefined;
}

function cure(board: BoardName, pins: Pins, role: PinRole): string {
  const { defaults } = BOARDS[board];
  const pin = [defaults[role], ...safePins(board, {})].find(
    (candidate) => !faultOf(board, { ...pins, [role]: candidate }, role),
  );
  return pin
    ? `${pin} would work`
    : `${defaults.sck} for sck with ${defaults.mosi} for mosi would work, if nothing else uses them`;
}

/** The key, the cause and a pin that would work; or nothing if the role's pin is fine. */
export function pinProblem(board: BoardName, pins: Pins, role: PinRole): string | undefined {
  const fault = faultOf(board, pins, role);
  return fault && `pins.${role}: ${fault}. ${cure(board, pins, role)}.`;
}

/** What the user should know of pins that work. */
export function pinWarnings({ board, pins }: { board: BoardName; pins: Pins }): string[] {
  return BUTTONS.filter((button) => BOARDS[board].pinsThatCannotWake.includes(pins[button] ?? '')).map(
    (button) =>
      `Note: pins.${button} is ${pins[button]}, which cannot wake the handheld from sleep. The other buttons can.`,
  );
}
