import { writeSync } from 'node:fs';
import { DISABLE_FOCUS, DISABLE_KITTY, ENABLE_FOCUS, ENABLE_KITTY } from './input';

// The alternate screen, no cursor, no wrapping; and back.
const ENTER = '\x1b[?1049h\x1b[?25l\x1b[?7l';
const LEAVE = '\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l';
const CLEAR = '\x1b[2J';
const BEGIN_FRAME = '\x1b[?2026h';
const END_FRAME = '\x1b[?2026l';

/** Takes the terminal over, and rewrites only the lines that change, so that nothing flickers. */
export class TerminalScreen {
  #lines: string[] = [];
  #isTakenOver = false;

  readonly #clear = (): void => {
    this.#lines = [];
    process.stdout.write(CLEAR);
  };

  constructor() {
    this.takeOver();
  }

  /** Also after a suspend, when the shell has set the terminal up for itself. */
  takeOver(): void {
    this.restore();
    this.#lines = [];
    this.#isTakenOver = true;
    process.stdin.setRawMode(true).setEncoding('utf8');
    process.stdout.write(ENTER + CLEAR + ENABLE_KITTY + ENABLE_FOCUS);
    process.stdout.on('resize', this.#clear);
  }

  show(lines: string[]): void {
    if (!this.#isTakenOver) return;
    const changes = Array.from({ length: Math.max(lines.length, this.#lines.length) }, (_, row) =>
      lines[row] === this.#lines[row] ? '' : `\x1b[${row + 1}H${lines[row] ?? ''}\x1b[K`,
    ).join('');
    this.#lines = lines;
    if (changes) process.stdout.write(BEGIN_FRAME + changes + END_FRAME);
  }

  restore(): void {
    if (!this.#isTakenOver) return;
    this.#isTakenOver = false;
    process.stdout.off('resize', this.#clear);
    writeSync(process.stdout.fd, DISABLE_FOCUS + DISABLE_KITTY + LEAVE);
    process.stdin.setRawMode(false);
  }
}
