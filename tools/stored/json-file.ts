// Reads Brickfall's own JSON files, each of which names its format and version.
import { z } from 'zod';
import { decodeText } from './text';

const MOST_DEPTH = 16;

/** The file is sound, for all that is known, and must not be written over. */
export class NewerFormat extends Error {}

/** `what` is the kind of file, as in "replay". To be asked before the file is read. */
export function checkFileSize(bytes: number, limit: number, what: string): void {
  if (bytes > limit) {
    throw new Error(`it is ${(bytes / 2 ** 20).toFixed(1)} MB, and the limit for a ${what} is ${limit / 2 ** 20} MB`);
  }
}

/** A few megabytes of brackets would fill the heap. */
function isShallow(text: string): boolean {
  let [depth, inString] = [0, false];
  for (let at = 0; at < text.length && depth <= MOST_DEPTH; at++) {
    const character = text[at];
    if (character === '"') inString = !inString;
    else if (inString) at += Number(character === '\\');
    else if (character === '[' || character === '{') depth++;
    else if (character === ']' || character === '}') depth--;
  }
  return depth <= MOST_DEPTH;
}

export function parseJsonFile(bytes: Uint8Array, format: string, what: string, newest: number): { version: number } {
  const text = decodeText(bytes);
  const foreign = new Error(`this is not a Brickfall ${what}`);
  if (!text.trim()) throw new Error('it is empty');
  if (!text.includes(`"${format}"`)) throw foreign;
  if (!isShallow(text)) throw new Error(`its brackets are nested far deeper than a ${what}'s`);
  let json: { format?: unknown; version: number };
  try {
    json = JSON.parse(text) as typeof json;
  } catch (error) {
    throw new Error(`this ${what} is cut short, or damaged`, { cause: error });
  }
  if (json.format !== format) throw foreign;
  const { version } = checked(z.object({ version: z.int().min(1) }), json);
  if (version > newest) throw new NewerFormat(`this ${what} is of version ${version}, and needs a newer Brickfall`);
  return json;
}

function inPlainWords(issue: z.core.$ZodRawIssue): string {
  if (issue.input === undefined) return 'is missing';
  if (issue.code === 'invalid_value') return `must be one of ${issue.values.join(', ')}`;
  if (issue.code === 'too_big' && issue.origin === 'number') return `must be at most ${issue.maximum}`;
  if (issue.code === 'too_small' && issue.origin === 'number') return `must be at least ${issue.minimum}`;
  if (issue.code === 'invalid_type' && ['int', 'number'].includes(issue.expected)) return 'must be a whole number';
  return 'has the wrong form';
}

/** Throws for the first fault, and names its place. */
export function checked<Value>(schema: z.ZodType<Value>, value: unknown, path: PropertyKey[] = []): Value {
  const { data, error } = schema.safeParse(value, { error: inPlainWords });
  if (!error) return data;
  const [issue] = error.issues;
  throw new Error(`${z.core.toDotPath([...path, ...issue.path])}: ${issue.message}`);
}

/** A list whose items are checked one by one afterwards, as zod would otherwise collect the faults of all of them. */
export const longList = z.custom<unknown[]>(Array.isArray);

/** JSON with each item of its last key, a list, on a line of its own. */
export function formatJsonFile(head: object, key: string, items: unknown[]): string {
  const lines = items.map((item) => `\n${JSON.stringify(item)}`);
  return `${JSON.stringify(head).slice(0, -1)},"${key}":[${lines.join()}\n]}\n`;
}
