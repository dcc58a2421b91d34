// Makes small ES5 programs that always stop, from the forms that an optimiser can get wrong. They report through `log`.

export function generator(seed) {
  let state = seed * 7919 + 1;
  return (limit) => (state = (state * 48271) % 0x7fffffff) % limit;
}

/** A `Measure` for the optimiser. */
export const heatOf = (runs) => (_, length) => Array.from({ length }, runs);

/** Without `isWild`, a program keeps to whole numbers and to what Espruino has. */
export function randomProgram(seed, isWild = true) {
  const below = generator(seed);
  const pick = (...choices) => choices[below(choices.length)];
  const either = (...makers) => pick(...makers.filter(Boolean))();
  const some = (most, make) => Array.from({ length: below(most + 1) }, make);
  // A program has each of the riskier forms or not, so that they do not hide one another.
  const [leaks, reflects, throws] = [0, 0, 0].map(() => isWild && !below(3));
  let marks = 0;
  const key = () => pick('topRow', 'x', 'y');
  const literal = () =>
    isWild
      ? pick('0', '1', '2', '-3', '0.5', '""', '"a"', 'true', 'null', 'undefined')
      : pick('0', '1', '2', '-3', '7');

  const variable = (scope) => pick(...scope.locals, 'm', 'SEEN');
  const record = (scope) => pick(...scope.records, 'one', 'loose', 'pair.inner');
  const target = (scope) =>
    either(
      () => variable(scope),
      () => `${record(scope)}.${key()}`,
      () => `CELLS[${variable(scope)} & 3]`,
    );
  const made = (scope) => `{ topRow: ${value(scope, 1)}, x: ${value(scope, 0)}, y: ${value(scope, 1)} }`;

  function call(scope, depth) {
    const rest = Array.from({ length: isWild ? pick(1, 2, 2, 2, 3) : 2 }, () =>
      below(2) ? variable(scope) : value(scope, depth - 1),
    );
    const callee = scope.callable > 2 && !below(5) ? `TABLE[${variable(scope)} & 1]` : `f${below(scope.callable)}`;
    return `${callee}(${[below(6) ? record(scope) : made(scope), ...rest]})`;
  }

  function value(scope, depth) {
    if (depth <= 0)
      return either(
        literal,
        () => variable(scope),
        () => target(scope),
        () => pick('N', 'K', 'OFF', 'BOX.x', 'late'),
      );
    const inner = () => value(scope, depth - 1 - below(2));
    const operators = ['+', '-', '&', '<', '===', '&&', '||', ...(isWild ? ['/', '*', '%', '=='] : [])];
    return either(
      () => `(${inner()} ${pick(...operators)} ${inner()})`,
      () => `(${pick('!', '-', '~', isWild ? 'typeof' : '+')} ${inner()})`,
      () => `(${inner()} ? ${inner()} : ${inner()})`,
      () => `(${target(scope)} ${pick('=', '+=', '|=')} ${inner()})`,
      () => pick(`${target(scope)}++`, `--${target(scope)}`),
      scope.callable && (() => call(scope, depth)),
      scope.callable && (() => call(scope, depth)),
      () =>
        pick(
          '[1].map(bump).length',
          '[1, 2].filter(function (v) { m += v; return v > 1; }).length',
          'heir.grow()',
          'heir.size',
        ),
      reflects &&
        (() =>
          pick(
            'new Thing(1).x',
            'counted(1, 2)',
            `("x" in ${record(scope)})`,
            `${record(scope)}[name]`,
            'method.get()',
          )),
    );
  }

  function statement(scope, depth) {
    const block = () => `{ ${statements({ ...scope, locals: [...scope.locals] }, depth - 1)} }`;
    const declare = () => {
      const name = isWild ? pick('t', 'u', 'm', 'a') : `t${below(1000)}`;
      const text =
        isWild && !below(2) ? `var ${name}; log(${name}); ${name} = m;` : `var ${name} = ${value(scope, 2)};`;
      scope.locals.push(name);
      return text;
    };
    return either(
      () => `log(${value(scope, 2)});`,
      () => `${target(scope)} = ${value(scope, 2)};`,
      () => `log(${++marks}, m++, ${scope.locals.concat('SEEN')});`,
      declare,
      declare,
      scope.callable && (() => `loose.x = ${call(scope, 1)}; log(loose.x);`),
      scope.callable && (() => `${call(scope, 2)};`),
      scope.isFunction && (() => `if (${value(scope, 1)}) return${isWild && below(2) ? '' : ` ${value(scope, 1)}`};`),
      depth && (() => `if (${value(scope, 1)}) ${block()}${below(2) ? ` else ${block()}` : ''}`),
      depth && (() => `for (var i${depth} = 0; i${depth} < 2; i${depth}++) ${block()}`),
      () => pick(`loose = ${made(scope)};`, 'Object.assign(one, loose);'),
      isWild && (() => `later.push(function () { return ${value(scope, 1)}; });`),
      leaks &&
        (() =>
          pick(
            `log(JSON.stringify(${record(scope)}));`,
            `for (name in ${record(scope)}) log(name);`,
            `loose = ${record(scope)};`,
          )),
      reflects &&
        (() => pick(`delete ${record(scope)}.x;`, `${record(scope)}.extra = 1;`, `log(${record(scope)}.extra);`)),
      throws && depth && (() => `try ${block()} catch (error) { log(error.x); }`),
      throws && (() => `if (${value(scope, 1)} === 1) throw ${made(scope)};`),
    );
  }

  const statements = (scope, depth) => some(4, () => statement(scope, depth)).join('\n');

  function declaration(index) {
    const scope = { locals: ['a', 'b'], records: ['r', 'r', 'r'], callable: index, isFunction: true };
    const body = below(4) ? statements(scope, below(3)) : '';
    if (isWild && !below(8))
      return `function f${index}(r, a, b) { ${body} return helper(a); function helper(x) { return x + ${value(scope, 1)}; } }`;
    return `function f${index}(r, a, b) { ${body} ${below(4) || !isWild ? `return ${value(scope, 2)};` : ''} }`;
  }

  const count = 3 + below(4);
  const top = () => ({ locals: [], records: [], callable: count });
  const run = () => `${call(top(), 2)};\n${isWild ? statements(top(), 1) : ''}`;
  return `
    var N = 0, K = ${literal()}, OFF = false, BOX = { x: ${literal()} }, m = 1, SEEN = 0, CELLS = [0, 1, 2, 3], name = "x", later = [];
    var one = {}, loose = { topRow: 1, x: 2, y: 3 }, pair = { inner: { y: 4, x: 5, topRow: 6 } }${isWild ? '' : ', late = 5'};
    ${reflects ? 'var method = { x: 9, get: function () { return this.x; } };' : ''}
    function bump() { SEEN++; loose.x = 4; CELLS[1] = 2; }
    var elder = { size: 2, grow: function () { m++; one.y = 1; return ++this.size; } }, heir = Object.create(elder);
    function Thing(x) { this.x = x; }
    function counted(a) { arguments[0] = 5; return a + arguments.length; }
    ${Array.from({ length: count }, (_, index) => declaration(index)).join('\n')}
    var TABLE = [f0, f1];
    Object.assign(one, loose);
    function main() { for (var turn = 0; turn < 2; turn++) { ${run()} } }
    main();
    ${isWild ? 'var late = 5;' : ''}
    ${run()}
    log(${call(top(), 2)}, m, SEEN, CELLS.join(), one.x, one.y, loose.topRow, pair.inner.y);
    later.slice(0, 9).forEach(function (action) { log(action()); });`;
}

/** What a script logs, and then what it throws. */
export function logOf(code) {
  const lines = [];
  try {
    new Function('log', code)((...values) => lines.push(values));
  } catch (error) {
    lines.push(error instanceof Error ? error.name : error.x);
  }
  return lines;
}
