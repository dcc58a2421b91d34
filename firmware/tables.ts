// For the modules that run on the computer, during the build.

/** A table as a function of the row's place. On the board its rows stay in flash, and each is made when it is asked for. */
export function inFlash<Row>(rows: Row[]): (place: number) => Row {
  return Object.assign((place: number) => rows[place], { rows });
}

/** Fails the build. It names the file and line at which the source has the text `near`. */
export function refuse(fault: string, near: string): never {
  throw Object.assign(new Error(fault), { near });
}
