// The install page: it connects, and runs one job at a time on the board.
import { BOARDS, type BoardName } from '../../hardware/boards';
import { DEFAULT_BOARD } from '../../hardware/config';
import { printable } from '../../stored/text';
import { create, element, input, setAlert, setText } from '../dom';
import { fetchFirmware } from '../programs';
import type { ByteStream, Folder, Host } from '../../tools/board/host';
import {
  boardFolder,
  identify,
  isOlder,
  TESTED_ESPRUINO,
  WrongEspruino,
  type Identity,
} from '../../tools/board/identify';
import { install } from '../../tools/board/install';
import { Link, Silence } from '../../tools/board/link';
import { restoreSaves, savesOfBoard } from '../../tools/board/restore';
import { Cancelled } from '../../tools/setup/dialogue';
import { browserFolder } from './browser-folder';
import { setUpGuide, showGuide } from './guide';
import { backUp, isUsersFile, readBackup, showKeptFiles, showScores } from './saves-step';
import { choosePort, likelyBoard, openPort, whyNoSerial } from './serial';
import { VirtualHandheld } from './virtual-handheld';
import { CHOSEN_FILE, WiringStep } from './wiring-step';

interface Connection extends Identity {
  link: Link;
  folder: Folder;
  wiring: WiringStep;
}

const LOST = 'the connection was lost. Plug the board in, press Connect and try once more: nothing is lost.';

const host: Host = {
  log: (line) => element('log').append(create('li', printable(line))),
  progress: (written, total) => Object.assign(element('progress'), { max: total, value: written }),
  folderOf: (name) => browserFolder(name, isUsersFile, host.log),
  howToSetUp: 'press "Find the wiring"',
  howToRestore: (place) => `restore ${place}, under "Kept in this browser"`,
};

let connection: Connection | undefined;
let virtual: VirtualHandheld | undefined;
let isBusy = false;

function update(): void {
  element<HTMLFieldSetElement>('connecting').disabled = isBusy;
  element<HTMLButtonElement>('connect').disabled = Boolean(whyNoSerial());
  element('disconnect').hidden = !connection;
  for (const step of document.querySelectorAll('fieldset.step'))
    step.toggleAttribute('disabled', isBusy || !connection);
  element('activity').hidden = !isBusy;
  if (connection) showKeptFiles(connection.folder, restore);
  else setText('board', 'No board is connected.');
}

function disconnect(): void {
  const link = connection?.link;
  connection = undefined;
  link?.close();
  update();
}

function showError({ message }: Error): void {
  const text = printable(message);
  // A file's name keeps its case.
  setAlert('error', /^[a-z]+ /.test(text) ? text[0].toUpperCase() + text.slice(1) : text);
}

/** `doing` is shown meanwhile. */
async function run(doing: string, job: () => Promise<void> | void): Promise<void> {
  isBusy = true;
  setAlert('error', '');
  setText('doing', doing);
  element('progress').removeAttribute('value');
  update();
  try {
    await job();
  } catch (error) {
    if (error instanceof Cancelled) host.log('The wizard was cancelled, and nothing has changed.');
    else showError(error as Error);
    if (error instanceof WrongEspruino) showGuide(error.board);
  }
  isBusy = false;
  if (connection?.link.isLost) disconnect();
  update();
}

function onLost(link: Link): void {
  if (connection?.link !== link) return;
  connection.wiring.dialogue?.end(new Error(LOST));
  if (isBusy) return;
  disconnect();
  showError(new Error(LOST));
}

async function connect(stream: ByteStream, likely: BoardName): Promise<void> {
  const link = await Link.open(stream).catch((error: unknown) => {
    if (error instanceof Silence) showGuide(likely);
    throw error;
  });
  try {
    const { board, version } = await identify(link);
    const folder = await boardFolder(link, board, host);
    const wiring = new WiringStep(link, board, folder);
    await wiring.load(host);
    connection = { board, version, link, folder, wiring };
    link.onLost = () => onLost(link);
    const isOld = isOlder(version, TESTED_ESPRUINO);
    const advice = isOld ? ` Brickfall is tested on ${TESTED_ESPRUINO} and later, so best update it first.` : '';
    setText('board', printable(`${BOARDS[board].title} with Espruino ${version}.${advice}`));
    showGuide(isOld ? board : undefined);
    for (const id of ['scores', 'log']) element(id).replaceChildren();
  } catch (error) {
    link.close();
    throw error;
  }
}

async function installGame({ link, version, folder, wiring }: Connection): Promise<void> {
  const config = wiring.needed();
  await install(link, version, config, await fetchFirmware(config), host);
  folder.remove(CHOSEN_FILE);
  await wiring.load(host);
}

const saves = ({ link, board }: Connection) => savesOfBoard(link, board, host);

function restore(file: File): void {
  void run('Restoring the saves', async () => {
    const wanted = await readBackup(file);
    await restoreSaves(await saves(connection!), wanted, host.log);
    showScores(await saves(connection!));
  });
}

function onClick(id: string, doing: string, job: (connection: Connection) => Promise<void> | void): void {
  element(id).onclick = () => run(doing, () => job(connection!));
}

function onFile(id: string, take: (file: File) => void): void {
  const picker = input(`${id}-file`);
  element(id).onclick = () => {
    picker.value = '';
    picker.click();
  };
  picker.onchange = () => picker.files![0] && take(picker.files![0]);
}

onClick('connect', 'Connecting', async () => {
  const port = await choosePort();
  disconnect();
  await connect(await openPort(port), likelyBoard(port) ?? DEFAULT_BOARD);
});
onClick('try', 'Connecting', () => {
  disconnect();
  element('virtual').hidden = false;
  virtual ??= new VirtualHandheld();
  return connect(virtual.plugIn(), DEFAULT_BOARD);
});
element('disconnect').onclick = disconnect;
onClick('find', 'Finding the wiring', ({ wiring }) => wiring.runWizard());
onClick('apply-form', '', ({ wiring }) => wiring.applyForm());
onClick('save-wiring', '', ({ wiring }) => wiring.download());
onFile('open-wiring', (file) => run('', () => connection!.wiring.open(file)));
onClick('install', 'Installing: keep the cable in and this tab open', installGame);
onClick('list', 'Reading the saves', async (board) => showScores(await saves(board)));
onClick('backup', 'Reading the saves', async (board) => backUp(await saves(board), host.log));
onFile('restore', restore);

addEventListener('beforeunload', (event) => isBusy && event.preventDefault());
setAlert('no-serial', whyNoSerial());
setUpGuide();
update();
