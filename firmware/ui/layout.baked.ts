import { FLOOR } from '../core/size.baked';
import { WELL_TOP_Y } from '../drivers/display.baked';

const { width, height } = BUILD.layout;

/** A row of the well less this is a row of the display. */
export const HIDDEN_ROWS = FLOOR - height;

/** 16x32: the score above the well, and a panel beside it. */
export const HAS_PANEL = width > 8;
/** 16x32 and 8x32: there is room around the well. */
export const HAS_HUD = height > 16;

export const FIRST_SHOWN_ROW = WELL_TOP_Y + HIDDEN_ROWS;

/** A page has one line of text to a module. */
export const LINE_PITCH = 8;
export const LINE_SLOTS = height / LINE_PITCH;
