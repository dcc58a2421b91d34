// There is one program for each board and layout. A handheld's file is its wiring, and then that program.
import { BOARDS, type BoardName } from '../../hardware/boards';
import type { Config } from '../../hardware/config';
import { TESTED_ESPRUINO } from '../../hardware/espruino-versions';
import { programRoom } from '../../hardware/flash';
import type { LayoutName } from '../../hardware/layouts';
import { WIRING_NAME, wiringPrelude } from '../../hardware/prelude';
import type { Built } from '../board/stack-trace';
import { checkBuiltIns } from './built-ins';
import { bundle, toEs5 } from './compile';
import { tokeniseForBoard } from './for-board';
import { optimise } from './optimise';
import { describeProblems, marksOf, withOrigins } from './origins';
import { countRuns } from './profile';

/** Builds are remembered by their bundled code, so that a changed source file is never missed. */
const programs = new Map<string, Built>();

/** The program without its wiring, and the way back to its source. */
export async function buildProgram(board: BoardName, layout: LayoutName): Promise<Built> {
  const bundled = await bundle(board, layout);
  const key = board + bundled.code + bundled.maps[0];
  if (!programs.has(key)) {
    checkBuiltIns();
    const es5 = toEs5(bundled);
    const measure = (counted: string, length: number) => countRuns(board, layout, counted, length);
    const tuning = { ...BOARDS[board], measure, given: [WIRING_NAME] };
    const { code, maps, warnings } = withOrigins(es5, () => optimise(es5.code, tuning));
    const marks = marksOf({ code, maps: [...maps, ...es5.maps] });
    programs.set(key, { code, marks, warnings: describeProblems(es5, warnings) });
  }
  return programs.get(key)!;
}

export function checkSize(board: BoardName, code: string): void {
  const [bytes, room] = [tokeniseForBoard(code, TESTED_ESPRUINO).length, programRoom(board)];
  if (bytes > room) throw new Error(`the firmware is ${bytes} bytes, and the ${BOARDS[board].title} holds ${room}`);
}

/** The firmware as one script in today's JavaScript, not optimised. */
export async function bundleFirmware(config: Config): Promise<string> {
  return wiringPrelude(config) + (await bundle(config.board, config.layout)).code;
}

/** Plain ES5. On every board but the Espruino Pico it runs as `.bootcde`. */
export async function buildFirmware(config: Config): Promise<string> {
  const code = wiringPrelude(config) + (await buildProgram(config.board, config.layout)).code;
  checkSize(config.board, code);
  return code;
}
