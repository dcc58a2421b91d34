// Maps an error, as Espruino prints it, to lines of the source.
import type { Function as FunctionNode, Node } from '@babel/types';
import type { Config } from '../../hardware/config';
import { wiringPrelude } from '../../hardware/prelude';
import { nodesIn, parseScript } from '../stored/script';
import { tokenOffsets } from '../build/for-board';

/** From each of these offsets in a program on, its code comes from this file and line. */
export type Marks = [offset: number, place: string][];

export interface Built {
  code: string;
  marks: Marks;
  /** What the build has found that makes the program slow, each with its file and line. */
  warnings?: string[];
}

export function withPrelude(config: Config, built: Built): Built {
  const prelude = wiringPrelude(config);
  const marks: Marks = built.marks.map(([offset, place]) => [prelude.length + offset, place]);
  return { ...built, code: prelude + built.code, marks };
}

export interface Installed extends Built {
  /** The version of Espruino for which it was stored. */
  version: string;
}

/** Matches one frame of a stack trace: the function's name, the file, the line, the column, and the code around it. */
const FRAME = /^ +at (?:(\S+) \()?([^\s:(]*):(\d+):(\d+)\)?\n(.*)/gm;

/** Espruino prints spaces, semicolons and strings differently from the build, so only the words are compared. */
const wordsOf = (code: string): string => code.replace(/\\x..|\W/g, '');

function offsetOf(form: string, from: number, line: number, column: number): number {
  for (; line > 1; line--) from = form.indexOf('\n', from) + 1;
  return from + column - 1;
}

/** Espruino keeps a function's code from its first statement on, or from after that statement's `return`. */
function startsOf({ body }: FunctionNode): number[] {
  const [first] = body.type === 'BlockStatement' ? body.body : [];
  return [first?.start, first?.type === 'ReturnStatement' ? first.argument?.start : undefined].filter(
    (start) => typeof start === 'number',
  );
}

/**
 * Returns the lines, innermost first. Outside Storage, Espruino counts columns from the start of a function, so the
 * code that it quotes is used to find which.
 */
export function sourceLinesOf(error: string, { code, marks, version }: Installed): string[] {
  const { form, toBoard, toCode } = tokenOffsets(code, version);
  const nodes = nodesIn(parseScript(code).program);
  const functions = nodes.filter(
    (node): node is FunctionNode => node.type === 'FunctionExpression' || node.type === 'FunctionDeclaration',
  );
  const placeOf = (offset: number): string | undefined => marks.findLast(([from]) => from <= offset)?.[1];

  const offsets = [...error.replaceAll('\r', '').matchAll(FRAME)].flatMap(([, , file, line, column, shown]) => {
    const words = wordsOf(shown.replace(/^\.\.\.\w*|\w*\.\.\.$/g, ''));
    const countedFrom = (start: number): number[] =>
      [toCode(offsetOf(form, start, Number(line), Number(column))) ?? []].flat();
    const inside = (owner: FunctionNode): number[] =>
      startsOf(owner)
        .flatMap((start) => countedFrom(toBoard(start)))
        .filter((offset) => offset < owner.end!);
    const found = [...(file ? [] : functions.flatMap(inside)), ...countedFrom(0)];
    const isShown = (offset: number): boolean =>
      file !== '' ||
      (words !== '' &&
        code
          .slice(Math.max(0, offset - shown.length), offset + shown.length)
          .replace(/\\x..|\W/g, '')
          .includes(words));
    return found.filter(isShown).slice(0, 1);
  });

  // Compiled code leaves no trace, so the first place may only be a call of it.
  const call = nodes.find((node) => node.type === 'CallExpression' && node.end === offsets[0] + 1);
  const name = call?.type === 'CallExpression' && call.callee.type === 'Identifier' && call.callee.name;
  const isCallee = (node: Node): boolean =>
    node.type === 'VariableDeclarator' &&
    code.startsWith(`${name}=function`, node.start!) &&
    /^[^{]*\{"jit"/.test(code.slice(node.start!));
  const compiled = nodes.find(isCallee);
  const places = offsets.flatMap((offset) => placeOf(offset) ?? []);
  return compiled
    ? [`the function at ${placeOf(code.indexOf('"jit";', compiled.start!) + 6)}, or one that it calls`, ...places]
    : places;
}

export function withSourceLines(error: string, installed: Installed | undefined): string {
  const text = error.replaceAll('\r', '').trim();
  const places = installed ? [...new Set(sourceLinesOf(text, installed))] : [];
  return places.length ? [text.split('\n')[0], ...places.map((place) => `    at ${place}`)].join('\n') : text;
}
