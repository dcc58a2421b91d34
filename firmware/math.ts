// Espruino looks a built-in up last, and `Math.min` is two look-ups. A variable is several times quicker.
export const min = Math.min;
export const max = Math.max;
export const ceil = Math.ceil;

/** A deadline that never comes, in seconds or milliseconds. */
export const NEVER = 1e12;
