// What the page and the terminal say beside the LEDs.
import { timeText } from '../firmware/formats/text';
import { LAYOUTS, type Layout } from '../hardware/layouts';
import type { FakeBoard } from './espruino/fake-board';
import type { Handheld, Status } from './handheld';
import { KEY_NAMES } from './keys';
import { helpFor, versusHelpFor, type PageHelp } from './page-help';
import { withService, type Service } from './service';

export interface Caption {
  /** Empty in play. */
  heading: string;
  figures: string[];
  /** The page that is up, with its value, and what it means. Both may be empty. */
  item: string;
  about: string;
  /** The keys that work on this screen. */
  hint: string;
}

/** On a screen of pages, the hint here only says what Start does. */
const SCREENS: Record<Status['screen'], [heading: string, hint: string]> = {
  play: ['', 'Enter pauses'],
  countdown: ['Get ready', 'Hold ← or → to start with it. Enter pauses'],
  pause: ['Paused', 'Enter goes on'],
  over: ['Game over', 'Enter plays again'],
  title: ['Press Start to play', 'Enter plays, X opens the menu'],
  menu: ['Menu', 'Z goes back, Enter plays'],
  'self-test': ['Self-test', 'To leave, hold Enter for 2 s or wait 30 s'],
};

function keysOf({ act, steps }: PageHelp, otherwise: string): string {
  if (!steps) return `← → turn the page, ${act ? `X or Enter ${act}` : otherwise}`;
  return `← → change it, ↑ ↓ turn the page, ${act ? `X ${act}, Enter takes them all` : otherwise}`;
}

function aboutWidgets({ waitingRows, hasJoinedMatch }: Service, { widgets }: Layout): string {
  if (waitingRows)
    return `The meter ${widgets.waiting?.width === 1 ? 'beside the wall' : 'above the well'} is garbage that waits to rise. A clear cancels it.`;
  if (hasJoinedMatch && widgets.progress) return "The bar is the height of your rival's stack.";
  return widgets.gauge?.width === 1 ? 'The notch in the wall is the height of your stack.' : '';
}

function wordsOf(
  screen: Status['screen'],
  service: Service | undefined,
  layout: Layout,
  isSaving: boolean,
): Omit<Caption, 'figures'> {
  const [heading, hint] = SCREENS[screen];
  const bare = { heading, item: '', about: '', hint };
  // The first release's program, which plays replays of format 1, has no `brickfallService`.
  if (!service) return bare;
  if (screen === 'play') return { ...bare, about: aboutWidgets(service, layout) };
  const versus = versusHelpFor(service.shownText);
  if (versus) return { ...bare, ...versus };
  if (service.shownText) {
    const help = helpFor(service.shownPicture, service.shownText, {
      isMenu: screen === 'menu',
      isRace: service.isRace,
      isSaving,
    });
    const item = [help.item, help.value].filter(Boolean).join(help.item.endsWith('?') ? ' ' : ': ');
    const keys = screen === 'title' || service.shownText === 'REDO/HOLD' ? hint : keysOf(help, hint);
    const restart = service.shownText.startsWith('GO/') ? ', keep Z down to restart' : '';
    return { heading, item, about: help.about, hint: keys + restart };
  }
  if (screen === 'title' && service.isShowingReplay)
    return { ...bare, heading: 'A demo', hint: 'Enter plays, and any other button ends the demo' };
  if (screen === 'title' && service.hasPausedGame())
    return { ...bare, heading: 'Press Start to go on with your game', hint: 'Enter goes on, X opens the menu' };
  if (screen === 'menu') return { ...bare, item: 'A replay', hint: 'Any button ends it' };
  return screen === 'over' ? { ...bare, hint: 'Enter skips this' } : bare;
}

/** Returns undefined while no firmware is running. */
export function captionOf(
  handheld: Handheld<FakeBoard>,
  { names = KEY_NAMES, isSaving = true } = {},
): Caption | undefined {
  const status = handheld.status();
  if (!status) return undefined;
  const { screen, score, lines, level, ms } = status;
  const figures = ['play', 'countdown', 'pause', 'over'].includes(screen)
    ? [`Score ${score}`, `Lines ${lines}`, `Level ${level}`]
    : [];
  if (screen === 'over') figures.push(`Time ${timeText(Math.floor(ms), '', '')}`);
  if (handheld.matrix.isShutDown)
    return { heading: 'Asleep', figures, item: '', about: '', hint: 'Any of its buttons wakes it' };
  let service: Service | undefined;
  withService(handheld.board, (found) => (service = found));
  const words = wordsOf(screen, service, LAYOUTS[handheld.config.layout], isSaving);
  const named: Record<string, string> = { Enter: names.start, X: names.a, Z: names.b, '↑': names.up };
  const hint = words.hint.replace(/\b(Enter|X|Z)\b|↑/g, (key) => named[key]);
  return {
    ...words,
    heading: words.heading.replace('Press Start', (text) =>
      names.start === 'Start' ? text : `${text} (${names.start})`,
    ),
    hint,
    figures,
  };
}
