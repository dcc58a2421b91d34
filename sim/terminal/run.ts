import { onExit } from 'signal-exit';
import type { Session } from '../session';
import { createDecoder } from './input';
import { Keyboard } from './keyboard';
import { TerminalScreen } from './screen';
import { render } from './view';

const FRAME_MS = 12;
/** After the computer has slept, the game goes on from where it was. */
const LONGEST_STEP_MS = 250;

export interface TerminalOptions {
  /** Set for a replay, which takes no keys but Q and stops there. */
  endMs?: number;
  /** Runs on every way out, signals too. It cannot wait for anything. */
  onLeave(): void;
}

function notesOn(session: Session, keyboard: Keyboard, endMs: number): string[] {
  const { score = 0, lines = 0, level = 0, screen } = session.handheld.status() ?? {};
  const [error] = session.handheld.board.errors;
  const notes = [level || lines || score ? `Score ${score}  Lines ${lines}  Level ${level}` : '', ''];
  if (screen === 'title') notes[0] = 'Enter plays, X opens the menu';
  if (endMs < Infinity) notes.push(`Replay: ${Math.floor(session.ms / 1000)} of ${Math.floor(endMs / 1000)} s`);
  else if (!keyboard.reportsReleases)
    notes.push('This terminal reports no key releases,', 'so a held key repeats at its own rate.');
  if (error) notes.push(`Firmware error: ${String(error)}`);
  return notes;
}

/** Runs the session in real time until the player quits. */
export async function runInTerminal(session: Session, { endMs = Infinity, onLeave }: TerminalOptions): Promise<void> {
  const screen = new TerminalScreen();
  const keyboard = new Keyboard(session);
  const decode = createDecoder();
  const leave = (): void => {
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
    session.runTo(Math.min(endMs, session.ms + Math.min(stepMs, LONGEST_STEP_MS)));
    const { columns, rows } = process.stdout;
    screen.show(render(session.handheld, notesOn(session, keyboard, endMs), columns || 80, rows || 24));
  };

  let timer: NodeJS.Timeout | undefined;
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
            else if (endMs === Infinity) keyboard.handle(event);
          }
          frame();
        }),
      );
    });
  } finally {
    clearInterval(timer);
    process.stdin.removeAllListeners('data').pause();
    forgetExit();
    leave();
  }
}
