// How Espruino reads a pretokenised program: a byte for each of these words, in the order of its jslex.h.
export const FIRST_TOKEN = 138;
export const TOKENS =
  `== === != !== <= << <<= >= >> >>> >>= >>>= += -= ++ -- *= /= %= &= && |= || ^= => if else do while for break
  continue function return var let const this throw try catch finally true false null undefined new in instanceof switch
  case default delete typeof void debugger class extends super static of`.split(/\s+/);

/** These are followed by a length of one byte or two, and then by a string's bytes as they are. */
export const SHORT_STRING = 0xd1;
export const LONG_STRING = 0xd2;
