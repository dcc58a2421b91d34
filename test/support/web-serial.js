/* global window */
// Joins a page's `navigator.serial` to a virtual handheld, and sits a person in front of the install page.
import { onTestFinished } from 'vitest';
import { PowerCut } from '../../sim/board';
import { FakeBoard } from '../../sim/espruino/fake-board';
import { personAt } from './person';

/** Runs in the page. It is as strict about locks and states as the real thing. */
function fakeSerial() {
  const fail = (name) => Promise.reject(new DOMException(name, name));
  let isOpen = false;
  const port = {
    readable: null,
    writable: null,
    getInfo: () => ({ usbVendorId: window.vendor ?? 0x0483 }),
    setSignals: async (signals) => void (window.signals = signals),
    async open() {
      if (isOpen) return fail('InvalidStateError');
      if (!(await window.plugIn())) return fail('NetworkError');
      isOpen = true;
      const pull = async (controller) => {
        const text = await window.fromBoard();
        if (text !== null) return controller.enqueue(Uint8Array.from(text, (byte) => byte.charCodeAt(0)));
        port.readable = port.writable = null;
        controller.error(new DOMException('The device has been lost.', 'NetworkError'));
      };
      port.readable = new ReadableStream({ pull });
      port.writable = new WritableStream({
        write: async (bytes) => (await window.toBoard(String.fromCharCode(...bytes))) || fail('NetworkError'),
      });
    },
    async close() {
      if (port.readable?.locked || port.writable?.locked) throw new TypeError('Cannot cancel a locked stream');
      isOpen = false;
      port.readable = port.writable = null;
    },
  };
  const requestPort = () => (window.refusal ? fail(window.refusal) : Promise.resolve(port));
  Object.defineProperty(navigator, 'serial', { value: { requestPort }, configurable: true });
}

/** Returns the cable. Its `meddle` sees what is sent, and may swallow it or `pull` the cable. */
export async function plugInto(context, handheld) {
  const { board } = handheld;
  const stepMs = board instanceof FakeBoard ? 20 : 3;
  let [isPlugged, heard, wake] = [false, '', () => {}];
  const cable = {
    isBusy: false,
    meddle: (text) => text,
    pull() {
      isPlugged = false;
      wake();
    },
  };
  const survive = (work) => {
    try {
      work();
    } catch (error) {
      if (!(error instanceof PowerCut)) throw error;
      cable.pull();
      handheld.powerCycle();
    }
  };
  await context.exposeFunction('plugIn', () => {
    board.onOutput = (text) => ((heard += text), wake());
    heard = '';
    return (isPlugged = !cable.isBusy);
  });
  await context.exposeFunction('toBoard', (text) => {
    if (isPlugged) survive(() => board.type(cable.meddle(text) ?? ''));
    return isPlugged;
  });
  await context.exposeFunction('fromBoard', async () => {
    if (isPlugged && !heard) await new Promise((woken) => (wake = woken));
    return isPlugged ? [heard, (heard = '')][0] : null;
  });
  await context.addInitScript(fakeSerial);
  const timer = setInterval(() => isPlugged && survive(() => handheld.run(stepMs)), 1);
  onTestFinished(() => clearInterval(timer));
  return cable;
}

/** Clicks the wizard's answers from what the handheld shows, until it ends or asks `until`. */
export async function answerWizard(page, handheld, until, special) {
  const person = personAt(handheld, special);
  const look = () =>
    page.evaluate(() => {
      const all = (selector) => [...window.document.querySelectorAll(`#wiring-report > :not([inert]) ${selector}`)];
      const form = all('#wizard')[0];
      return {
        isOver: !window.document.querySelector('#find:disabled'),
        id: form && (form.dataset.seen ??= Math.random()).toString(),
        text: all('#question')[0]?.textContent,
        note: all('#note')[0]?.textContent,
        answers: Object.fromEntries(all('button').map(({ value, textContent }) => [value, textContent])),
        picture: all('#answers > canvas')[0]?.dataset.picture.split('\n'),
      };
    });
  for (let seen = await look(); !seen.isOver; seen = await look()) {
    if (!seen.text) continue;
    if (until && seen.text.includes(until)) break;
    const withdrawn = new AbortController();
    const answering = person.ask(seen, withdrawn.signal);
    await Promise.race([answering, new Promise((done) => setTimeout(done))]);
    if (handheld.pressed.size) {
      while ((await look()).id === seen.id);
      withdrawn.abort();
    }
    const answer = await answering;
    if (answer) await page.locator(`#wizard button[value="${answer}"]`).dispatchEvent('click');
  }
  return person;
}
