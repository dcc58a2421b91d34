/// <reference types="vite/client" />
import type { Status } from '../handheld';
import { KEY_LEGEND } from '../keys';
import { Controls } from './controls';
import { Display } from './display';
import { create, element, input, setAlert, setText } from './dom';
import { Machine } from './machine';
import { Piezo } from './piezo';
import { FIRMWARE_CHANGED, type PageSetup } from './protocol';
import { setUpReplays } from './replays';
import { Workbench } from './workbench';

declare const PAGE_SETUP: PageSetup;

/** After a stall the game goes on from where it was. */
const LONGEST_FRAME_MS = 100;
const SCREEN_TITLES = {
  play: '',
  pause: 'Paused',
  over: 'Game over',
  title: 'Press Start to play',
  menu: 'Menu',
  'self-test': 'Self-test',
};

const machine = new Machine(PAGE_SETUP.config);
const display = new Display(element('leds'));
const piezo = new Piezo();
const controls = new Controls(machine);
const workbench = new Workbench(machine, PAGE_SETUP.modules);
const updateReplays = setUpReplays(machine);

function describe(status: Status | undefined): string {
  if (!input('power').checked) return 'Switched off';
  if (!status) return machine.buildError || machine.session ? 'The firmware is not running' : 'Loading the firmware…';
  const { screen, score, lines, level } = status;
  const figures = ['play', 'pause', 'over'].includes(screen)
    ? [`Score ${score}`, `Lines ${lines}`, `Level ${level}`]
    : [];
  return [SCREEN_TITLES[screen], ...figures].filter(Boolean).join(' · ');
}

let lastFrameAt = performance.now();

function frame(now: number): void {
  requestAnimationFrame(frame);
  controls.update();
  machine.passRealTime(Math.max(0, Math.min(now - lastFrameAt, LONGEST_FRAME_MS)));
  lastFrameAt = now;
  workbench.update();
  updateReplays();

  const handheld = machine.session?.handheld;
  const status = handheld?.status();
  const [error] = handheld?.board.errors ?? [];
  display.draw(
    (handheld?.config ?? machine.config).layout,
    handheld,
    workbench.isOpen && input('hex').checked ? status?.rows : undefined,
  );
  setText('status', describe(status));
  setAlert('error', error ? `The firmware threw ${String(error)}` : machine.buildError);
  setAlert('save-warning', machine.keeper.warning);
}

function lookAway(): void {
  controls.releaseAll();
  machine.pauseAndSave();
  piezo.play(0, 0);
}

for (const [keys, action] of KEY_LEGEND) {
  element('legend').append(create('dt', ...keys.split(' ').map((key) => create('kbd', key))), create('dd', action));
}
machine.onTone = (hertz, afterMs) => piezo.play(input('mute').checked ? 0 : hertz, afterMs);
for (const type of ['keydown', 'pointerup']) addEventListener(type, () => piezo.unlock());
// With time paused, a click elsewhere must not move it on.
addEventListener('blur', () => (machine.frozen ? controls.releaseAll() : lookAway()));
addEventListener('pagehide', lookAway);
document.addEventListener('visibilitychange', () => document.hidden && lookAway());
input('power').onchange = () => (input('power').checked ? void machine.start() : machine.powerOff());
import.meta.hot?.on(FIRMWARE_CHANGED, () => input('power').checked && void machine.start(machine.replay));

input('power').checked = true;
void machine.start();
requestAnimationFrame(frame);
