import { onExit } from 'signal-exit';
import { captionOf } from '../captions';
import { describeError } from '../espruino/errors';
import type { Playback } from '../playback';
import { LiveHandheld } from '../live-handheld';
import { printable } from '../../tools/stored/text';
import { createDecoder } from './input';
import { Keyboard } from './keyboard';
import { TerminalScreen } from './screen';
import { leastRows, render } from './view';

const FRAME_MS = 12;
/** After the computer has slept, the game goes on from where it was. */
const LONGEST_STEP_MS = 250;
/** As many whole words as fit beside the display. */
const NOTE_LINE = /\S.{0,39}(?=\s|$)|\S{40}/g;

export interface TerminalOptions {
  /** What the player should be told, if anything. */
  warning(): string;
  /** Runs on every way out, signals too. It cannot wait for anything. */
  onLeave(): void;
}

const wrapped = (text: string): string[] => text.match(NOTE_LINE) ?? [];

function notesOn(session: LiveHandheld | Playback, keyboard: Keyboard | undefined, warning: string): string[] {
  const isSaving = !warning.includes('not being saved');
  const {
    heading = '',
    figures = [],
    item = '',
    about = '',
    hint = '',
  } = captionOf(session.handheld, { isSaving }) ?? {};
  const [error] = session.handheld.board.errors;
  const notes = [heading, ...wrapped(figures.slice(0, 3).join('  ')), ...figures.slice(3)];
  if (keyboard) notes.push(...[item, about, hint].flatMap(wrapped));
  notes.push('');
  if (!(session instanceof LiveHandheld))
    notes.push(`Replay: ${Math.floor(session.ms / 1000)} of ${Math.floor(session.durationMs / 1000)} s`);
  else if (!keyboard!.reportsReleases && !warning)
    notes.push('This terminal reports no key releases,', 'so a held key repeats at its own rate.');
  for (const text of [warning, error ? `Firmware error: ${describeError(error)}` : ''])
    notes.push(...wrapped(printable(text)));
  return notes;
}

/** Runs in real time until the player quits. A replay takes no keys but Q. */
export async function runInTerminal(
  session: LiveHandheld | Playback,
  { warning, onLeave }: TerminalOptions,
): Promise<void> {
  const screen = new TerminalScreen();
  const keyboard = session instanceof LiveHandheld ? new Keyboard(session) : undefined;
  const decode = createDecoder();
  let timer: NodeJS.Timeout | undefined;
  const pause = (): void => {
    if (session instanceof LiveHandheld && session.isPlaying) session.pauseAndSave();
  };
  const resume = (): void => {
    process.off('SIGTSTP', suspend).on('SIGTSTP', suspend);
    screen.takeOver();
    pause();
  };
  function suspend(): void {
    if (process.platform === 'win32') return;
    keyboard?.handle({ type: 'suspend' });
    pause();
    screen.restore();
    // The whole process group is stopped, so that npm stops too and the shell takes over.
    process.off('SIGTSTP', suspend).kill(0, 'SIGTSTP');
    // If the shell has no job control, nothing has stopped, and the game goes on.
    setTimeout(resume, FRAME_MS);
  }
  process.on('SIGTSTP', suspend).on('SIGCONT', resume);
  const leave = (): void => {
    process.off('SIGTSTP', suspend).off('SIGCONT', resume);
    clearInterval(timer);
    process.stdin.removeAllListeners('data').pause();
    try {
      screen.restore();
    } finally {
      onLeave();
    }
  };
  const forgetExit = onExit(leave);

  let lastFrameAt = performance.now();
  const frame = (): void => {
    const stepMs = Math.floor(performance.now() - lastFrameAt);
    lastFrameAt += stepMs;
    session.runTo(session.ms + Math.min(stepMs, LONGEST_STEP_MS));
    const { columns, rows } = process.stdout;
    if (rows && rows < leastRows(session.handheld)) pause();
    screen.show(render(session.handheld, notesOn(session, keyboard, warning()), columns || 80, rows || 24));
  };

  try {
    await new Promise<void>((quit, fail) => {
      const guarded = (work: () => void): void => {
        try {
          work();
        } catch (error) {
          fail(error);
        }
      };
      timer = setInterval(guarded, FRAME_MS, frame);
      process.stdin.on('end', quit).on('data', (text: string) =>
        guarded(() => {
          frame();
          for (const event of decode(text)) {
            if (event.type === 'interrupt' || (event.type === 'key' && event.key.toLowerCase() === 'q')) quit();
            else if (event.type === 'suspend') suspend();
            else keyboard?.handle(event);
          }
          frame();
        }),
      );
    });
  } finally {
    forgetExit();
    leave();
  }
}
