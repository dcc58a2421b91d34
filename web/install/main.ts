// The install page: it connects, and runs one job at a time on the board.
import { BOARDS, type BoardName } from '../../hardware/boards';
import { DEFAULT_BOARD } from '../../hardware/config';
import { isOlder, TESTED_ESPRUINO } from '../../hardware/espruino-versions';
import { printable } from '../../tools/stored/text';
import type { ByteStream, Connection, Host } from '../../tools/board/host';
import { identify } from '../../tools/board/identify';
import { install } from '../../tools/board/install';
import { ConnectionLost, BoardConsole, NoAnswer } from '../../tools/board/console';
import { doubtAboutRestoring, restoreSaves, savesOfBoard } from '../../tools/board/restore';
import { copyBeforeUpdate, WrongEspruino } from '../../tools/board/update';
import { Cancelled } from '../../tools/setup/dialogue';
import { element, input, setAlert, setText } from '../dom';
import { fetchFirmware } from '../programs';
import { FIRMWARE_CHANGED } from '../protocol';
import { browserFolder, temporaryFolder } from './browser-folder';
import { hideFindings, showFindings } from './doctor-step';
import { setUpGuide, showGuide } from './guide';
import { dialogueIn } from './page-dialogue';
import { Report, STEP_NAMES, type StepName } from './report';
import { backUp, isUsersFile, readBackup, showKeptFiles, showScores } from './saves-step';
import { choosePort, likelyBoard, openPort, whyNoSerial } from './serial';
import { VirtualHandheld } from './virtual-handheld';
import { FORM_FIELDS } from './wiring-form';
import { showNoWiring, WiringStep } from './wiring-step';

interface Connected extends Connection {
  wiring: WiringStep;
}

const reports = Object.fromEntries(STEP_NAMES.map((step) => [step, new Report(step)])) as Record<StepName, Report>;
let connected: Connected | undefined;
let virtual: VirtualHandheld | undefined;
/** The step whose job is running. */
let busyStep: StepName | undefined;

const KEPT_ANSWERS = ' Any answers are kept, and "Find the wiring" goes on from them.';

const isVirtual = (): boolean => !element('virtual').hidden;
const keptTitle = (): string => (isVirtual() ? 'Kept until you leave this page' : 'Kept in this browser');
const busyReport = (): Report => reports[busyStep ?? 'connect'];

const host: Host = {
  log: (line) => busyReport().log(line),
  progress: (written, total) => busyReport().showProgress(written, total),
  async offer(text) {
    const { questions } = busyReport();
    const answer = await dialogueIn(questions).ask(
      { text, answers: { yes: 'Yes', no: 'No' } },
      connected?.boardConsole.lost,
    );
    questions.replaceChildren();
    return answer === 'yes';
  },
  // The virtual handheld is gone with the page, and so is all that is kept about it.
  folderOf: (name) => (isVirtual() ? temporaryFolder(name) : browserFolder(name, isUsersFile, host.log)),
  howToSetUp: 'press "Find the wiring"',
  howToInstall: 'press "Install"',
  howToRestore: (place) => `restore ${place}, under "${keptTitle()}"`,
};

function update(): void {
  const isBusy = busyStep !== undefined;
  element<HTMLFieldSetElement>('connecting').disabled = isBusy;
  element<HTMLFieldSetElement>('virtual-wiring').disabled = isBusy;
  element<HTMLButtonElement>('connect').disabled = Boolean(whyNoSerial());
  element('disconnect').hidden = !connected;
  for (const step of document.querySelectorAll('fieldset.step')) step.toggleAttribute('disabled', isBusy || !connected);
  setText('cable', connected ? 'Pull the cable' : 'Plug it in');
  element<HTMLButtonElement>('cable').disabled = isBusy && !connected;
  showKeptFiles(connected?.folder, restore);
  setText('kept-title', keptTitle());
  if (connected) return;
  setText('board', 'No board is connected.');
  showNoWiring();
  element('scores').replaceChildren();
}

function disconnect(): void {
  const boardConsole = connected?.boardConsole;
  connected = undefined;
  boardConsole?.close();
  update();
}

function whatToDoAboutLoss(step: StepName): string {
  const reconnect = isVirtual() ? 'Press "Plug it in"' : 'Plug the board in and press "Connect"';
  const then = {
    connect: '.',
    wiring: ': the wizard then goes on where it was.',
    install: ', and then "Install": nothing is lost.',
    saves: ', and try again.',
    doctor: ', and try again.',
  };
  return `The connection was lost. ${reconnect}${then[step]}`;
}

/** Runs a job with the page's controls disabled, and shows the text `doing` meanwhile. */
async function run(step: StepName, doing: string, job: () => Promise<void> | void): Promise<void> {
  const report = reports[step];
  busyStep = step;
  report.clear();
  // What the last install said was about another wiring.
  if (step === 'wiring') reports.install.clear();
  report.showActivity(doing);
  update();
  try {
    await job();
  } catch (error) {
    if (error instanceof Cancelled)
      report.log(`Cancelled: nothing has changed.${step === 'wiring' ? KEPT_ANSWERS : ''}`);
    else report.showProblem(error instanceof ConnectionLost ? whatToDoAboutLoss(step) : (error as Error).message);
    if (error instanceof WrongEspruino) showGuide(error.board);
  }
  report.questions.replaceChildren();
  report.showActivity('');
  busyStep = undefined;
  if (connected?.boardConsole.lost.aborted) disconnect();
  update();
}

