// The docs' tables that follow from the hardware tables. Each replaces what stands between its marks.
import { BOARD_NAMES, BOARDS, LINK_ROLES, PIN_ROLES, usualLink, type BoardName } from '../../hardware/boards';
import { ESPRUINO_GUIDES } from '../../hardware/espruino-guides';
import { LAYOUT_NAMES, LAYOUTS } from '../../hardware/layouts';
import { maxIntensity, mostLitLeds, USB_MILLIAMPS } from '../../hardware/power';
import { MODULES } from '../../hardware/wiring';
import { priceOf, purchasesFor } from '../../hardware/pcb/parts-list';
import { RECIPE_NAMES, RECIPES } from '../../hardware/recipes';
import { outsideOf } from '../../hardware/case/components';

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
  parts: table(
    ['Part', 'How many', "Maker's number", 'On the board', 'About'],
    purchasesFor('aa').map(({ what, count, number, references, dollars }) => [
      what,
      count,
      number,
      references,
      `$${dollars.toFixed(2)}`,
    ]),
  ),
  recipes: table(
    ['`--recipe`', 'What it is', 'About', 'Its case, in mm'],
    RECIPE_NAMES.map((name) => [
      `\`${name}\``,
      RECIPES[name].title,
      `$${Math.round(priceOf(name))}`,
      outsideOf(name).map(Math.round).join(' by '),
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
    ['Layout', 'LEDs counted as lit', 'ESP32 on 500 mA', 'ESP32 on 800 mA', 'Other boards on 500 mA'],
    LAYOUT_NAMES.map((name) => {
      const brightest = (board: BoardName, milliamps: number): string =>
        `GLOW ${maxIntensity(board, name, milliamps) + 1}`;
      return [
        name,
        mostLitLeds(name),
        brightest('esp32', USB_MILLIAMPS),
        brightest('esp32', 800),
        brightest('pico', USB_MILLIAMPS),
      ];
    }),
  ),
};

export function withTables(markdown: string): string {
  return markdown.replace(
    /(<!-- table: (\w+) -->)[^]*?(<!-- end -->)/g,
    (_, start, name: string, end) => `${start}\n\n${TABLES[name]}\n\n${end}`,
  );
}
