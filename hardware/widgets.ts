// The rectangle that each widget needs. From that follows whether a layout can work, and how much of it can be lit.
import type { Layout, Rectangle, WidgetName } from './layouts';

interface Widget {
  needs: string;
  fits(place: Rectangle): boolean;
  mostLit(place: Rectangle): number;
}

const ENTRY_ROWS = 2;
/** No letter lights more than this fraction of its box, counting the gap after it. */
const TEXT_SHARE = 0.7;

const area = ({ width, height }: Rectangle): number => width * height;
const sized = (width: number, height: number, mostLit: number): Widget => ({
  needs: `${width}x${height}`,
  fits: (place) => place.width === width && place.height === height,
  mostLit: () => mostLit,
});
const text = (leastWidth: number): Widget => ({
  needs: `5 high and at least ${leastWidth} wide`,
  fits: ({ width, height }) => width >= leastWidth && height === 5,
  mostLit: (place) => Math.ceil(TEXT_SHARE * area(place)),
});

const bar: Widget = {
  needs: '1 wide or 1 high',
  fits: ({ width, height }) => width === 1 || height === 1,
  mostLit: area,
};

const WIDGETS: Record<WidgetName, Widget> = {
  score: text(16),
  banner: text(8),
  level: { needs: '1 or 2 high', fits: ({ height }) => height <= 2, mostLit: area },
  progress: { needs: '1 high', fits: ({ height }) => height === 1, mostLit: area },
  gauge: bar,
  // Each row of a stack has a gap, which the ceiling counts as lit.
  waiting: { ...bar, mostLit: () => 0 },
  next: {
    needs: '4 wide and 2, 6 or 10 high',
    fits: ({ width, height }) => width === 4 && [2, 6, 10].includes(height),
    mostLit: ({ height }) => height + 2,
  },
  hold: sized(4, 2, 4),
  holdMark: sized(4, 1, 2),
};

const widgetsOf = (layout: Layout) => Object.entries(layout.widgets) as [WidgetName, Rectangle][];

const overlap = (a: Rectangle, b: Rectangle): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

/** The well with its entry rows. */
export function playfieldOf({ well }: Layout): Rectangle {
  const entryRows = Math.min(ENTRY_ROWS, well.y);
  return { ...well, y: well.y - entryRows, height: well.height + entryRows };
}

export function underBanner(layout: Layout): WidgetName[] {
  const { banner } = layout.widgets;
  return widgetsOf(layout).flatMap(([name, place]) =>
    banner && name !== 'banner' && overlap(place, banner) ? name : [],
  );
}

/** A ceiling on the LEDs lit at once. It counts the well as solid, which no game reaches. */
export function fullestScreen(layout: Layout): number {
  const lit = (isCounted: (name: WidgetName) => boolean): number =>
    widgetsOf(layout).reduce((sum, [name, place]) => sum + (isCounted(name) ? WIDGETS[name].mostLit(place) : 0), 0);
  const hidden = underBanner(layout);
  return (
    area(playfieldOf(layout)) +
    Math.max(
      lit((name) => name !== 'banner'),
      lit((name) => !hidden.includes(name)),
    )
  );
}

/** Returns the reason why the layout cannot work, or undefined if it can. */
export function layoutFault(layout: Layout): string | undefined {
  const { width, height, well } = layout;
  if (![8, 16].includes(width) || ![8, 16, 24, 32].includes(height)) {
    return 'the display must be 8 or 16 wide, and 8, 16, 24 or 32 high';
  }
  // A row of 16 bits also holds the walls, and a save has room for 20 rows.
  if (well.width < 6 || well.width > 12 || well.height < 8 || well.height > 20) {
    return 'the well must be 6 to 12 wide, and 8 to 20 high';
  }
  for (const [name, place] of [['well', well] as const, ...widgetsOf(layout)]) {
    const isInside = place.x >= 0 && place.y >= 0 && place.x + place.width <= width && place.y + place.height <= height;
    if (!isInside || !Object.values(place).every(Number.isInteger) || place.width < 1 || place.height < 1) {
      return `${name} must lie on whole LEDs of the display`;
    }
    if (name === 'well') continue;
    if (!(name in WIDGETS)) return `${name} is none of the widgets: ${Object.keys(WIDGETS).join(', ')}`;
    if (!WIDGETS[name].fits(place)) return `${name} must be ${WIDGETS[name].needs}`;
    if (overlap(place, playfieldOf(layout))) return `${name} overlaps the well or its entry rows`;
    const rival = widgetsOf(layout).find(([other, its]) => ![name, 'banner'].includes(other) && overlap(place, its));
    if (rival && name !== 'banner') return `${name} overlaps ${rival[0]}`;
  }
  return underBanner(layout).includes('progress') ? 'banner would hide progress' : undefined;
}
