// The board's scores, its backups, and the files that this browser keeps for it.
import { LAST_REPLAY_KEY } from '../../firmware/formats/keys';
import { base64Of } from '../../tools/stored/bytes';
import { WIRING_FILE } from '../../tools/stored/files';
import { checkBackupSize, formatBackup, parseBackup } from '../../tools/stored/saves/backup';
import type { Saves } from '../../tools/stored/saves/bank';
import { create, download, element } from '../dom';
import { REPLAY_MARK } from '../protocol';
import { backupName, isBackup, NEWEST_BACKUP_FILE } from '../../tools/board/backups';
import type { Folder, Host } from '../../tools/board/host';
import { LAST_PROGRAM_FILE } from '../../tools/board/last-program';
import { savesToBackUp, type HandheldSaves } from '../../tools/board/restore';
import { UNFINISHED_FILE } from '../../tools/board/safety-copy';
import { PROGRESS_FILE } from '../../tools/setup/progress';
import { HEADINGS, isPart, scoreRows } from '../../tools/saves/score-table';
import { summaryOf } from '../../tools/saves/summary';
import { CHOSEN_FILE } from './wiring-step';

/** Whether a file is one that the user may want, and not one of the installer's own notes. */
export const isUsersFile = (name: string): boolean =>
  ![UNFINISHED_FILE, WIRING_FILE, CHOSEN_FILE, PROGRESS_FILE, LAST_PROGRAM_FILE, NEWEST_BACKUP_FILE].includes(name);

function replayLink(replayBytes: Uint8Array | undefined, text: string): Node | string {
  return replayBytes
    ? Object.assign(create('a', text), { href: `./index.html${REPLAY_MARK}${base64Of(replayBytes)}`, target: '_blank' })
    : '';
}

export function showScores({ owner, saves }: HandheldSaves): void {
  const rowOf = (tag: string, cells: (Node | string)[]) => create('tr', ...cells.map((cell) => create(tag, cell)));
  const rows = scoreRows(saves).map(({ cells, title, replayBytes }) =>
    rowOf('td', [
      title,
      ...cells.slice(1),
      replayLink(replayBytes, replayBytes && isPart(replayBytes) ? 'Watch its end' : 'Watch'),
    ]),
  );
  element('scores').replaceChildren(
    rows.length
      ? create('table', rowOf('th', HEADINGS), ...rows)
      : create('p', `There are no results on ${owner} yet.`),
    replayLink(saves.get(LAST_REPLAY_KEY), 'Watch the last game'),
  );
}

export async function backUp(found: HandheldSaves, log: Host['log']): Promise<void> {
  const name = backupName([]);
  download(name, formatBackup(await savesToBackUp(found)));
  log(`Downloaded ${name}: ${summaryOf(found.saves)}.`);
}

export async function readBackup(file: File): Promise<Saves> {
  try {
    checkBackupSize(file.size);
    return parseBackup(new Uint8Array(await file.arrayBuffer()));
  } catch (error) {
    throw new Error(`${file.name}: ${(error as Error).message}`, { cause: error });
  }
}

export function showKeptFiles(folder: Folder | undefined, restore: (file: File) => void): void {
  const button = (text: string, onclick: () => void) => Object.assign(create('button', text), { onclick });
  const items = (folder?.names() ?? [])
    .filter(isUsersFile)
    .sort()
    .reverse()
    .map((name) => {
      const bytes = (): Uint8Array => folder!.read(name)!;
      const restoring = () => restore(new File([bytes() as BlobPart], name));
      return create(
        'li',
        name,
        button('Download', () => download(name, bytes())),
        isBackup(name) ? button('Restore', restoring) : '',
      );
    });
  element('kept-files').replaceChildren(...items);
  element('kept').hidden = !items.length;
}
