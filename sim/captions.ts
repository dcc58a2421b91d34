// What the page and the terminal say beside the LEDs.
import { timeText } from '../firmware/ui/words';
import type { Handheld, Status } from './handheld';

export interface Caption {
  /** Empty in play. */
  heading: string;
  figures: string[];
  /** The keys that work on this screen. */
  hint: string;
}

const SCREENS: Record<Status['screen'], [heading: string, hint: string]> = {
  play: ['', 'Enter pauses'],
  pause: ['Paused', 'Enter goes on, the arrows choose, X confirms'],
  over: ['Game over', 'Enter plays again, X goes to the title'],
  title: ['Press Start to play', 'Enter plays, X opens the menu'],
  menu: ['Menu', '↑ ↓ turn the page, ← → change it, Z goes back, Enter plays'],
  'self-test': ['Self-test', 'To leave, hold Enter for 2 s or wait 30 s'],
};

/** Nothing while no firmware is running. */
export function captionOf(handheld: Handheld): Caption | undefined {
  const status = handheld.status();
  if (!status) return undefined;
  const { screen, score, lines, level, ms } = status;
  const [heading, hint] = handheld.matrix.isShutDown ? ['Asleep', 'Any of its keys wakes it'] : SCREENS[screen];
  const figures = ['play', 'pause', 'over'].includes(screen)
    ? [`Score ${score}`, `Lines ${lines}`, `Level ${level}`]
    : [];
  return { heading, hint, figures: screen === 'over' ? [...figures, `Time ${timeText(Math.floor(ms))}`] : figures };
}
