import { BOARDS } from '../../hardware/boards';
import { LAYOUT_NAMES } from '../../hardware/layouts';
import { MODULE_NAMES } from '../../hardware/wiring';
import type { Handheld } from '../../sim/handheld';
import { REGISTERS } from '../../sim/max7219';
import { create, element, input, setText } from '../dom';
import type { Machine } from './machine';
import { changedRows, Traffic } from './traffic';

const STEP_MS = 16;
const NOISE_EVERY_MS = 2500;

const anyOf = <Item>(items: Item[]): Item => items[Math.floor(Math.random() * items.length)];

export class Workbench {
  readonly #machine: Machine;
  readonly #traffic = new Traffic();
  #noiseAtMs = 0;
  #listed = '';

  constructor(machine: Machine) {
    this.#machine = machine;
    machine.onStart = ({ handheld }) => {
      this.#traffic.watch(handheld);
      this.#noiseAtMs = 0;
      // A replay may have another layout than the one that is chosen.
      for (const key of ['layout', 'module'] as const) element<HTMLSelectElement>(key).value = handheld.config[key];
    };
    for (const [key, names] of [
      ['layout', LAYOUT_NAMES],
      ['module', MODULE_NAMES],
    ] as const) {
      const select = element<HTMLSelectElement>(key);
      select.append(...names.map((name) => new Option(name)));
      select.value = machine.config[key];
      select.onchange = () => {
        machine.config = { ...machine.config, [key]: select.value };
        if (input('power').checked) void machine.start(key === 'module' ? machine.replay : undefined);
      };
    }
    element('freeze').onclick = () => (machine.frozen = !machine.frozen);
    element('step').onclick = () => {
      machine.frozen = true;
      machine.step(STEP_MS);
    };
  }

  get isOpen(): boolean {
    return element<HTMLDetailsElement>('workbench').open;
  }

  update(): void {
    const handheld = this.#machine.session?.handheld;
    if (handheld) this.#disturb(handheld);
    if (!this.isOpen) return;
    setText('freeze', this.#machine.frozen ? 'Run' : 'Pause');
    setText('clock', handheld ? `${Math.round(handheld.board.ms)} ms` : '');
    setText(
      'current',
      `about ${handheld ? Math.round(handheld.matrix.milliamps + BOARDS[handheld.config.board].milliamps) : 0} mA`,
    );
    this.#listTraffic();
  }

  #disturb(handheld: Handheld): void {
    handheld.bouncing = input('bounce').checked && !this.#machine.replay;
    if (!input('noise').checked || handheld.board.ms < this.#noiseAtMs) return;
    this.#noiseAtMs = handheld.board.ms + NOISE_EVERY_MS;
    anyOf(handheld.matrix.chips)[anyOf(REGISTERS)] ^= 1 + Math.floor(Math.random() * 255);
  }

  #listTraffic(): void {
    this.#traffic.includesTimers = input('timers').checked;
    const rows = this.#traffic.bursts.map((burst) => {
      const bytes = burst.latches.reduce((sum, latch) => sum + latch.bytes.length, 0);
      return [Math.round(burst.ms), burst.action, burst.latches.length, bytes, changedRows(burst)].map(String);
    });
    if (rows.join() === this.#listed) return;
    this.#listed = rows.join();
    element('traffic').replaceChildren(
      ...rows.map((cells) => create('tr', ...cells.map((cell) => create('td', cell)))),
    );
  }
}
