import { BUTTONS } from '../../hardware/boards';
import { BUTTON_TITLES } from '../../tools/setup/buttons';

/** Answers the wizard from the LEDs alone, and presses the buttons that it names. `special` has other answers by words of
 * the question. One that is a function is given `press`, and may return nothing to leave the question to the person. */
export function personAt(handheld, special = {}) {
  const said = [];
  const asked = [];
  let heardBeep = false;
  const { run } = handheld;
  handheld.run = (...values) => [run.apply(handheld, values), (heardBeep ||= handheld.board.toneHz > 0)][0];

  const lit = () => handheld.leds.flatMap((row, y) => row.flatMap((_, x) => (handheld.lit(x, y) ? [{ x, y }] : [])));
  const [width, height] = [handheld.leds[0].length, handheld.leds.length];

  function look({ text: question, answers, picture }) {
    const leds = lit();
    const { x, y } = leds[0] ?? {};
    if (/wiring is known/.test(question)) return 'all';
    if (/What do you see/.test(question)) {
      if (leds.length === width * height) return 'everything';
      return { 0: 'nothing', 4: '8x8', 8: '8x16', 16: width > 8 ? '16x16' : '8x32', 32: '16x32' }[leds.length];
    }
    if (/Where is it/.test(question)) {
      const end = y < height / 2 ? 'top' : 'bottom';
      return end in answers ? end : `${end} ${x < 8 ? 'left' : 'right'}`;
    }
    const [across, down] = [x % 8 ? 'right' : 'left', y % 8 ? 'bottom' : 'top'];
    if (/which of its edges/.test(question)) return leds[1].x === x ? across : down;
    if (/which end/.test(question)) return across in answers ? across : down;
    if (/beep/.test(question)) return heardBeep ? 'yes' : 'none';
    if (/Which pin/.test(question)) return handheld.config.pins.piezo ?? 'none';
    if (/link socket/.test(question)) {
      const { linkTx, linkRx } = handheld.config.pins;
      return Object.keys(answers).find((key) => answers[key].endsWith(`${linkTx} and RX on ${linkRx}`)) ?? 'no';
    }
    if (/read like this/.test(question)) {
      const printed = picture.filter((row) => row.includes('#'));
      const shown = handheld
        .picture()
        .split('\n')
        .filter((row) => row.includes('#'));
      return printed.join() === shown.join() ? 'yes' : 'display';
    }
    throw new Error(`asked: ${question}`);
  }

  async function press(button, signal) {
    if (handheld.config.pins[button] === null) return 'skip';
    handheld.set(button, true);
    await new Promise((withdrawn) => signal.addEventListener('abort', withdrawn));
    handheld.set(button, false);
  }

  return {
    said,
    asked,
    async ask(question, signal) {
      const { text, answers, note } = question;
      asked.push(text);
      if (note) said.push(note);
      let [, answer] = Object.entries(special).find(([words]) => text.includes(words)) ?? [];
      if (typeof answer === 'function') answer = await answer((button) => press(button, signal), answers);
      if (answer || signal?.aborted) return answer;
      const button = BUTTONS.find((name) => text.startsWith(`Press ${BUTTON_TITLES[name]} `));
      return button ? press(button, signal) : look(question);
    },
  };
}

/** For `special`: it happens at the first time of asking only. */
export function once(act) {
  let isDone = false;
  return (...values) => (isDone ? undefined : ((isDone = true), act(...values)));
}
