/// <reference types="vite/client" />
import type { Config } from '../../hardware/config';
import { captionOf, type Caption } from '../../sim/captions';
import { KEY_LEGEND } from '../../sim/keys';
import { Controls } from './controls';
import { Display } from '../display';
import { element, input, setAlert, setText, showLegend } from '../dom';
import { Machine } from './machine';
import { Piezo } from '../piezo';
import { FIRMWARE_CHANGED } from '../protocol';
import { replayInAddress, setUpReplays } from './replays';
import { rememberChoice } from './shelf';
import { setUpVersus } from './versus';
import { Workbench } from './workbench';

declare const PAGE_CONFIG: Config;

/** After a stall the game goes on from where it was. */
const LONGEST_FRAME_MS = 100;
const LOADING = import.meta.hot ? 'Building the firmware…' : 'Loading the firmware…';

const machine = new Machine(PAGE_CONFIG);
const display = new Display(element('leds'));
const piezo = new Piezo();
const controls = new Controls(machine);
const workbench = new Workbench(machine);
const updateReplays = setUpReplays(machine);
const updateVersus = setUpVersus(machine);

function describe(caption: Caption | undefined): string {
  if (!input('power').checked) return 'Switched off';
  if (!caption) return machine.buildError || machine.session ? 'The firmware is not running' : LOADING;
  return [caption.heading, ...caption.figures].filter(Boolean).join(' · ');
}

let lastFrameAt = performance.now();
let hiddenWarning = '';

function frame(now: number): void {
  requestAnimationFrame(frame);
  controls.update();
  machine.passRealTime(Math.max(0, Math.min(now - lastFrameAt, LONGEST_FRAME_MS)));
  lastFrameAt = now;
  workbench.update();
  updateReplays();
  updateVersus();

  const handheld = machine.session?.handheld;
  const caption = handheld && captionOf(handheld);
  const [error] = [handheld, machine.rival?.session.handheld].flatMap((one) => one?.board.errors ?? []);
  display.draw(
    (handheld?.config ?? machine.config).layout,
    handheld,
    workbench.isOpen && input('hex').checked ? handheld?.status()?.rows : undefined,
  );
  setText('status', describe(caption));
  setText('item', machine.replay ? '' : (caption?.item ?? ''));
  setText('about', machine.replay ? '' : (caption?.about ?? ''));
  setText('keys-here', machine.replay ? '← → seek, Space pauses' : (caption?.hint ?? ''));
  setAlert('loading', describe(caption) === LOADING ? LOADING : '');
  setAlert('error', error ? `The firmware threw ${String(error)}` : machine.buildError);
  element('hex-key').hidden = !input('hex').checked;
  const { warning } = machine.keeper;
  setAlert('save-warning', warning && warning !== hiddenWarning ? `${warning}\nClick or tap this to hide it.` : '');
}

function lookAway(): void {
  controls.releaseAll();
  machine.pauseAndSave();
  piezo.play(0, 0);
}

showLegend('legend', KEY_LEGEND);
element('save-warning').onclick = () => (hiddenWarning = machine.keeper.warning);
machine.onTone = (hertz, afterMs) => piezo.play(input('mute').checked ? 0 : hertz, afterMs);
for (const type of ['keydown', 'pointerup']) addEventListener(type, () => piezo.unlock());
// With time paused, a click elsewhere must not move it on.
addEventListener('blur', () => (machine.frozen ? controls.releaseAll() : lookAway()));
addEventListener('pagehide', lookAway);
// The menu takes the releases of the keys that are down.
addEventListener('contextmenu', (event) => event.defaultPrevented || machine.frozen || lookAway());
document.addEventListener('visibilitychange', () => document.hidden && lookAway());
input('power').onchange = () => (input('power').checked ? void machine.switchOn() : machine.powerOff());
import.meta.hot?.on(FIRMWARE_CHANGED, () => input('power').checked && void machine.start(machine.replay));

rememberChoice(input('mute'));
input('power').checked = true;
void machine.start(replayInAddress());
requestAnimationFrame(frame);
