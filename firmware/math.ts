// Espruino looks built-ins up last, and `Math.min` takes two look-ups. A global variable is several times quicker.
export const min = Math.min;
export const max = Math.max;
export const ceil = Math.ceil;

/** A deadline in milliseconds that never comes: 23 days of play. As a 32-bit integer it is quick to compare. */
export const NEVER = 2000000000;
