// The wiring diagrams, with their pins from the board table.
import { BOARDS, BUTTONS, type BoardName } from '../../hardware/boards';
import { DEFAULT_WIRING } from '../../hardware/wiring';
import { GATES, GROUNDED_PINS } from '../../hardware/schematic';
import { ledGrid } from '../../hardware/leds';

const [INK, POWER, SIGNAL, GROUND] = ['#222', '#c62828', '#1565c0', '#222'];
const RAIL_Y = 60;

const wire = (path: string, colour = SIGNAL): string =>
  `<path d="${path}" fill="none" stroke="${colour}" stroke-width="2"/>`;
const dot = (x: number, y: number, colour = POWER): string => `<circle cx="${x}" cy="${y}" r="4" fill="${colour}"/>`;
const text = (x: number, y: number, words: string, anchor = 'start'): string =>
  `<text x="${x}" y="${y + 4}" text-anchor="${anchor}">${words}</text>`;
const ground = (x: number, y: number): string => wire(`M${x} ${y}v10m-10 0h20m-16 5h12m-8 5h4`, GROUND);

function box(x: number, y: number, width: number, height: number, fill: string, ...titles: string[]): string {
  const lines = titles.map((title, at) =>
    text(x + width / 2, y + 40 + 17 * at, at ? title : `<tspan font-weight="bold">${title}</tspan>`, 'middle'),
  );
  return `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="6" fill="${fill}" stroke="${INK}"/>${lines.join('')}`;
}

const svg = (width: number, height: number, parts: string[]): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" font-family="sans-serif" font-size="13" fill="${INK}">\n<rect width="${width}" height="${height}" fill="#fff"/>\n${parts.join('\n')}\n</svg>\n`;

/** What is printed on each board: its 5 V input, its 3.3 V output, and what stands for the D of a pin's name. */
const PRINTED: Record<BoardName, { input: string; logic: string; port: string }> = {
  pico: { input: 'Bat', logic: '3.3', port: 'D' },
  wifi: { input: 'VUSB', logic: '3.3', port: 'D' },
  esp32: { input: '5V or VIN', logic: '3V3', port: 'GPIO' },
  rp2040: { input: 'VSYS', logic: '3V3 OUT', port: 'GP' },
};

