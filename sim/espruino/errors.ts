// Describes an error that the firmware has thrown in the simulator, for the person who is changing it.

/** What stack traces call the program. */
export const PROGRAM_NAME = 'brickfall-program';
/** `new Function` puts these before its code. */
const LINES_BEFORE = 2;

/** `places` has the source's file and line for each line of the program. */
export function describeError(error: unknown, places: string[] = []): string {
  const [, line] = new RegExp(`${PROGRAM_NAME}:(\\d+)`).exec((error as Error | undefined)?.stack ?? '') ?? [];
  const place = places[Number(line) - LINES_BEFORE - 1];
  const mayBeMissing = /is not defined|Can't find variable|is not a function|Module .* not found/.test(String(error));
  const cure =
    '\nIf Espruino has that, add it to the simulator in sim/espruino/ (pins.ts or fake-board.ts), and to firmware/espruino.d.ts.';
  return `${String(error)}${place ? `, at ${place}` : ''}${mayBeMissing ? cure : ''}`;
}
