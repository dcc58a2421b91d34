import {
  BOARDS,
  BUTTONS,
  LINK_ROLES,
  linkDevice,
  PIN_ROLES,
  safePins,
  spiDevice,
  usualLink,
  type BoardName,
  type LinkRole,
  type PinRole,
  type Pins,
} from '../../hardware/boards';

/** As they are printed on the parts. */
export const PIN_LABELS: Record<keyof Pins, string> = {
  mosi: 'DIN',
  sck: 'CLK',
  cs: 'CS',
  left: 'Left',
  right: 'Right',
  down: 'Down',
  drop: 'Drop',
  a: 'A',
  b: 'B',
  hold: 'Hold',
  start: 'Start',
  piezo: 'Piezo',
  linkTx: 'Link TX',
  linkRx: 'Link RX',
};

export function describePins(pins: Pins): string {
  const roles = (Object.keys(PIN_LABELS) as (keyof Pins)[]).filter((role) => pins[role] || !isLink(role));
  return roles.map((role) => `${PIN_LABELS[role]} ${pins[role] ?? 'not fitted'}`).join(', ');
}

const isButton = (role: PinRole): boolean => (BUTTONS as readonly string[]).includes(role);

const isLink = (role: string): role is LinkRole => (LINK_ROLES as readonly string[]).includes(role);

function sharing(pins: Pins, role: keyof Pins): string | undefined {
  const sharer = [...PIN_ROLES, ...LINK_ROLES].find((other) => other !== role && pins[other] === pins[role]);
  return sharer && `${pins[role]} is used twice: it is also pins.${sharer}`;
}

function linkFault(board: BoardName, pins: Pins, role: LinkRole): string | undefined {
  const pin = pins[role];
  const partner = LINK_ROLES.find((other) => other !== role)!;
  if (pin === null) return undefined;
  if (pins[partner] === null) return `a link also needs pins.${partner}`;
  const isSerial = (one: LinkRole): boolean => BOARDS[board].serial.some((port) => port[one].includes(pins[one]!));
  if (!isSerial(role))
    return `${pin} is not the ${role.slice(-2).toUpperCase()} of a serial port that the link can use`;
  if (isSerial(partner) && !linkDevice(board, pins)) {
    return `${pin} is not on the same serial port as pins.${partner} (${pins[partner]})`;
  }
  return sharing(pins, role);
}

/** The pairs of pins on which a link would work beside the other parts, the usual one first. */
export function freeLinks(board: BoardName, pins: Pins): Record<LinkRole, string>[] {
  const mayUse = [...safePins(board, pins), ...Object.values(usualLink(board))];
  const pairs = BOARDS[board].serial.flatMap((port) =>
    [...new Set(port.linkTx)].flatMap((linkTx) => [...new Set(port.linkRx)].map((linkRx) => ({ linkTx, linkRx }))),
  );
  return pairs.filter((pair) =>
    LINK_ROLES.every((role) => mayUse.includes(pair[role]) && !linkFault(board, { ...pins, ...pair }, role)),
  );
}

function linkCure(board: BoardName, pins: Pins): string {
  const [free] = freeLinks(board, pins);
  const { linkTx, linkRx } = free ?? usualLink(board);
  return `${linkTx} for linkTx with ${linkRx} for linkRx would work${free ? '' : ', if nothing else used them'}`;
}

/** Why the role cannot have its pin, given the others. */
function faultOf(board: BoardName, pins: Pins, role: PinRole): string | undefined {
  const type = BOARDS[board];
  const pin = pins[role];
  if (pin === null) return undefined;
  if (type.consolePins.includes(pin)) return `${pin} carries Espruino's console`;
  const reserved = Object.entries(type.reservedPins).find(([, names]) => names.includes(pin));
  if (reserved) return `${pin} ${reserved[0]}`;
  const isOtherPico = board === 'pico' && BOARDS.rp2040.pins.includes(pin);
  const hint = isOtherPico ? '. For a Raspberry Pi Pico, "board" must be "rp2040"' : '';
  if (!type.pins.includes(pin)) return `the ${type.title} has no pin ${JSON.stringify(pin)}${hint}`;

  if (sharing(pins, role)) return sharing(pins, role);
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
    const rival = BUTTONS.find((other) => other !== role && pins[other]?.slice(1) === pin.slice(1));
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
export function pinProblem(
  board: BoardName,
  pins: Pins,
  role: keyof Pins,
  nameOf = (key: keyof Pins) => `pins.${key}`,
): string | undefined {
  const fault = isLink(role) ? linkFault(board, pins, role) : faultOf(board, pins, role);
  const text = fault && `pins.${role}: ${fault}. ${isLink(role) ? linkCure(board, pins) : cure(board, pins, role)}.`;
  return text?.replace(/pins\.(\w+)/g, (_, key: keyof Pins) => nameOf(key));
}

/** What the user should know of pins that work. */
export function pinWarnings({ board, pins }: { board: BoardName; pins: Pins }): string[] {
  return BUTTONS.filter((button) => BOARDS[board].pinsThatCannotWake.includes(pins[button] ?? '')).map(
    (button) =>
      `Note: ${PIN_LABELS[button]} is on ${pins[button]}, which cannot wake the handheld from sleep. The other buttons can.`,
  );
}
