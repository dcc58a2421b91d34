/** The only shape data in the project. A mask is a 4x4 box, bit 15 at the top left, row by row. */
export const MASKS = [
  3168, 1224, 1728, 2244, 3712, 2188, 736, 3140, 2272, 1100, 3616, 3208, 1248, 1220, 228, 2248, 3840, 17476, 3264,
];

/** Where Z, S, L, J, T, I and O start in `MASKS`. The next mask is the same piece turned counter-clockwise. */
export const FIRST_MASKS = [0, 2, 4, 8, 12, 16, 18];
