// The form in which a program is stored: pretokenised, so that it is smaller and its tables are read from flash.
import { parse, type Node } from 'acorn';
import { simple } from 'acorn-walk';
import { isOlder, TESTED_ESPRUINO } from '../../hardware/espruino-versions';
import { pretokenise } from './pretokenise';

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
  // Espruino needs none, and takes each for one more statement.
  const dropSemicolon = ({ end }: Node): void => {
    if (BEGINS_STATEMENT.test(code.slice(end - 2, end + 10))) edits.push({ start: end - 1, end, text: ' ' });
  };
  simple(parse(code, { ecmaVersion: 2020 }), {
    CallExpression({ callee, arguments: [text], start, end }) {
      if (callee.type === 'Identifier' && callee.name === 'atob' && text.type === 'Literal')
        edits.push({ start, end, text: JSON.stringify(atob(`${text.value}`)) });
    },
    UnaryExpression({ start, end }) {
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
  return pretokenise(edited(code, edits));
}
