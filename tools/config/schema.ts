import { z } from 'zod';
import { BOARD_NAMES, BOARDS, isOptional, LINK_ROLES, PIN_ROLES, usualLink } from '../../hardware/boards';
import { DEFAULT_BOARD, LEVELS } from '../../hardware/config';
import { LAYOUT_NAMES } from '../../hardware/layouts';
import { USB_MILLIAMPS } from '../../hardware/power';
import { CHAINED_BY, CHAINS, DEFAULT_WIRING, FIRST_STRIPS, MODULE_NAMES, STRIP_ORDERS } from '../../hardware/wiring';

/** `FC-16`, `fc16` and `Fc_16` are one name. */
const essence = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, '');
const spelling = (names: readonly string[], typed: string): string =>
  names.find((name) => essence(name) === essence(typed)) ?? typed;

export function oneOf<const Name extends string>(names: readonly Name[]) {
  return z.preprocess(
    (value) => (typeof value === 'string' ? spelling(names, value) : value),
    z.enum(names, { error: ({ input }) => `${JSON.stringify(input)} is not one of ${names.join(', ')}` }),
  );
}

function objectOf<Shape extends z.ZodRawShape>(shape: Shape) {
  const keys = Object.keys(shape);
  return z.preprocess(
    (value, context) => {
      if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
      const entries = Object.entries(value).map(([key, item]) => [spelling(keys, key), item] as const);
      for (const [key] of entries.filter(([key], at) => entries.findIndex(([other]) => other === key) < at)) {
        context.addIssue({ code: 'custom', path: [key], message: 'is given twice' });
      }
      return Object.fromEntries(entries);
    },
    z.strictObject(shape, {
      error: (issue) =>
        issue.code === 'unrecognized_keys'
          ? `unknown key ${issue.keys.map((key) => JSON.stringify(key)).join(', ')}. The keys are ${keys.join(', ')}`
          : 'must be an object, in { }',
    }),
  );
}

/** Boards are printed with GP18 or GPIO18 where Espruino says D18. Whether the board has the pin is checked later. */
export const pinName = (value: unknown): unknown => {
  if (typeof value !== 'string' && typeof value !== 'number') return value;
  const name = `${value}`.trim().toUpperCase();
  return name === 'NONE' ? null : name.replace(/^(GPIO|GP|IO)?(?=\d+$)/, 'D');
};

const pins = Object.fromEntries(
  PIN_ROLES.map((role) => {
    const examples = [...new Set(BOARD_NAMES.map((board) => BOARDS[board].defaults[role]))];
    const name = z.string(
      `must be the name of a pin, such as "${examples[0]}"${isOptional(role) ? ', or null' : ', as this part cannot be left out'}`,
    );
    const description = isOptional(role) ? 'A pin, or null if the part is not fitted.' : 'A pin.';
    return [
      role,
      z
        .preprocess(pinName, isOptional(role) ? name.nullable() : name)
        .meta({ description, examples })
        .optional(),
    ];
  }),
);

const linkPins = Object.fromEntries(
  LINK_ROLES.map((role) => {
    const examples = [...new Set(BOARD_NAMES.map((board) => usualLink(board)[role]))];
    const name = z.string(`must be the name of a pin, such as "${examples[0]}", or null`).nullable();
    const description = 'A pin of the link socket, or null if there is none.';
    return [role, z.preprocess(pinName, name).meta({ description, examples, default: null }).optional()];
  }),
);

const setting = <Type extends z.ZodType>(type: Type, fallback: unknown, description: string) =>
  type.meta({ description, default: fallback }).optional();

export const CONFIG_SCHEMA = objectOf({
  $schema: z.string().optional(),
  board: setting(oneOf(BOARD_NAMES), DEFAULT_BOARD, 'The microcontroller board.'),
  layout: setting(oneOf(LAYOUT_NAMES), DEFAULT_WIRING.layout, 'The display, in LEDs across and down.'),
  module: setting(oneOf(MODULE_NAMES), DEFAULT_WIRING.module, 'How the LEDs of a module are wired to its chip.'),
  chain: setting(oneOf(CHAINS), DEFAULT_WIRING.chain, 'Which way data runs through the first strip.'),
  firstStrip: setting(oneOf(FIRST_STRIPS), DEFAULT_WIRING.firstStrip, 'Of two strips, the one wired to the board.'),
  strips: setting(oneOf(STRIP_ORDERS), DEFAULT_WIRING.strips, 'In a serpentine the second strip is upside down.'),
  chainedBy: setting(oneOf(CHAINED_BY), DEFAULT_WIRING.chainedBy, 'On 16x16, whether a strip is a column or a row.'),
  pins: objectOf({ ...pins, ...linkPins }).optional(),
  pressedLevel: setting(
    oneOf(LEVELS),
    'low',
    'What a button gives while pressed: low for a switch to GND, high for a touch pad.',
  ),
  supplyMilliamps: setting(
    z.number('must be a number of milliamps, such as 500').positive('must be above 0'),
    USB_MILLIAMPS,
    'What the supply can give. It limits the brightness.',
  ),
});

export function jsonSchema(): object {
  return { title: 'brickfall.json', ...z.toJSONSchema(CONFIG_SCHEMA, { target: 'draft-7' }) };
}
