// The perfboard from above and from below, and its steps as a table.
import { COLUMNS, holeOf, partsOf, PITCH_MM, ROWS, stepsOf, type Hole, type Recipe } from '../../hardware/perfboard';

const [PITCH, MARGIN] = [15, 70];
const VIEW_WIDTH = PITCH * COLUMNS + 2 * MARGIN - 30;
const STEP_COLOURS = ['#c62828', '#1565c0', '#6a1b9a', '#2e7d32', '#ef6c00', '#00838f'];
/** Where the layout's name for a pin is not what is printed beside it. */
const PRINTED: Record<Recipe, Record<string, string>> = {
  esp32: { '5V': 'VIN', gnd: 'GND' },
  pico: { '5V': 'Bat', '3V3': '3.3' },
};

const text = (x: number, y: number, words: string | number, more = ''): string =>
  `<text x="${x}" y="${y + 3}" ${more}>${words}</text>`;

function view(board: Recipe, isBelow: boolean): string {
  const at = ([column, row]: Hole): Hole => [
    MARGIN + PITCH * (isBelow ? COLUMNS - column : column - 1),
    70 + PITCH * (ROWS - row),
  ];
  const [left, top] = [MARGIN - PITCH, 70 - PITCH];
  const marks = (count: number): number[] =>
    Array.from({ length: count }, (_, index) => index + 1).filter((number) => number % 2);
  const drawn = [
    text(VIEW_WIDTH / 2, 18, isBelow ? 'From below: the wires' : 'From above: the parts', 'font-size="18"'),
    `<rect x="${left}" y="${top}" width="${PITCH * (COLUMNS + 1)}" height="${PITCH * (ROWS + 1)}" rx="6" fill="#f1f6ee" stroke="#222"/>`,
    `<path d="${Array.from({ length: ROWS }, (_, row) => `M${MARGIN} ${70 + PITCH * row}h${PITCH * COLUMNS - 1}`).join('')}" stroke="#bbb" stroke-width="4" stroke-linecap="round" stroke-dasharray="0 ${PITCH}"/>`,
    ...marks(COLUMNS).map((column) => text(at([column, 0])[0], top - 9, column)),
    ...marks(ROWS).map((row) => text(left + PITCH * (COLUMNS + 1) + 11, at([0, row])[1], row)),
  ];
  const labels = [];
  for (const [name, { title, legs, middle, size }] of Object.entries(partsOf(board))) {
    const [[x, y], [width, length]] = [at(middle), size.map((mm) => Math.round((mm * PITCH) / PITCH_MM))];
    const look = isBelow ? 'fill="none" stroke="#bbb"' : 'fill="#fff" fill-opacity=".85" stroke="#222"';
    drawn.push(
      `<rect x="${(x - width / 2).toFixed()}" y="${(y - length / 2).toFixed()}" width="${width}" height="${length}" rx="4" ${look}/>`,
    );
    if (!isBelow)
      labels.push(text(Math.round(x), width < 50 ? y - length / 2 - 7 : y, title, 'font-weight="bold" font-size="11"'));
    for (const [leg, hole] of Object.entries(legs)) {
      const [legX, legY] = at(hole);
      labels.push(`<circle cx="${legX}" cy="${legY}" r="3.5"/>`);
      const word = (name === 'board' && PRINTED[board][leg]) || leg;
      const outwards = legY < y ? -1 : 1;
      if (name === 'board')
        labels.push(text(0, 0, word, `transform="translate(${legX} ${legY + 20 * outwards})rotate(-90)"`));
      else if (name === 'shifter') labels.push(text(legX, legY + 11 * outwards, word));
      else if (!/\d$/.test(leg)) labels.push(text(legX + (isBelow ? -1 : 1) * (6 + 4 * word.length), legY, word));
    }
  }
  const wires = stepsOf(board).flatMap(({ wires }, step) =>
    wires.map((ends) => {
      const [[x, y], [toX, toY]] = ends.map((terminal) => at(holeOf(board, terminal)));
      // A slight bow shows that a wire only passes the holes on its way.
      const bow = [(x + toX) / 2 + (toY - y) / 9, (y + toY) / 2 - (toX - x) / 9].map(Math.round);
      return `<path d="M${x} ${y}Q${bow.join(' ')} ${toX} ${toY}" fill="none" stroke="${STEP_COLOURS[step]}" stroke-width="2"/>`;
    }),
  );
  return [...drawn, ...(isBelow ? wires : []), ...labels].join('\n');
}

export function perfboardDrawing(board: Recipe): string {
  const height = PITCH * ROWS + 115;
  const key = stepsOf(board).map(({ title }, step) =>
    text(110 + 200 * step, height - 18, `${step + 1}. ${title}`, `fill="${STEP_COLOURS[step]}" font-size="14"`),
  );
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${2 * VIEW_WIDTH} ${height}" font-family="sans-serif" font-size="9" text-anchor="middle" fill="#222">
<rect width="100%" height="100%" fill="#fff"/>
${view(board, false)}
<g transform="translate(${VIEW_WIDTH})">${view(board, true)}</g>
${key.join('\n')}
</svg>
`;
}

export function stepRows(board: Recipe): string[][] {
  const parts = partsOf(board);
  return stepsOf(board).map(({ title, parts: names, wires, check }, step) => [
    `${step + 1}. ${title}`,
    names.map((name) => `${parts[name].title} (${Object.values(parts[name].legs)[0]})`).join(', '),
    wires.map((ends) => ends.map((terminal) => holeOf(board, terminal)).join('–')).join('; '),
    check,
  ]);
}
