import { LAST_REPLAY_KEY } from '../../firmware/formats/keys';
import { formatReplay } from '../stored/replay/file';
import { checkedGame } from '../stored/replay/game';
import { decodeReplay } from '../stored/replay/bytes';
import type { Saves } from '../stored/saves/bank';
import type { OwnedSaves } from '../board/restore';
import { datedPath, writeKeepingCopy } from '../files';
import { readBackupFile, withSaves, type Where } from '../saves/handheld-saves';
import { HEADINGS, isPart, scoreRows } from '../saves/score-table';
import { say } from '../say';

function list(owner: string, saves: Saves): void {
  const rows = [
    HEADINGS,
    ...scoreRows(saves).map(({ cells, replayBytes }) => [
      ...cells,
      replayBytes ? (isPart(replayBytes) ? 'part' : 'yes') : 'no',
    ]),
  ];
  const widths = HEADINGS.map((_, at) => Math.max(...rows.map((cells) => cells[at].length)));
  const line = (cells: string[]): string =>
    cells.map((cell, at) => (at < 2 ? cell.padEnd(widths[at]) : cell.padStart(widths[at]))).join('  ');
  say(rows.length > 1 ? rows.map(line).join('\n') : `There are no results in the saves of ${owner} yet.`);
  const ways = [
    ...(rows.some((cells) => ['yes', 'part'].includes(cells.at(-1)!))
      ? ['"--export GAME" writes its replay to a file.']
      : []),
    ...(rows.some((cells) => cells.at(-1) === 'part') ? ['A part is the end of its game.'] : []),
    ...(saves.has(LAST_REPLAY_KEY) ? ['"--export last" writes the last game\'s.'] : []),
  ];
  if (ways.length) say(`\n${ways.join(' ')}`);
}

function replayNamed(saves: Saves, name: string): Uint8Array {
  const found = scoreRows(saves).find(({ cells }) => cells[0] === name);
  if (!found && name !== 'last') throw new Error(`there is no game "${name}". "scores" by itself lists them.`);
  const replayBytes = found ? found.replayBytes : saves.get(LAST_REPLAY_KEY);
  if (!replayBytes) throw new Error(`${found ? name : 'the last game'} has no replay.`);
  return replayBytes;
}

function replayText(replayBytes: Uint8Array): string {
  try {
    return formatReplay(checkedGame(decodeReplay(replayBytes)));
  } catch (error) {
    throw new Error(`that replay cannot be played here (${(error as Error).message})`, { cause: error });
  }
}

export async function scores(options: Where & { backup?: string; export?: string; out?: string }): Promise<void> {
  const name = options.export?.trim().toLowerCase();
  if (name === undefined && options.out !== undefined) throw new Error('--out needs --export, to say which game.');
  const work = ({ owner, saves }: OwnedSaves): void => {
    if (name === undefined) return list(owner, saves);
    const text = replayText(replayNamed(saves, name));
    const path = options.out ?? datedPath(`brickfall-${name.replace(/[^\w-]/g, '')}`, '.json');
    writeKeepingCopy(path, text, say);
    say(`Wrote ${path}. "play --replay" shows it, and so does the page.`);
  };
  if (options.backup === undefined) await withSaves(options, work);
  else work({ owner: options.backup, saves: readBackupFile(options.backup) });
}
