// Where this layout has each widget.
const { layout, underBanner } = BUILD;

function widget(name: keyof typeof layout.widgets) {
  const { x = 0, y = 0, width = 0, height = 0 } = layout.widgets[name] ?? {};
  const [right, bottom] = [x + width - 1, y + height - 1];
  return { exists: width > 0, isUnderBanner: underBanner.includes(name), x, y, width, height, right, bottom };
}

export const SCORE = widget('score');
export const BANNER = widget('banner');
export const LEVEL = widget('level');
export const PROGRESS = widget('progress');
export const GAUGE = widget('gauge');
export const WAITING = widget('waiting');
export const NEXT = widget('next');
export const HOLD = widget('hold');
export const HOLD_MARK = widget('holdMark');

/** The countdown's digit stands in the banner, or else in a clearing below the piece. */
const digit = { x: layout.well.x + ((layout.well.width - 3) >> 1), y: layout.well.y + 3 };
export const COUNT = BANNER.exists
  ? { ...BANNER, textX: BANNER.x + ((BANNER.width - 3) >> 1), textY: BANNER.y }
  : {
      x: digit.x - 1,
      y: digit.y - 1,
      right: digit.x + 3,
      bottom: Math.min(digit.y + 5, layout.height - 1),
      textX: digit.x,
      textY: digit.y,
    };
