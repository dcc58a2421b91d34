// The page's controls and display for a second handheld.
import { captionOf } from '../../sim/captions';
import { BUTTON_NAMES, FRIEND_LEGEND } from '../../sim/keys';
import { Display } from '../display';
import { element, input, setText, showLegend } from '../dom';
import type { Machine } from './machine';
import type { RivalName } from './rival';

const NOISE = 0.01;

const HINTS: Record<string, string> = {
  '': 'A second handheld, on a virtual link cable.',
  keys: 'Your own keys are then the arrows, Space, Enter, and , . / for B, A and Hold.',
  gamepad: 'The friend has the gamepad; of two, the second. Press Start on both.',
};

const PLAYERS_KEYS: Record<string, string[]> = {
  keys: [
    'move ←↓→ · drop Space · turn , . · hold / · start Enter',
    'move A S D · drop W · turn F G · hold Q · start E',
  ],
  gamepad: ['The keyboard', 'The gamepad'],
};

const PULLED = 'The link cable is pulled, on the workbench, so Start on the title begins a game alone.';

/** Returns a function that updates the second handheld. Call it every frame. */
export function setUpVersus(machine: Machine): () => void {
  const display = new Display(element('second-leds'));
  const choice = element<HTMLSelectElement>('rival');
  showLegend('friend-legend', FRIEND_LEGEND);
  choice.value = machine.rivalName ?? '';
  choice.onchange = () => {
    machine.rivalName = (choice.value || undefined) as RivalName | undefined;
    input('pulled').checked = false;
    input('power').checked = true;
    void machine.start();
  };

  return () => {
    const { rival } = machine;
    element('second').hidden = element('cable').hidden = !rival;
    element('device').classList.toggle('two', Boolean(rival));
    element('second').classList.toggle('on-left', choice.value === 'keys');
    element('second-status').hidden = !rival;
    element('friend-legend').hidden = choice.value !== 'keys';
    setText(
      'rival-hint',
      rival && input('pulled').checked
        ? PULLED
        : rival?.whyNoRound || (HINTS[choice.value] ?? 'The bot is always ready: Start begins a round.'),
    );
    if (!rival) return;
    rival.cable.isPlugged = !input('pulled').checked;
    rival.cable.noise = input('cable-noise').checked ? NOISE : 0;
    const { handheld } = rival.session;
    const caption = captionOf(handheld, { names: BUTTON_NAMES });
    const [firstKeys, secondKeys] = PLAYERS_KEYS[choice.value] ?? ['', ''];
    setText('first-keys', firstKeys);
    setText('second-keys', secondKeys);
    display.draw(handheld.config.layout, handheld, undefined);
    setText(
      'second-name',
      choice.selectedOptions[0].text.replace(/,.*/, '').replace(/^./, (first) => first.toUpperCase()),
    );
    setText(
      'second-status',
      [`The other handheld: ${caption?.heading || 'in play'}`, ...(caption?.figures.slice(0, 2) ?? [])]
        .filter(Boolean)
        .join(' · '),
    );
  };
}
