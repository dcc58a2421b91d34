// The form in which a program is stored on a board. It is tokenised, so that it runs more quickly and its tables are
// read straight from flash.
import { isOlder, TESTED_ESPRUINO } from '../../hardware/espruino-versions';
import { nodesIn, parseWithTokens } from '../stored/script';
import { tokenise } from '../espruino-tools/tokenise';

/** The program's tokens as they are to be tokenised, each with its offset in `code`. */
function tokensFor(code: string, version: string): { start: number; text: string }[] {
  const { program, tokens } = parseWithTokens(code);
  const dropped = new Set<number>();
  const bracketed = new Map<number, number>();
  for (const node of nodesIn(program)) {
    const [start, end] = [node.start!, node.end!];
    // The tokeniser drops all spaces, which would turn `a - -b` into `a--b`, and `1 .toFixed()` into `1.toFixed()`.
    const [before, after] = [
      code
        .slice(Math.max(0, start - 2), start)
        .trim()
        .at(-1),
      code.slice(end, end + 2),
    ];
    if (node.type === 'UnaryExpression' ? node.operator === before : node.type === 'NumericLiteral' && after === ' .')
      bracketed.set(start, end);
    // Before the tested versions, Espruino's JIT is not to be trusted.
    if (node.type === 'Directive' && node.value.value === 'jit' && isOlder(version, TESTED_ESPRUINO))
      dropped.add(start).add(end - 1);
  }
  const ends = [...bracketed.values()];
  return tokens.flatMap(({ start, end }) => {
    const closings = ends.filter((each) => each === end).map(() => ')');
    const texts = dropped.has(start)
      ? []
      : [...(bracketed.has(start) ? ['('] : []), code.slice(start, end), ...closings];
    return texts.map((text) => ({ start, text }));
  });
}

const joined = (tokens: { text: string }[]): string => tokens.map(({ text }) => text).join(' ');

/** `version` is that of the board's Espruino. */
export function tokeniseForBoard(code: string, version: string): string {
  return tokenise(joined(tokensFor(code, version)));
}

/** Returns that form, with functions that convert between a token's offset in it and its offset in `code`. */
export function tokenOffsets(code: string, version: string) {
  const tokens = tokensFor(code, version);
  const form = tokenise(joined(tokens));
  const [onBoard, inCode] = [new Map<number, number>(), new Map<number, number>()];
  let offset = 0;
  for (const { start, text } of tokens) {
    if (form[offset] === ' ') offset++;
    onBoard.set(start, offset);
    inCode.set(offset, start);
    // By itself, a sign of division would be taken for the start of a regular expression.
    offset += text === '/' || text === '/=' ? 1 : tokenise(text).length;
  }
  return { form, toBoard: (at: number) => onBoard.get(at)!, toCode: (at: number) => inCode.get(at) };
}
