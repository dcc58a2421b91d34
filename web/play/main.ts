/// <reference types="vite/client" />
import type { Config } from '../../hardware/config';
import { captionOf, type Caption } from '../../sim/captions';
import { describeError } from '../../sim/espruino/errors';
import type { FakeBoard } from '../../sim/espruino/fake-board';
import type { Handheld } from '../../sim/handheld';
import { BUTTON_NAMES, KEY_LEGEND, KEY_NAMES, SHARED_KEY_NAMES } from '../../sim/keys';
import { Controls } from './controls';
import { Display } from '../display';
import { element, input, setAlert, setText, showLegend } from '../dom';
import { Machine } from './machine';
import { Piezo } from '../piezo';
import { replayInAddress, setUpReplays } from './replays';
import { rememberChoice } from './save-store';
import { setUpLiveReload, stateBeforeReload } from './live-reload';
import { setUpVersus } from './versus';
import { Workbench } from './workbench';

declare const PAGE_CONFIG: Config;

/** After a stall the game goes on from where it was. */
const LONGEST_FRAME_MS = 100;
const ERROR_READING_MS = 5000;
const LOADING = import.meta.hot ? 'Building the firmware…' : 'Loading the firmware…';

const resumed = stateBeforeReload();
const machine = new Machine(resumed?.config ?? PAGE_CONFIG);
machine.rivalName = resumed?.rivalName;
const display = new Display(element('leds'));
const piezo = new Piezo();
const controls = new Controls(machine);
const workbench = new Workbench(machine);
const updateReplays = setUpReplays(machine);
const updateVersus = setUpVersus(machine);
const buildStatus = import.meta.hot && setUpLiveReload(machine, () => workbench.isOpen);

function describe(caption: Caption | undefined): string {
  if (!input('power').checked) return 'Switched off';
  if (!caption) return machine.buildError || machine.session ? 'The firmware is not running' : LOADING;
  return [caption.heading, ...caption.figures].filter(Boolean).join(' · ');
}

/** Buttons are named as the player knows them. */
function captionHere(handheld: Handheld<FakeBoard>): Caption | undefined {
  const names = matchMedia('(pointer: coarse)').matches
    ? BUTTON_NAMES
    : machine.rivalName === 'keys'
      ? SHARED_KEY_NAMES
      : KEY_NAMES;
  return captionOf(handheld, { names, isSaving: machine.keeper.isSaving });
}

const asSentence = (text: string): string => (/[.?…]$/.test(text) ? text : `${text}.`);

function showCaption(caption: Caption | undefined): void {
  const status = describe(caption);
  const {
    item = '',
    about = '',
    hint = '',
    heading = '',
  } = machine.replay ? { hint: '← → seek, Space pauses' } : (caption ?? {});
  setText('status', status);
  setText('item', item);
  setText('about', about);
  setText('keys-here', hint);
  const what = [item || heading || (caption ? '' : status), machine.rival?.whyNoRound || about];
  setText('what', what.filter(Boolean).map(asSentence).join(' '));
  setText('how', hint && asSentence(hint));
  setAlert('loading', status === LOADING ? LOADING : '');
}

let lastFrameAt = performance.now();
let hiddenWarning = '';
const errorsNow = (): unknown[] =>
  [machine.session, machine.rival?.session].flatMap((one) => one?.handheld.board.errors ?? []);
/** An error is shown until the player has gone on. */
let seenError: unknown;
let errorShownAt = 0;

function showAlerts(now: number): void {
  const error = errorsNow().at(-1);
  const thrown = error && error !== seenError ? `The firmware threw ${describeError(error, machine.places)}` : '';
  if (!thrown) errorShownAt = now;
  setAlert('error', thrown || machine.buildError || (buildStatus?.refusal ?? ''));
  const { warning } = machine.keeper;
  setText('warning-text', warning);
  element('save-warning').hidden = !warning || warning === hiddenWarning;
  element('sound-hint').hidden = !piezo.isBlocked || input('mute').checked;
}

function frame(now: number): void {
  requestAnimationFrame(frame);
  controls.update();
  machine.passRealTime(Math.max(0, Math.min(now - lastFrameAt, LONGEST_FRAME_MS)));
  lastFrameAt = now;
  workbench.update();
  updateReplays();
  updateVersus();

  const handheld = machine.session?.handheld;
  display.draw(
    (handheld?.config ?? machine.config).layout,
    handheld,
    workbench.isOpen && input('hex').checked ? handheld?.status()?.rows : undefined,
  );
  showCaption(handheld && captionHere(handheld));
  showAlerts(now);
  element('device').classList.toggle('playing', ['play', 'countdown'].includes(`${handheld?.status()?.screen}`));
  element('hex-key').hidden = !input('hex').checked;
}

function pauseAndRelease(): void {
  controls.releaseAll();
  machine.pauseAndSave();
  piezo.play(0, 0);
}

showLegend('legend', KEY_LEGEND);
element('save-warning').onclick = () => (hiddenWarning = machine.keeper.warning);
machine.onTone = (hertz, afterMs) => piezo.play(input('mute').checked ? 0 : hertz, afterMs);
for (const type of ['keydown', 'pointerup']) addEventListener(type, () => piezo.unlock());
// Pausing the game takes virtual time, so it is left out while the workbench has stopped time.
addEventListener('blur', () => (machine.frozen ? controls.releaseAll() : pauseAndRelease()));
addEventListener('pagehide', pauseAndRelease);
// While the context menu is open, the page is not told when keys are released.
addEventListener('contextmenu', (event) => event.defaultPrevented || machine.frozen || pauseAndRelease());
document.addEventListener('visibilitychange', () => document.hidden && pauseAndRelease());
input('power').onchange = () => (input('power').checked ? void machine.switchOn() : machine.powerOff());
// An open drop-down list gets all key presses, so the game pauses.
for (const list of document.querySelectorAll('select')) {
  for (const type of ['focus', 'pointerdown'])
    list.addEventListener(type, () => machine.frozen || machine.replay || pauseAndRelease());
}
controls.onPress = () => {
  piezo.unlock();
  setAlert('replay-error', '');
  if (performance.now() - errorShownAt > ERROR_READING_MS) seenError = errorsNow().at(-1);
};

rememberChoice(input('mute'));
input('power').checked = true;
element<HTMLDetailsElement>('workbench').open = Boolean(resumed?.isWorkbenchOpen);
void (resumed ? machine.restore(resumed) : machine.start(replayInAddress()));
requestAnimationFrame(frame);
