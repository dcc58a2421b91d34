import { printable } from './stored/text';

/** A line may hold text from a file or a board. */
export const say = (line: string): void => console.log(printable(line));
export const warn = (line: string): void => console.error(printable(line));
