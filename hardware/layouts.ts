export interface Layout {
  /** The display, in LEDs. */
  width: number;
  height: number;
  /** The well, in cells. It stands in the display's bottom left corner. */
  well: { width: number; height: number };
  parts: string;
}

export const LAYOUTS = {
  '16x32': { width: 16, height: 32, well: { width: 10, height: 20 }, parts: 'two 4-in-1 strips, side by side' },
  '8x32': { width: 8, height: 32, well: { width: 8, height: 20 }, parts: 'one 4-in-1 strip' },
  '8x16': { width: 8, height: 16, well: { width: 8, height: 16 }, parts: 'two modules' },
  '8x8': { width: 8, height: 8, well: { width: 8, height: 8 }, parts: 'one module' },
} satisfies Record<string, Layout>;

export type LayoutName = keyof typeof LAYOUTS;
export const LAYOUT_NAMES = Object.keys(LAYOUTS) as LayoutName[];

export function chipCount(name: LayoutName): number {
  return (LAYOUTS[name].width * LAYOUTS[name].height) / 64;
}
