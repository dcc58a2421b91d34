// The form in which a program is stored: pretokenised, so that it is smaller and its tables are read from flash.
import { parse, type Node } from 'acorn';
import { simple } from 'acorn-walk';
import { pretokenise } from '../board/espruino-tools';
import { isOlder, TESTED_ESPRUINO } from '../board/identify';

/** For later ones a digit would become two bytes, which adds a kilobyte and saves no time that shows. */
const WITHOUT_NUMBER_TOKENS = '2v25';

/** Where a semicolon can go: before a statement's word, or between a bracket and a short name. `untokenise` knows both. */
const BEGINS_STATEMENT = /^(.;(if|for|var|return)(?![\w$])|\);(?!do\b)[a-zA-Z_$][\w$]?(?![\w$]))/;

type Edit = { start: number; end: number; text: string };

function edited(code: string, edits: Edit[]): string {
  return edits
    .sort((a, b) => b.start - a.start || b.end - a.end)
    .reduce((text, edit) => text.slice(0, edit.start) + edit.text + text.slice(edit.end), code);
}

/** `version` is the board's Espruino. Before the tested ones its JIT is not to be trusted. */
export function formForBoard(code: string, version: string): string {
  const edits: Edit[] = [];
  // The pretokeniser drops the space in `a - -b`.
  const keepApart = (operator: string, { start, end }: Node): void => {
    if (!['+', '-'].includes(operator) || code[start] !== operator) return;
    edits.push({ start, end: start, text: '(' }, { start: end, end, text: ')' });
  };
  // Espruino needs none, and takes each for one more statement.
  const dropSemicolon = ({ end }: Node): void => {
    if (BEGINS_STATEMENT.test(code.slice(end - 2, end + 10))) edits.push({ start: end - 1, end, text: ' ' });
  };
  simple(parse(code, { ecmaVersion: 2020 }), {
    BinaryExpression: ({ operator, right }) => keepApart(operator, right),
    UnaryExpression({ operator, argument, start, end }) {
      keepApart(operator, argument);
      // As a token the word is the shorter.
      if (/^![01]$/.test(code.slice(start, end))) edits.push({ start, end, text: ` ${code[end - 1] === '0'} ` });
    },
    ExpressionStatement(node) {
      if (!node.directive) dropSemicolon(node);
      else if (node.directive === 'jit' && isOlder(version, TESTED_ESPRUINO)) edits.push({ ...node, text: '' });
    },
    VariableDeclaration: dropSemicolon,
    ReturnStatement: (node) => void (node.argument && dropSemicolon(node)),
  });
  return pretokenise(edited(code, edits), isOlder(version, WITHOUT_NUMBER_TOKENS) ? version : WITHOUT_NUMBER_TOKENS);
}
