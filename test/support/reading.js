import { GLYPHS } from '../../firmware/art/glyphs';

const columnsOf = (rows) => [...rows[0]].map((_, x) => rows.map((row) => row[x]).join(''));

/** Whether the words pass through the five rows from `y` within `ms`, standing or scrolling. */
export function reads(handheld, y, words, ms = 12000) {
  const wanted = [...words]
    .flatMap((character) => [...columnsOf(GLYPHS[character]), '.....'])
    .slice(0, -1)
    .join();
  const band = () =>
    columnsOf(
      handheld
        .picture()
        .split('\n')
        .slice(y, y + 5),
    );
  let [seen, before] = [band(), band()];
  const isRead = () => {
    const now = band();
    if (now.join() !== before.join()) {
      const hasScrolled = now.slice(0, -1).join() === before.slice(1).join();
      seen = hasScrolled ? [...seen, now.at(-1)] : now;
    }
    before = now;
    return seen.join().includes(wanted);
  };
  return isRead() || handheld.run(ms, isRead);
}

/** The lines of text on a page of 16x32, as far as they are in the font and stand whole on the display. */
export function linesOn(handheld) {
  const rows = handheld.picture().split('\n');
  const letterFor = (columns) =>
    Object.keys(GLYPHS).find((letter) => columnsOf(GLYPHS[letter]).join() === columns) ?? '~';
  return [11, 17, 23]
    .map((y) =>
      columnsOf(rows.slice(y, y + 5))
        .join()
        .split(/,?\.{5},?/)
        .filter(Boolean)
        .map(letterFor)
        .join(''),
    )
    .join(' ')
    .trim();
}

/** Presses Down until the page with this word is up. */
export function turnTo(handheld, word) {
  for (let turns = 0; !handheld.board.evaluate('global.brickfallService().shownText').startsWith(word); turns++) {
    if (turns > 40) throw new Error(`there is no page ${word}`);
    handheld.tap('down');
  }
}
