// Names for files that must not replace another.

/** `name`, or the first of `name.2`, `name.3` and so on that is free. */
export function unusedName(name: string, isTaken: (name: string) => boolean): string {
  let candidate = name;
  for (let copy = 2; isTaken(candidate); copy++) candidate = `${name}.${copy}`;
  return candidate;
}

/** Puts the local date and time between `stem` and `ending`. */
export function datedName(stem: string, ending: string, isTaken: (name: string) => boolean): string {
  for (let ms = Date.now() - 60000 * new Date().getTimezoneOffset(); ; ms += 1000) {
    const name = `${stem}-${new Date(ms).toISOString().slice(0, 19).replace('T', '-').replaceAll(':', '')}${ending}`;
    if (!isTaken(name)) return name;
  }
}
