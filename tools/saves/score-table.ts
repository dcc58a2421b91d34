// The best results as rows of text.
import { UNKNOWN_PROGRESS } from '../../firmware/formats/results';
import { headOf, isPartial, readerOf } from '../../firmware/formats/replay';
import { timeText } from '../../firmware/formats/text';
import { MODE_WORDS, RULES_NAMES } from '../stored/replay/game';
import type { Saves } from '../stored/saves/bank';
import { resultsIn, tablesIn, type Result, type Table } from '../stored/saves/results';

export const HEADINGS = ['Game', 'Name', 'Result', 'Lines', 'Level', 'Replay'];

export interface Row {
  /** One for each heading but the last. The first names the game, as in modern-marathon-1. */
  cells: string[];
  /** The game in words, as in "Marathon (Modern), no. 1". */
  title: string;
  replayBytes?: Uint8Array;
}

const capitalised = (name: string): string => name[0].toUpperCase() + name.slice(1).replaceAll('-', ' ');

/** As in "Marathon 150 (Classic)". */
export function describeTable({ rulesIndex, modeIndex }: Table): string {
  return `${capitalised(MODE_WORDS[modeIndex])} (${capitalised(RULES_NAMES[rulesIndex] ?? 'unknown rules')})`;
}

function rowOf(table: Table, { rank, value, progress, initials, replayBytes }: Result): Row {
  const { rulesIndex, modeIndex, isRace } = table;
  const game = `${RULES_NAMES[rulesIndex]}-${MODE_WORDS[modeIndex].replaceAll(' ', '-')}-${rank}`;
  const letters = String.fromCharCode(initials & 255, (initials >> 8) & 255, initials >> 16).replace(/[^!-~]/g, '-');
  const counts = progress === UNKNOWN_PROGRESS ? ['-', '-'] : [`${progress & 0xffff}`, `${progress >> 16}`];
  return {
    cells: [game, letters, isRace ? timeText(value, '', '') : `${value}`, ...counts],
    title: `${describeTable(table)}, no. ${rank}`,
    replayBytes,
  };
}

export function scoreRows(saves: Saves): Row[] {
  return tablesIn(saves)
    .filter(({ rulesIndex }) => rulesIndex < RULES_NAMES.length)
    .flatMap((table) => resultsIn(saves, table).map((result) => rowOf(table, result)));
}

/** Whether the replay lacks the beginning of its game. */
export function isPart(replayBytes: Uint8Array): boolean {
  const head = headOf(readerOf(replayBytes));
  return head !== undefined && isPartial(head);
}
