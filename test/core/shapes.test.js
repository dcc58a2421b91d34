import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { FIRST_MASKS, MASKS } from '../../firmware/core';
import { cellsIn, PIECE_NAMES, Well } from '../../sim/bot/model';
import { Player } from '../support/core';

function cornered(cells) {
  const [left, top] = [0, 1].map((axis) => Math.min(...cells.map((cell) => cell[axis])));
  return cells.map(([x, y]) => `${x - left},${y - top}`).sort();
}
const cellsOfMask = (mask) => cellsIn(mask.toString(2).padStart(16, '0').replaceAll('1', '#').match(/.{4}/g));

test.each(PIECE_NAMES)('each mask of %s is the one before it turned counter-clockwise', (name) => {
  const piece = PIECE_NAMES.indexOf(name);
  const masks = MASKS.slice(FIRST_MASKS[piece], FIRST_MASKS[piece + 1]);
  masks.forEach((mask, at) => {
    const turned = cellsOfMask(mask).map(([x, y]) => [y, -x]);
    expect(cornered(cellsOfMask(masks[(at + 1) % masks.length]))).toEqual(cornered(turned));
  });
});

test.each(PIECE_NAMES)('%s takes the four states of rotation about the centre of its box', (name) => {
  const well = new Well('modern', 10, 20);
  const player = new Player();
  player.place(name, 0, []);
  for (const turns of [0, 1, 2, 3, 0]) {
    expect(player.pieceCells().sort()).toEqual(well.cells({ ...well.entering(name), turns }).sort());
    player.tap('a');
  }
});

describe('kicks', () => {
  const [, ...blocks] = readFileSync(new URL('../fixtures/kicks.txt', import.meta.url), 'utf8')
    .trim()
    .split('\n\n');
  const kicks = blocks.flatMap((block) => {
    const [title, ...lines] = block.split('\n').map((line) => line.split(/ {2,}/));
    const [names, ...rows] = lines;
    return names.map((name, at) => ({ title: title[0], name, rows: rows.map((row) => row[at]) }));
  });

  test('there is a picture for every try of both tables', () => {
    expect(kicks).toHaveLength(2 * 8 * 5);
  });

  test.each(kicks)('$name from $title', ({ title, name, rows }) => {
    const [from, to] = title.split(' to ').map((state) => '0R2L'.indexOf(state));
    const marking = (marks) => rows.map((row) => row.replace(marks, '@').replace(/[ab]/g, '.'));
    const player = new Player();
    player.place(name[0], from, marking(/[ax]/g));
    player.tap(to === (from + 1) % 4 ? 'a' : 'b');
    expect(player.picture(rows.length)).toEqual(marking(/[bx]/g));
  });
});