export function boardDiagram(name: BoardName): string {
  const printed = PRINTED[name];
  const pins = Object.fromEntries(
    Object.entries(BOARDS[name].defaults).map(([role, pin]) => [role, pin.replace('D', printed.port)]),
  );
  const diode = `<path d="M282 78h16l-8 14zM282 92h16" fill="#fff" stroke="${INK}" stroke-width="2"/>${text(304, 86, 'Schottky diode')}`;

  const supply = [
    box(20, 25, 150, 85, '#fff8e1', '5 V supply', 'switched: see "Power"'),
    text(162, 40, '+', 'end'),
    wire(`M170 ${RAIL_Y}H880V110`, POWER),
    text(480, RAIL_Y - 14, '5 V', 'middle'),
    ground(95, 110),
  ];

  const board = [
    box(250, 110, 150, 420, '#e8f5e9', BOARDS[name].title),

    wire(`M290 ${RAIL_Y}V110`, POWER) + dot(290, RAIL_Y) + text(290, 122, printed.input, 'middle') + diode,
    ground(325, 530) + text(325, 518, 'GND', 'middle'),
  ];

  const buttons = BUTTONS.map((button, at) => {
    const y = 200 + 40 * at;
    const title = button[0].toUpperCase() + button.slice(1);
    return (
      wire(`M250 ${y}H180m-30 0H100m47 -8h36m-18 0v-7`) +
      dot(150, y, SIGNAL) +
      dot(180, y, SIGNAL) +
      dot(100, y, GROUND) +
      text(258, y, pins[button]) +
      text(88, y, title, 'end')
    );
  });

  const lines = GATES.map(({ role, input, output, signal }, at) => [
    pins[role],
    `${input} ${at + 1}A`,
    `${at + 1}Y ${output}`,
    signal,
  ]);
  const shifter = [
    box(540, 110, 130, 290, '#eceff1', '74AHCT125'),
    wire(`M605 ${RAIL_Y}V110`, POWER) + dot(605, RAIL_Y) + text(605, 122, '14 VCC', 'middle'),
    ground(605, 400) + text(605, 387, GROUNDED_PINS.join(', '), 'middle'),
    wire(`M505 ${RAIL_Y}v25m-12 0h24m-24 7h24m-12 0v10`, INK) +
      dot(505, RAIL_Y) +
      ground(505, 102) +
      text(488, 88, '100 nF', 'end'),
    box(790, 110, 170, 240, '#ffebee', 'Left strip', 'DIN end at the top'),
    box(790, 420, 170, 110, '#ffebee', 'Right strip', 'DIN end at the top'),
    ...lines.map(([pin, input, output, signal], at) => {
      const y = 200 + 50 * at;
      return (
        wire(`M400 ${y}H540M670 ${y}H790`) +
        text(392, y, pin, 'end') +
        text(547, y, input) +
        text(663, y, output, 'end') +
        text(798, y, signal)
      );
    }),
    text(880, 122, 'VCC', 'middle') + wire('M790 332h-30v10', GROUND) + ground(760, 342) + text(798, 332, 'GND'),
    wire('M880 350v70', INK) +
      text(872, 377, 'DOUT to DIN; CLK, CS,', 'end') +
      text(872, 394, 'VCC and GND alike', 'end'),
    wire(`M740 ${RAIL_Y}v25m-12 0h24m-24 7h24m-12 0v10`, INK) +
      dot(740, RAIL_Y) +
      ground(740, 102) +
      text(758, 76, '+') +
      text(758, 94, '470 µF'),
  ];

  const pullUp = [
    wire('M470 300v20m0 44v26H400', POWER),
    dot(470, 300, SIGNAL),
    `<rect x="463" y="320" width="14" height="44" fill="#fff" stroke="${INK}"/>`,
    text(483, 342, '10 kΩ'),
    text(392, 390, printed.logic, 'end'),
  ];

  const piezo = [
    wire('M400 470h40m44 0h46'),
    `<rect x="440" y="463" width="44" height="14" fill="#fff" stroke="${INK}"/><circle cx="554" cy="470" r="24" fill="#fff8e1" stroke="${INK}"/>`,
    text(392, 470, pins.piezo, 'end') +
      text(462, 450, '220 Ω', 'middle') +
      text(554, 470, 'piezo', 'middle') +
      ground(554, 494),
  ];

  const parts = [
    ...supply,
    ...board,
    wire('M100 200V520', GROUND),
    ground(100, 520),
    ...buttons,
    ...shifter,
    ...pullUp,
    ...piezo,
    text(490, 575, 'Every ground symbol is one wire.', 'middle'),
  ];
  return svg(980, 595, parts);
}

/** Four single modules in the default order, in the place of the two strips. */
export function squareDiagram(): string {
  const [left, top, size, pitch] = [190, 70, 150, 210];
  const grid = ledGrid({ ...DEFAULT_WIRING, layout: '16x16' });
  const modules = [0, 1]
    .flatMap((across) =>
      [0, 1].map((down) => ({
        x: left + pitch * across,
        y: top + pitch * down,
        chip: grid[8 * down][8 * across].chip,
      })),
    )
    .sort((a, b) => a.chip - b.chip);
  const parts = modules.flatMap(({ x, y, chip }, at) => {
    const [middle, next] = [x + size / 2, modules[at + 1]];
    const around = next && next.x !== x ? `v25H${x + (size + pitch) / 2}V${next.y - 25}H${next.x + size / 2}` : '';
    return [
      box(x, y, size, size, '#ffebee', `Module ${chip + 1}`),
      text(middle, y + 14, 'DIN', 'middle') + text(middle, y + size - 14, 'DOUT', 'middle'),
      next ? wire(`M${middle} ${y + size}${around}V${next.y}`) : '',
    ];
  });
  const feed = [
    box(20, 20, 130, 100, '#eceff1', '74AHCT125', 'as in the board', 'diagrams'),
    wire(`M150 45H${left + size / 2}V${top}`),
    text(290, 480, 'Each line is five wires: the data, and CLK, CS, VCC and GND to their like.', 'middle'),
    text(290, 498, 'Mount the modules edge to edge, all the same way up.', 'middle'),
  ];
  return svg(580, 520, [...parts, ...feed]);
}
