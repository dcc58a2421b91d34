// prettier-ignore
const SHEETS: Record<string, string[]> = {
  '0123456789': [
    '### .#. ### ### #.# ### ### ### ### ###',
    '#.# ##. ..# ..# #.# #.. #.. ..# #.# #.#',
    '#.# .#. ### .## ### ### ### ..# ### ###',
    '#.# .#. #.. ..# ..# ..# #.# .#. #.# ..#',
    '### ### ### ### ..# ### ### .#. ### ###',
  ],
  ABCDEFGHIJKLM: [
    '.#. ##. .## ##. ### ### .## #.# # ..# #.# #.. #..#',
    '#.# #.# #.. #.# #.. #.. #.. #.# # ..# #.# #.. ####',
    '### ##. #.. #.# ##. ##. #.# ### # ..# ##. #.. ####',
    '#.# #.# #.. #.# #.. #.. #.# #.# # #.# #.# #.. #..#',
    '#.# ##. .## ##. ### #.. .## #.# # .#. #.# ### #..#',
  ],
  NOPQRSTUVWXYZ: [
    '#..# .#. ##. .#. ##. .## ### #.# #.# #..# #.# #.# ###',
    '##.# #.# #.# #.# #.# #.. .#. #.# #.# #..# #.# #.# ..#',
    '#.## #.# ##. #.# ##. .#. .#. #.# #.# #### .#. .#. .#.',
    '#..# #.# #.. ### #.# ..# .#. #.# #.# #### #.# .#. #..',
    '#..# .#. #.. .## #.# ##. .#. ### .#. #..# #.# .#. ###',
  ],
  ' -.:?()%': [
    '. .. . . ## .# #. #.#',
    '. .. . # .# #. .# ..#',
    '. ## . . #. #. .# .#.',
    '. .. . # .. #. .# #..',
    '. .. # . #. .# #. #.#',
  ],
};

/** The rows of each character, without the gap that follows it. */
export const GLYPHS: Record<string, string[]> = Object.fromEntries(
  Object.entries(SHEETS).flatMap(([characters, rows]) =>
    [...characters].map((character, index) => [character, rows.map((row) => row.split(' ')[index])]),
  ),
);

/** Returns the reason why a word does not fit on one line of the large display, or undefined if it fits. */
export function wordFault(word: string): string | undefined {
  const width = [...word].reduce((sum, letter) => sum + GLYPHS[letter]?.[0].length + 1, -1);
  if (!(width > 0 && width <= 16)) return `must fit 16 LEDs, which is about four of: ${Object.keys(GLYPHS).join('')}`;
}
