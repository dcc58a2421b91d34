// What the `web` command and the pages agree on.
import type { BoardName } from '../hardware/boards';
import type { LayoutName } from '../hardware/layouts';

/** The HTTP status that comes with a build's error text. */
export const BUILD_FAILED = 500;
export const FIRMWARE_CHANGED = 'brickfall:firmware-changed';
/** Under `npm run web`, this answers with a number that grows at each change to the firmware. */
export const CHANGE_COUNT_PATH = 'firmware/changes';
/** In the simulator's address, this is followed by a replay as the handheld holds it, in base64. */
export const REPLAY_MARK = '#tape=';

/** The path of a program, which does not include a wiring. */
export function programPath(board: BoardName, layout: LayoutName): string {
  return `firmware/${board}-${layout}.js`;
}

/** For replays of format 1. */
export function releasedPath(layout: string): string {
  return `firmware/released-${layout}.js`;
}

export const marksPath = (board: BoardName, layout: LayoutName): string => `firmware/${board}-${layout}.marks.json`;

/** These two exist only under `npm run web`. The second answers when the real build is done, with the room that is left. */
export const plainPath = (board: BoardName, layout: LayoutName): string => `firmware/${board}-${layout}.plain`;
export const buildStatusPath = (board: BoardName, layout: LayoutName): string => `firmware/${board}-${layout}.verdict`;

export interface PlainProgram {
  code: string;
  /** The source's file and line for each of its lines. */
  places: string[];
}

const PAGES_OF_DOCS: Record<string, string> = {
  'README.md': 'docs.html',
  'wiring.md': 'build.html',
  'CHANGELOG.md': 'changelog.html',
};

/** Each page lies in the same folder as its Markdown, so links between them keep their form. */
export function pageOfDoc(path: string): string {
  return path.replace(/[^/]*$/, (name) => PAGES_OF_DOCS[name] ?? name.replace(/\.md$/, '.html'));
}
