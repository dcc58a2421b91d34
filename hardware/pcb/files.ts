// The files to order with. KiCad made the board and its Gerbers ahead of time, so a builder needs no KiCad.
import { zipSync } from 'fflate';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { RecipeName } from '../recipes';
import { fullSizeDrawing } from './drawing';
import { partsListOf } from './parts-list';

/** With a fixed date the same files always give the same zip. */
const ZIP_DATE = new Date(2027, 0, 1);

/** `folder` is this one, in the installed package. */
export function pcbFiles(folder: string, recipe: RecipeName): Record<string, string | Uint8Array> {
  const gerbers = readdirSync(join(folder, 'gerbers')).map((name) => [
    name,
    readFileSync(join(folder, 'gerbers', name)),
  ]);
  return {
    'brickfall-gerbers.zip': zipSync(Object.fromEntries(gerbers), { mtime: ZIP_DATE }),
    'parts.csv': partsListOf(recipe),
    'full-size.svg': fullSizeDrawing(recipe),
    'brickfall.kicad_pcb': readFileSync(join(folder, 'brickfall.kicad_pcb')),
    'brickfall.kicad_pro': readFileSync(join(folder, 'brickfall.kicad_pro')),
  };
}
