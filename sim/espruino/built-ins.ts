// Takes from the simulated program whatever the host's JavaScript has and Espruino lacks.
import { MEMBERS, STATICS } from '../../hardware/espruino-built-ins';

/** The program reads a doubtful member, such as `at`, from what this function makes of its object. */
export const AS_ON_ESPRUINO = '$asOnEspruino';

const OWNERS = { Array, String, Number, Object };
const MISSING_GLOBALS = 'Map Set WeakMap WeakSet Symbol BigInt Proxy Reflect Intl RangeError encodeURI decodeURI'.split(
  ' ',
);

const lacking = (owner: object, present: string[]): string[] =>
  Object.getOwnPropertyNames(owner).filter(
    (name) => !present.includes(name) && !/^(constructor|prototype|name|length|__.*)$/.test(name),
  );

const LACKING = new Map<unknown, string[]>(
  Object.entries(OWNERS).flatMap(([name, owner]): [unknown, string[]][] => [
    [owner, lacking(owner, STATICS[name])],
    [owner.prototype, lacking(owner.prototype, MEMBERS[name])],
  ]),
);

export const DOUBTFUL_MEMBERS = new Set([...LACKING.values()].flat());

function asOnEspruino(value: unknown, member: string): unknown {
  if (value === undefined || value === null) return value;
  const isLacking = (LACKING.get(value) ?? LACKING.get(Object.getPrototypeOf(value)))?.includes(member);
  return isLacking && (LACKING.has(value) || !Object.hasOwn(Object(value), member)) ? {} : value;
}

export function builtInGlobals(): Record<string, unknown> {
  return {
    ...Object.fromEntries(MISSING_GLOBALS.map((name) => [name, undefined])),
    [AS_ON_ESPRUINO]: asOnEspruino,
    Math: {
      ...Object.fromEntries(STATICS.Math.map((name) => [name, Math[name as keyof Math]])),
      // Espruino rounds a half away from zero.
      round: (value: number) => Math.sign(value) * Math.round(Math.abs(value)),
    },
  };
}
