// Maps a position in generated code back to the source.
import { decodedMappings, LEAST_UPPER_BOUND, originalPositionFor, TraceMap } from '@jridgewell/trace-mapping';
import type { Marks } from '../board/stack-trace';
import { Refusal, type Problem } from './syntax';

export interface MappedCode {
  code: string;
  /** The source maps that lead back from it, the latest first. */
  maps: string[];
}

/** Makes a function that gives the source's file and line. */
export function locatorFor(maps: string[]): (place?: { line: number; column: number }) => string | undefined {
  const traces = maps.map((map) => new TraceMap(map));
  return (place) => {
    let origin = place && { file: '', ...place };
    for (const trace of traces) {
      if (!origin) break;
      let found = originalPositionFor(trace, origin);
      if (found.line === null) found = originalPositionFor(trace, { ...origin, bias: LEAST_UPPER_BOUND });
      origin = found.line === null ? undefined : { file: found.source ?? '', line: found.line, column: found.column };
    }
    return origin && `${origin.file}:${origin.line}`;
  };
}

/** The code must be all on one line. */
export function marksOf({ maps }: MappedCode): Marks {
  const locate = locatorFor(maps);
  const marks: Marks = [];
  for (const [start] of decodedMappings(new TraceMap(maps[0]))[0]) {
    const place = locate({ line: 1, column: start });
    if (place?.startsWith('firmware/') && place !== marks.at(-1)?.[1]) marks.push([start, place]);
  }
  return marks;
}

/** One line for each problem, beginning with the file and line of the source that it comes from. */
export function describeProblems({ maps }: MappedCode, problems: Problem[]): string[] {
  const locate = locatorFor(maps);
  return [
    ...new Set(problems.map(({ construct, node }) => `${locate(node.loc?.start) ?? 'generated code'}: ${construct}`)),
  ];
}

/** Runs a step on a stage's code, and names the source's file and line for all that the step refuses. */
export function withOrigins<Result>(mapped: MappedCode, step: () => Result): Result {
  try {
    return step();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const lines = describeProblems(mapped, error.problems).map((line) => `  ${line}`);
    throw new Error(`the firmware would not run rightly on Espruino:\n${lines.join('\n')}`, { cause: error });
  }
}
