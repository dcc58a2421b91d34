// From a place in generated code back to the source.
import { LEAST_UPPER_BOUND, originalPositionFor, TraceMap } from '@jridgewell/trace-mapping';
import type * as t from '@babel/types';
import { Refusal } from './syntax';

export interface Stage {
  code: string;
  /** The source maps that lead back from it, the latest first. */
  maps: string[];
}

export interface Origin {
  file: string;
  line: number;
  column: number;
}

export type Locate = (place: { line: number; column: number } | undefined) => Origin | undefined;

export function locatorFor(maps: string[]): Locate {
  const traces = maps.map((map) => new TraceMap(map));
  return (place) => {
    let origin = place && { file: '', ...place };
    for (const trace of traces) {
      if (!origin) break;
      let found = originalPositionFor(trace, origin);
      if (found.line === null) found = originalPositionFor(trace, { ...origin, bias: LEAST_UPPER_BOUND });
      origin = found.line === null ? undefined : { file: found.source ?? '', line: found.line, column: found.column };
    }
    return origin;
  };
}

/** Runs a step on a stage's code, and names the source's file and line for all that the step refuses. */
export function withOrigins<Result>({ maps }: Stage, step: () => Result): Result {
  try {
    return step();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const locate = locatorFor(maps);
    const placeOf = (node: t.Node): string => {
      const origin = locate(node.loc?.start);
      return origin ? `${origin.file}:${origin.line}` : 'generated code';
    };
    const lines = new Set(error.problems.map(({ construct, node }) => `  ${placeOf(node)}: ${construct}`));
    throw new Error(`the firmware holds what would not run rightly on Espruino:\n${[...lines].join('\n')}`, {
      cause: error,
    });
  }
}
