import { caseFiles } from '../../hardware/case/files';
import { RECIPES, type RecipeName } from '../../hardware/recipes';
import { writeAllKeepingCopies } from '../files';
import { say } from '../say';

export async function writeCase(options: { out: string; recipe: RecipeName; clearance?: number }): Promise<void> {
  const { out, recipe, clearance } = options;
  const files = await caseFiles(recipe, clearance);
  writeAllKeepingCopies(out, files, say);
  say(`Wrote ${Object.keys(files).join(', ')} to ${out}, for the ${RECIPES[recipe].title}.`);
  say('Print one of each as it lies, and the test piece first.');
}