function onLost(boardConsole: BoardConsole): void {
  if (connected?.boardConsole !== boardConsole || busyStep) return;
  disconnect();
  // The virtual cable comes out only on purpose.
  if (!isVirtual()) reports.connect.showProblem(whatToDoAboutLoss('connect'));
}

async function meetBoard(stream: ByteStream, likely: BoardName): Promise<void> {
  const boardConsole = await BoardConsole.open(stream).catch((error: unknown) => {
    if (error instanceof NoAnswer) showGuide(likely);
    throw error;
  });
  try {
    const connection = await identify(boardConsole, host);
    const { board, version } = connection;
    const wiring = new WiringStep(connection);
    await wiring.load();
    const isOld = isOlder(version, TESTED_ESPRUINO);
    if (isOld)
      host.log(
        `Brickfall is tested on ${TESTED_ESPRUINO} and later, so best update it first. ${await copyBeforeUpdate(connection)}`,
      );
    showGuide(board, isOld);
    connected = { ...connection, wiring };
    boardConsole.lost.addEventListener('abort', () => onLost(boardConsole));
    setText('board', printable(`${isVirtual() ? 'A virtual ' : ''}${BOARDS[board].title} with Espruino ${version}.`));
  } catch (error) {
    boardConsole.close();
    throw error;
  }
}

const findWiring = (): Promise<void> =>
  run('wiring', '', () => connected!.wiring.runWizard(dialogueIn(reports.wiring.questions)));

async function connect(openStream: () => Promise<[ByteStream, BoardName]>): Promise<void> {
  await run('connect', 'Connecting', async () => {
    const [stream, likely] = await openStream();
    for (const report of Object.values(reports)) report.clear();
    hideFindings();
    await meetBoard(stream, likely);
  });
  if (connected?.wiring.shouldResumeWizard()) await findWiring();
}

function connectPort(): Promise<void> {
  return connect(async () => {
    const port = await choosePort();
    disconnect();
    element('virtual').hidden = true;
    return [await openPort(port), likelyBoard(port) ?? DEFAULT_BOARD];
  });
}

function connectVirtual(): Promise<void> {
  return connect(async () => {
    disconnect();
    element('virtual').hidden = false;
    virtual ??= new VirtualHandheld(connectVirtual);
    return [virtual.plugIn(), DEFAULT_BOARD];
  });
}

async function installGame(board: Connected): Promise<void> {
  const config = board.wiring.current();
  await install(board, config, await fetchFirmware(config));
  await board.wiring.useBoardsOwn();
  for (const step of ['connect', 'wiring', 'saves', 'doctor'] as const) reports[step].clear();
  hideFindings();
  element('scores').replaceChildren();
}

function restore(file: File): void {
  void run('saves', 'Restoring the saves', async () => {
    const wanted = await readBackup(file);
    const found = await savesOfBoard(connected!);
    const doubt = doubtAboutRestoring(found, wanted);
    if (doubt && !(await host.offer(doubt))) return host.log('Nothing has changed.');
    await restoreSaves(found, wanted, host.log);
    showScores(await savesOfBoard(connected!));
  });
}

/** Checks the form as a field is left. It does not use `run`, which would disable the button that is being clicked. */
function checkForm(): void {
  if (!connected) return;
  try {
    connected.wiring.current();
  } catch (error) {
    reports.wiring.showProblem((error as Error).message);
  }
}

function onClick(id: string, step: StepName, doing: string, job: (board: Connected) => Promise<void> | void): void {
  element(id).onclick = ({ detail }) => detail < 2 && run(step, doing, () => job(connected!));
}

function onFile(id: string, take: (file: File) => void): void {
  const picker = input(`${id}-file`);
  element(id).onclick = () => {
    picker.value = '';
    picker.click();
  };
  picker.onchange = () => picker.files![0] && take(picker.files![0]);
}

element('connect').onclick = connectPort;
element('try').onclick = connectVirtual;
element('cable').onclick = () => (connected ? virtual!.pullCable() : connectVirtual());
element('disconnect').onclick = () => {
  disconnect();
  for (const report of Object.values(reports)) report.clear();
};
setUpGuide(() => {
  if (connected && !busyStep)
    void run('connect', 'Backing up', async () => host.log(await copyBeforeUpdate(connected!)));
});

element('find').onclick = findWiring;
for (const id of FORM_FIELDS) {
  // Messages are cleared while the user types. Clearing them later would move "Install" just as it is clicked.
  input(id).oninput = () => [reports.wiring, reports.install].forEach((report) => report.clear());
  input(id).onchange = checkForm;
}
onClick('use-own', 'wiring', '', ({ wiring }) => wiring.useBoardsOwn());
onClick('save-wiring', 'wiring', '', ({ wiring }) => wiring.download());
onFile('open-wiring', (file) => run('wiring', '', () => connected!.wiring.open(file)));
onClick('install', 'install', 'Installing: keep the cable in and this tab open', installGame);
onClick('list', 'saves', 'Reading the saves', async (board) => showScores(await savesOfBoard(board)));
onClick('backup', 'saves', 'Reading the saves', async (board) => backUp(await savesOfBoard(board), host.log));
onFile('restore', restore);
onClick('doctor', 'doctor', 'Looking at the board', showFindings);

// The page imports some of the firmware's tables, so it reloads when they change, unless that would end a connection.
import.meta.hot?.on(FIRMWARE_CHANGED, ({ isInPage }) => isInPage && !connected && !busyStep && location.reload());
// The wizard's answers are kept, so only a write is worth a warning.
addEventListener('beforeunload', (event) => (busyStep === 'install' || busyStep === 'saves') && event.preventDefault());
setAlert('no-serial', whyNoSerial());
update();
