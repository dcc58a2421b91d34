import type { Edge } from '../tools/stored/old/replay-1';
import type { Handheld } from './handheld';

/** Plays edges on a handheld, from `edges[next]` up to `ms`. Returns the next one's index. */
export function playEdges(handheld: Handheld, edges: Edge[], next: number, ms: number): number {
  for (; next < edges.length && edges[next][0] <= ms; next++) {
    const [atMs, button, pressed] = edges[next];
    // An edge at 0 is a button held at power-on.
    if (atMs > 0) handheld.run(Math.max(0, atMs - handheld.board.ms));
    handheld.set(button, pressed === 1);
  }
  handheld.run(Math.max(0, ms - handheld.board.ms));
  return next;
}
