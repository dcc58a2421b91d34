import { pcbFiles } from '../../hardware/pcb/files';
import { RECIPES, type RecipeName } from '../../hardware/recipes';
import { writeAllKeepingCopies } from '../files';
import { packagePath } from '../paths';
import { say } from '../say';

export function writePcb({ out, recipe }: { out: string; recipe: RecipeName }): void {
  const files = pcbFiles(packagePath('hardware', 'pcb'), recipe);
  writeAllKeepingCopies(out, files, say);
  say(`Wrote ${Object.keys(files).join(', ')} to ${out}. The parts are for the ${RECIPES[recipe].title}.`);
  say('Print full-size.svg at 100% and lay your parts on it. Then give the zip to a board house.');
}
