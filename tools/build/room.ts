// How much a program leaves of a board's flash and memory.
import { BOARDS, type BoardName } from '../../hardware/boards';
import { TESTED_ESPRUINO } from '../../hardware/espruino-versions';
import { programRoom } from '../../hardware/flash';
import { nodesIn, parseScript } from '../../stored/script';
import { formForBoard } from './for-board';

// Fitted to the rigs. The first is for what the game makes as it runs: its drivers' objects, a game and its pages.
const RUNNING_BLOCKS = 1320;
const BLOCKS_A_FUNCTION = 3;
const BLOCKS_A_COMPILED_CHARACTER = 0.83;
const BLOCK_BYTES = 13;

export function bytesLeft(board: BoardName, code: string): number {
  return programRoom(board) - formForBoard(code, TESTED_ESPRUINO).length;
}

/** An estimate of Espruino's variable blocks at the peak, without the replay's tape, which makes do with what is left. */
export function blocksTaken(code: string): number {
  const globals = parseScript(code).program.body.flatMap((node) =>
    node.type === 'VariableDeclaration' ? node.declarations : [],
  );
  const blocks = globals.map(({ init }) => {
    if (!init) return 1;
    if (init.type !== 'FunctionExpression') {
      const [length] = init.type === 'NewExpression' ? init.arguments : [];
      const bytes =
        length?.type === 'NumericLiteral' ? length.value * (Number(/\d+/.exec(code.slice(init.start!))![0]) / 8) : 0;
      const items = nodesIn(init).map((node) =>
        node.type === 'ArrayExpression'
          ? node.elements.length
          : node.type === 'ObjectExpression'
            ? node.properties.length
            : 0,
      );
      return bytes / BLOCK_BYTES + 2 * items.reduce((sum, count) => sum + count);
    }
    const compiled = init.body.directives.length ? init.end! - init.start! : 0;
    return BLOCKS_A_FUNCTION + init.params.length + BLOCKS_A_COMPILED_CHARACTER * compiled;
  });
  return Math.round(blocks.reduce((sum, each) => sum + each, RUNNING_BLOCKS));
}

export function roomInWords(board: BoardName, code: string): string {
  const blocks = 10 * Math.round((BOARDS[board].usualBlocks - blocksTaken(code)) / 10);
  const memory =
    blocks < 0
      ? `but it lacks about ${-blocks} blocks of memory`
      : `and about ${blocks} blocks of memory before the replay's tape`;
  return `That leaves the ${BOARDS[board].title} ${bytesLeft(board, code)} bytes of flash, ${memory}.`;
}
