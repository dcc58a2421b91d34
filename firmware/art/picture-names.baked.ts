import { NAMES } from './sheets';

/** A picture is identified by its index. */
export type Picture = number;
export const Picture = Object.fromEntries(NAMES.map((name, at) => [name, at])) as Record<(typeof NAMES)[0], Picture>;
