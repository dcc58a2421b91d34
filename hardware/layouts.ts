/** A rectangle, measured in LEDs from the display's top left corner. */
export interface Rectangle {
  x: number;
  y: number;
  width: number;
  height: number;
}

export type WidgetName = 'score' | 'level' | 'progress' | 'gauge' | 'waiting' | 'next' | 'hold' | 'holdMark' | 'banner';

export interface Layout {
  /** The display, in LEDs. */
  width: number;
  height: number;
  /** One LED a cell. Pieces enter in the two rows above it, where the display has them. */
  well: Rectangle;
  /** widgets.ts has the sizes that each can take. Only the banner may overlap others, and never the progress bar. */
  widgets: Partial<Record<WidgetName, Rectangle>>;
  parts: string;
}

const at = (x: number, y: number, width: number, height: number): Rectangle => ({ x, y, width, height });

const layouts = {
  '16x32': {
    width: 16,
    height: 32,
    well: at(0, 12, 10, 20),
    widgets: {
      score: at(0, 0, 16, 5),
      banner: at(0, 0, 16, 5),
      level: at(0, 6, 16, 2),
      progress: at(0, 8, 16, 1),
      gauge: at(10, 10, 1, 22),
      waiting: at(11, 20, 1, 12),
      next: at(12, 11, 4, 10),
      holdMark: at(12, 26, 4, 1),
      hold: at(12, 28, 4, 2),
    },
    parts: 'two 4-in-1 strips, side by side',
  },
  '16x16': {
    width: 16,
    height: 16,
    well: at(0, 0, 10, 16),
    widgets: {
      gauge: at(10, 0, 1, 16),
      waiting: at(11, 4, 1, 12),
      next: at(12, 0, 4, 6),
      progress: at(12, 9, 4, 1),
      holdMark: at(12, 12, 4, 1),
      hold: at(12, 14, 4, 2),
    },
    parts: 'four single modules in a square',
  },
  '8x32': {
    width: 8,
    height: 32,
    well: at(0, 12, 8, 20),
    widgets: {
      banner: at(0, 0, 8, 5),
      hold: at(4, 0, 4, 2),
      gauge: at(0, 4, 8, 1),
      next: at(2, 6, 4, 2),
      waiting: at(0, 8, 8, 1),
      progress: at(0, 9, 8, 1),
    },
    parts: 'one 4-in-1 strip',
  },
  '8x16': { width: 8, height: 16, well: at(0, 0, 8, 16), widgets: {}, parts: 'two modules' },
  '8x8': { width: 8, height: 8, well: at(0, 0, 8, 8), widgets: {}, parts: 'one module' },
} satisfies Record<string, Layout>;

export type LayoutName = keyof typeof layouts;
export const LAYOUTS: Record<LayoutName, Layout> = layouts;
export const LAYOUT_NAMES = Object.keys(LAYOUTS) as LayoutName[];

export function chipCount(name: LayoutName): number {
  return (LAYOUTS[name].width * LAYOUTS[name].height) / 64;
}

/** Whether the display is square and has more than one module. */
export function isSquare(name: LayoutName): boolean {
  return chipCount(name) > 1 && LAYOUTS[name].width === LAYOUTS[name].height;
}
