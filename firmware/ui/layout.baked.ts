import { LEFT, TOP } from '../core';

const { layout, playfield, underBanner } = BUILD;

export const WELL_WIDTH = layout.well.width;
export const WELL_HEIGHT = layout.well.height;
export const FLOOR = TOP + WELL_HEIGHT;

/** A cell of the well less these is an LED. */
export const HIDDEN_COLUMNS = LEFT - layout.well.x;
export const HIDDEN_ROWS = TOP - layout.well.y;
export const FIRST_SHOWN_ROW = playfield.y + HIDDEN_ROWS;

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
export const NEXT = widget('next');
export const HOLD = widget('hold');
export const HOLD_MARK = widget('holdMark');

/** A page has one line of text to a module. */
export const LINE_PITCH = 8;
export const LINE_SLOTS = layout.height / LINE_PITCH;
