// Helpers for the baked modules, which run on the computer during the build.

/**
 * Turns a table into a function of the row's index. On the board the rows stay in flash, and take RAM only while in
 * use.
 */
export function inFlash<Row>(rows: Row[]): (place: number) => Row {
  return Object.assign((place: number) => rows[place], { rows });
}

/** Fails the build. It names the file and line at which the source has the text `near`. */
export function refuse(fault: string, near: string): never {
  throw Object.assign(new Error(fault), { near });
}
