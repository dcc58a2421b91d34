import { Espruino } from './globals';
import 'espruino/plugins/pretokenise.js';

/** Replaces keywords, operators and strings by bytes that Espruino reads more quickly. */
export const tokenise = (code: string): string => Espruino.Plugins.Pretokenise!.tokenise(code);
