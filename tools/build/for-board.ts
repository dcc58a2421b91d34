// The form in which a program is stored: pretokenised, so that it is quicker and its tables are read from flash.
import { isOlder, TESTED_ESPRUINO } from '../../hardware/espruino-versions';
import { nodesIn, parseWithTokens, type Token } from '../../stored/script';
import { pretokenise } from './pretokenise';

/** Where a semicolon can go: before a brace or a statement's word, or between a bracket and a short name. `untokenise` knows these. */
const IS_SPARE = /^(.;(}|(if|for|var|return)(?![\w$]))|\);(?!do\b)[a-zA-Z_$][\w$]?(?![\w$]))/;

function tokensToKeep(code: string, version: string): Token[] {
  const { program, tokens } = parseWithTokens(code);
  const dropped = new Set<number>();
  const decoded = new Map<number, string>();
  for (const node of nodesIn(program)) {
    const [start, end] = [node.start!, node.end!];
    const isSimple =
      ['ExpressionStatement', 'VariableDeclaration'].includes(node.type) ||
      (node.type === 'ReturnStatement' && node.argument);
    // Espruino needs no semicolon, and takes each for one more statement.
    if (isSimple && IS_SPARE.test(code.slice(end - 2, end + 10))) dropped.add(end - 1);
    const [text] = node.type === 'CallExpression' && code.startsWith('atob(', start) ? node.arguments : [];
    if (text?.type === 'StringLiteral' && text.start === start + 'atob('.length && text.end === end - 1) {
      dropped
        .add(start)
        .add(text.start! - 1)
        .add(end - 1);
      decoded.set(text.start!, atob(text.value));
    }
    // Before the tested versions its JIT is not to be trusted.
    if (node.type === 'Directive' && node.value.value === 'jit' && isOlder(version, TESTED_ESPRUINO))
      dropped.add(start).add(end - 1);
  }
  return tokens.flatMap((token) =>
    dropped.has(token.start) ? [] : { ...token, value: decoded.get(token.start) ?? token.value },
  );
}

/** `version` is the board's Espruino. */
export function formForBoard(code: string, version: string): string {
  return pretokenise(code, tokensToKeep(code, version)).join('');
}

/** That form, with the ways between the offset of a token in it and in `code`. */
export function placesOnBoard(code: string, version: string) {
  const tokens = tokensToKeep(code, version);
  const parts = pretokenise(code, tokens);
  let length = 0;
  const pairs = parts.map(
    (part, at) => [tokens[at].start, (length += part.length) - part.replace(/^ /, '').length] as const,
  );
  const [onBoard, inCode] = [new Map(pairs), new Map(pairs.map(([one, other]) => [other, one]))];
  return {
    form: parts.join(''),
    toBoard: (offset: number) => onBoard.get(offset)!,
    toCode: (offset: number) => inCode.get(offset),
  };
}
