// How much a program leaves of a board's flash and memory.
import type { Node } from '@babel/types';
import { BOARDS, type BoardName } from '../../hardware/boards';
import { TESTED_ESPRUINO } from '../../hardware/espruino-versions';
import { programRoom } from '../../hardware/flash';
import { nodesIn, parseScript } from '../stored/script';
import { tokeniseForBoard } from './for-board';

// Fitted to the emulators. The first is for what the game makes as it runs: its drivers' objects, a game, its
// inputs, and a compaction.
const RUNNING_BLOCKS = 1340;
const BLOCKS_A_FUNCTION = 3;
const BLOCKS_A_COMPILED_CHARACTER = 0.83;
const BLOCK_BYTES = 13;

/** Returns the blocks that a global's value takes, not counting the one for its name. */
function blocksOf(value: Node, text: string): number {
  if (value.type === 'FunctionExpression') {
    const compiled = value.body.directives.length ? text.length : 0;
    return BLOCKS_A_FUNCTION + value.params.length + BLOCKS_A_COMPILED_CHARACTER * compiled;
  }
  const [, bits = 0, length = 0] = /^new \D+(\d+)Array\((\d+)\)/.exec(text)?.map(Number) ?? [];
  const lists = nodesIn(value).map((node) =>
    'elements' in node ? node.elements : 'properties' in node ? node.properties : [],
  );
  return (length * bits) / 8 / BLOCK_BYTES + 2 * lists.flat().length;
}

/** An estimate of Espruino's variable blocks at the peak, which is while the fullest saves are compacted. */
export function blocksTaken(code: string): number {
  const globals = parseScript(code).program.body.flatMap((node) => ('declarations' in node ? node.declarations : []));
  const names = new Set(globals.map(({ id }) => code.slice(id.start!, id.end!)));
  const values = globals.map(({ init }) => (init ? blocksOf(init, code.slice(init.start!, init.end!)) : 0));
  return Math.round(values.reduce((sum, each) => sum + each, RUNNING_BLOCKS + names.size));
}

export function describeRoom(board: BoardName, code: string): string {
  const bytes = programRoom(board) - tokeniseForBoard(code, TESTED_ESPRUINO).length;
  const blocks = 10 * Math.round((BOARDS[board].usualBlocks - blocksTaken(code)) / 10);
  const memory =
    blocks < 0
      ? `but it lacks about ${-blocks} blocks of memory`
      : `and about ${blocks} blocks of memory at the worst moment`;
  return `That leaves the ${BOARDS[board].title} ${bytes} bytes of flash, ${memory}.`;
}
