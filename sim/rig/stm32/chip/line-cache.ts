// One of the flash accelerator's caches: it knows which 16-byte lines it holds, and drops the least recently used.
export class LineCache {
  // A ring through the lines held, newest first. Its head is one past the last line, and -1 marks a line not held.
  readonly head: number;
  readonly older: Int32Array;
  readonly newer: Int32Array;
  room: number;

  constructor(capacity: number, lineCount: number) {
    this.head = lineCount;
    this.older = new Int32Array(lineCount + 1).fill(-1);
    this.newer = new Int32Array(lineCount + 1);
    this.older[lineCount] = this.newer[lineCount] = lineCount;
    this.room = capacity;
  }

  /** Uses a line, and returns whether it had to be read from flash. */
  misses(line: number) {
    const { head, older, newer } = this;
    const missed = older[line] < 0;
    if (missed && this.room > 0) {
      this.room--;
    } else {
      const leaving = missed ? newer[head] : line;
      older[newer[leaving]] = older[leaving];
      newer[older[leaving]] = newer[leaving];
      older[leaving] = -1;
    }
    older[line] = older[head];
    newer[line] = head;
    newer[older[head]] = line;
    older[head] = line;
    return missed;
  }
}
