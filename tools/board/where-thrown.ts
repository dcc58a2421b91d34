// From an error as Espruino prints it to the lines of the source.
import type { Function as FunctionNode, Node } from '@babel/types';
import type { Config } from '../../hardware/config';
import { wiringPrelude } from '../../hardware/prelude';
import { nodesIn, parseScript } from '../stored/script';
import { placesOnBoard } from '../build/for-board';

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
  /** Of the Espruino for which it was stored. */
  version: string;
}

/** The function's name, the file, the line, the column, and the code around it. */
const FRAME = /^ +at (?:(\S+) \()?([^\s:(]*):(\d+):(\d+)\)?\n(.*)/gm;

/** The two print spaces, semicolons and strings differently. */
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

/** The innermost first. Outside Storage, Espruino counts from the start of a function, which the code that it shows tells. */
export function whereThrown(error: string, { code, marks, version }: Installed): string[] {
  const { form, toBoard, toCode } = placesOnBoard(code, version);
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

export function withPlaces(error: string, installed: Installed | undefined): string {
  const text = error.replaceAll('\r', '').trim();
  const places = installed ? [...new Set(whereThrown(text, installed))] : [];
  return places.length ? [text.split('\n')[0], ...places.map((place) => `    at ${place}`)].join('\n') : text;
}
