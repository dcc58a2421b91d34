import { isSquare, type LayoutName } from './layouts';

/** A corner or edge of one module, as the player sees it. */
export type Side = 'left' | 'right' | 'top' | 'bottom';

export interface ModuleType {
  /** The edge that register 1 lights. */
  firstRegister: Side;
  /** The end of that edge that bit 0 lights. */
  firstBit: Side;
}

/** The eight ways to wire 64 LEDs to a MAX7219. The unnamed four are the named ones upside down or mirrored. */
export const MODULES = {
  'fc-16': { firstRegister: 'left', firstBit: 'top' },
  parola: { firstRegister: 'left', firstBit: 'bottom' },
  icstation: { firstRegister: 'right', firstBit: 'bottom' },
  generic: { firstRegister: 'top', firstBit: 'right' },
  'right-top': { firstRegister: 'right', firstBit: 'top' },
  'top-left': { firstRegister: 'top', firstBit: 'left' },
  'bottom-left': { firstRegister: 'bottom', firstBit: 'left' },
  'bottom-right': { firstRegister: 'bottom', firstBit: 'right' },
} satisfies Record<string, ModuleType>;

export type ModuleName = keyof typeof MODULES;
export const MODULE_NAMES = Object.keys(MODULES) as ModuleName[];
export const CHAINS = ['top-down', 'bottom-up'] as const;
export const FIRST_STRIPS = ['left', 'right'] as const;
export const STRIP_ORDERS = ['parallel', 'serpentine'] as const;
export const CHAINED_BY = ['columns', 'rows'] as const;

/** How the LEDs hang on the chain. `module` and `chain` describe the strip that the board drives first. */
export interface Wiring {
  layout: LayoutName;
  module: ModuleName;
  chain: (typeof CHAINS)[number];
  firstStrip: (typeof FIRST_STRIPS)[number];
  /** In a serpentine the second strip is mounted upside down. */
  strips: (typeof STRIP_ORDERS)[number];
  /** On a square display a strip can be a row. `chain` and `firstStrip` name the first module's corner either way. */
  chainedBy: (typeof CHAINED_BY)[number];
}

export const DEFAULT_WIRING: Wiring = {
  layout: '16x32',
  module: 'fc-16',
  chain: 'top-down',
  firstStrip: 'left',
  strips: 'parallel',
  chainedBy: 'columns',
};

export function isChainedByRows({ layout, chainedBy }: Wiring): boolean {
  return chainedBy === 'rows' && isSquare(layout);
}
