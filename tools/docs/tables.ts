// The docs' tables that follow from the hardware tables. Each replaces what stands between its marks.
import { BOARD_NAMES, BOARDS, LINK_ROLES, PIN_ROLES, usualLink } from '../../hardware/boards';
import { ESPRUINO_GUIDES } from '../../hardware/espruino-guides';
import { chipCount, LAYOUT_NAMES, LAYOUTS } from '../../hardware/layouts';
import { maxIntensity, mostLitLeds, peakMilliamps, USB_MILLIAMPS } from '../../hardware/power';
import { MODULES } from '../../hardware/wiring';
import { RECIPES } from '../../hardware/perfboard';
import { stepRows } from './perfboard';

const table = (titles: string[], rows: (string | number)[][]): string =>
  [titles, titles.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');

const PARTS: Record<string, string> = { sck: 'matrix CLK', mosi: 'matrix DIN', cs: 'matrix CS' };

const PIN_TITLES = ['Key in `pins`', ...BOARD_NAMES.map((name) => `${BOARDS[name].title} (\`${name}\`)`)];

const TABLES: Record<string, string> = {
  espruino: [...new Set(Object.values(ESPRUINO_GUIDES))]
    .map((guide) => {
      const boards = BOARD_NAMES.filter((name) => ESPRUINO_GUIDES[name] === guide).map((name) => BOARDS[name].title);
      const steps = guide.steps.map((step) => `- ${step}`).join('\n');
      return `**${boards.join(' and ')}**, after [Espruino's instructions](${guide.link}):\n\n${steps}`;
    })
    .join('\n\n'),
  ...Object.fromEntries(
    RECIPES.map((board) => [
      `steps_${board}`,
      table(['Step', 'Fit (first hole)', 'Wires, from hole to hole', 'Then check'], stepRows(board)),
    ]),
  ),
  link: table(
    PIN_TITLES,
    LINK_ROLES.map((role) => [`\`${role}\``, ...BOARD_NAMES.map((name) => usualLink(name)[role])]),
  ),
  pins: table(
    PIN_TITLES,
    PIN_ROLES.map((role) => [
      `\`${role}\`${PARTS[role] ? ` (${PARTS[role]})` : ''}`,
      ...BOARD_NAMES.map((name) => BOARDS[name].defaults[role]),
    ]),
  ),
  layouts: table(
    ['`layout`', 'Parts', 'Well'],
    LAYOUT_NAMES.map((name) => [
      `\`${name}\``,
      LAYOUTS[name].parts,
      `${LAYOUTS[name].well.width}x${LAYOUTS[name].well.height}`,
    ]),
  ),
  modules: table(
    ['`module`', 'Its first line of LEDs is along the', 'That line starts at the'],
    Object.entries(MODULES).map(([name, { firstRegister, firstBit }]) => [`\`${name}\``, firstRegister, firstBit]),
  ),
  power: table(
    ['Layout', 'Chips', 'LEDs counted as lit', 'Brightest on 500 mA', 'Draws at most', 'For all 16 steps'],
    LAYOUT_NAMES.map((name) => {
      const intensity = maxIntensity('pico', name, USB_MILLIAMPS);
      const [atMost, forAll] = [intensity, 15].map((level) => `${Math.ceil(peakMilliamps('pico', name, level))} mA`);
      return [name, chipCount(name), mostLitLeds(name), `GLOW ${intensity + 1}`, atMost, forAll];
    }),
  ),
};

export function withTables(markdown: string): string {
  return markdown.replace(
    /(<!-- table: (\w+) -->)[^]*?(<!-- end -->)/g,
    (_, start, name: string, end) => `${start}\n\n${TABLES[name]}\n\n${end}`,
  );
}
