// Finds what code for the board uses of JavaScript that Espruino lacks. It goes by TypeScript's types, so an object's own
// `sort` or `length` is never mistaken for an array's. The build and the linter both call it.
import { createRequire } from 'node:module';
import { dirname, relative, sep } from 'node:path';
import type TypeScript from 'typescript';
import { GLOBALS, MEMBERS, STATICS } from '../../hardware/espruino-built-ins';
import { packagePath } from '../paths';

// Importing it would have Node scan its 9 MB for exports first.
const ts = createRequire(import.meta.url)('typescript') as typeof TypeScript;

export interface Misuse {
  node: TypeScript.Node;
  fault: string;
}

const ELSEWHERE = 'Write it out, or do it in a .baked.ts file.';

/** Names a type of the standard library as the lists do. */
const kindOf = (name: string): string =>
  name.replace(/^(Readonly|Callable|Newable)/, '').replace(/^(Ui|I|F)\w+\d+(Clamped)?Array/, 'TypedArray');

function libraryDeclarationOf(program: TypeScript.Program, node: TypeScript.Node): TypeScript.Declaration | undefined {
  const declaration = program.getTypeChecker().getSymbolAtLocation(node)?.declarations?.[0];
  return declaration && program.isSourceFileDefaultLibrary(declaration.getSourceFile()) ? declaration : undefined;
}

function isAssignedTo(node: TypeScript.Node): boolean {
  const { parent } = node;
  const { FirstAssignment, LastAssignment, PlusPlusToken, MinusMinusToken } = ts.SyntaxKind;
  if (ts.isPrefixUnaryExpression(parent) || ts.isPostfixUnaryExpression(parent))
    return parent.operator === PlusPlusToken || parent.operator === MinusMinusToken;
  return (
    ts.isBinaryExpression(parent) &&
    parent.left === node &&
    parent.operatorToken.kind >= FirstAssignment &&
    parent.operatorToken.kind <= LastAssignment
  );
}

function faultOfMember(
  program: TypeScript.Program,
  declaration: TypeScript.Declaration | undefined,
  use: TypeScript.Node,
): string | undefined {
  const [owner, name] = [declaration?.parent, declaration && ts.getNameOfDeclaration(declaration)?.getText()];
  if (
    !owner ||
    !name ||
    !ts.isInterfaceDeclaration(owner) ||
    !program.isSourceFileDefaultLibrary(owner.getSourceFile())
  )
    return undefined;
  const kind = kindOf(owner.name.text);
  const global = kind.replace(/Constructor$/, '');
  if (name === 'prototype')
    return 'Espruino has no methods on a built-in prototype to borrow. Call the method on a value.';
  if (global !== kind || kind === 'Math' || kind === 'JSON')
    return STATICS[global]?.includes(name)
      ? undefined
      : `Espruino has no ${owner.name.text.replace(/Constructor$/, '')}.${name}. ${ELSEWHERE}`;
  if (MEMBERS[kind] && !MEMBERS[kind].includes(name)) return `On Espruino, ${kind} has no ${name}. ${ELSEWHERE}`;
  if (name === 'sort') return "Espruino's sort is not stable. Sort in a .baked.ts file, or insert in order.";
  if (name === 'length' && isAssignedTo(use)) return "Espruino cannot assign to an array's length. Use splice.";
}

/** Loops and spreads become ES5 that counts up to `length`, so anything else would be taken for empty. */
function hasLength(checker: TypeScript.TypeChecker, node: TypeScript.Node): boolean {
  const type = checker.getTypeAtLocation(node);
  return Boolean(type.flags & ts.TypeFlags.Any || checker.getApparentType(type).getProperty('length'));
}

function faultOf(program: TypeScript.Program, node: TypeScript.Node): string | undefined {
  const checker = program.getTypeChecker();
  if (ts.isPropertyAccessExpression(node))
    return faultOfMember(program, libraryDeclarationOf(program, node.name), node);
  if (ts.isElementAccessExpression(node) && ts.isStringLiteral(node.argumentExpression))
    return faultOfMember(program, libraryDeclarationOf(program, node.argumentExpression), node);
  if (ts.isBindingElement(node) && ts.isObjectBindingPattern(node.parent)) {
    const member = checker.getTypeAtLocation(node.parent).getProperty((node.propertyName ?? node.name).getText());
    return faultOfMember(program, member?.declarations?.[0], node);
  }
  if (
    ts.isIdentifier(node) &&
    !GLOBALS.includes(node.text) &&
    !(ts.isPropertyAccessExpression(node.parent) && node.parent.name === node)
  ) {
    const declaration = /^[A-Z]|URI|escape/.test(node.text) && libraryDeclarationOf(program, node);
    return declaration && !ts.isPropertySignature(declaration)
      ? `Espruino has no ${node.text}. Use a plain object or an array.`
      : undefined;
  }
  if (ts.isFunctionLike(node) && 'asteriskToken' in node && node.asteriskToken)
    return 'Espruino has no generators. Return an array.';
  if (node.kind === ts.SyntaxKind.AsyncKeyword) return 'Espruino has no async functions. Use a callback.';
  if ((ts.isForOfStatement(node) || ts.isSpreadElement(node)) && !hasLength(checker, node.expression))
    return 'On Espruino only an array, a typed array or a string can be looped over or spread.';
}

export function misusesIn(program: TypeScript.Program, file: TypeScript.SourceFile): Misuse[] {
  const misuses: Misuse[] = [];
  (function visit(node: TypeScript.Node): void {
    // Types do not reach the board.
    if (ts.isTypeNode(node) || ts.isInterfaceDeclaration(node) || ts.isImportDeclaration(node)) return;
    const fault = faultOf(program, node);
    if (fault) misuses.push({ node, fault });
    ts.forEachChild(node, visit);
  })(file);
  return misuses;
}

/** The files that main.ts leads to by imports, without passing through a baked module. */
export function boardFilesOf(program: TypeScript.Program): Set<TypeScript.SourceFile> {
  const files = new Set([program.getSourceFile(packagePath('firmware', 'main.ts'))!]);
  for (const file of files) {
    for (const statement of file.statements) {
      const isImport = ts.isImportDeclaration(statement) && !statement.importClause?.isTypeOnly;
      const isExport = ts.isExportDeclaration(statement) && !statement.isTypeOnly;
      const name = (isImport || isExport) && statement.moduleSpecifier;
      const imported = name && program.getTypeChecker().getSymbolAtLocation(name)?.valueDeclaration;
      if (imported && ts.isSourceFile(imported) && !imported.fileName.endsWith('.baked.ts')) files.add(imported);
    }
  }
  return files;
}

export function checkBuiltIns(): void {
  const path = packagePath('firmware', 'tsconfig.json');
  const { fileNames, options } = ts.parseJsonConfigFileContent(
    ts.readConfigFile(path, ts.sys.readFile).config,
    ts.sys,
    dirname(path),
  );
  const program = ts.createProgram(fileNames, options);
  const lines = [...boardFilesOf(program)].flatMap((file) =>
    misusesIn(program, file).map(({ node, fault }) => {
      const { line } = file.getLineAndCharacterOfPosition(node.getStart());
      return `  ${relative(packagePath(), file.fileName).replaceAll(sep, '/')}:${line + 1}: ${fault}`;
    }),
  );
  if (lines.length)
    throw new Error(`the firmware would not run rightly on Espruino:\n${[...new Set(lines)].join('\n')}`);
}
