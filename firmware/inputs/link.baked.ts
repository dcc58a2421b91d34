/** The well's width and height, in one byte. */
export const WELL_BYTE = 32 * (BUILD.layout.well.width - 6) + BUILD.layout.well.height;
