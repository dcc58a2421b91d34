import { join } from 'node:path';
import { caseFiles } from '../../hardware/case/files';
import { writeKeepingCopy } from '../files';
import { say } from '../say';

export async function writeCase({ out, clearance }: { out: string; clearance?: number }): Promise<void> {
  const files = await caseFiles(clearance);
  for (const [name, contents] of Object.entries(files)) writeKeepingCopy(join(out, name), Buffer.from(contents), say);
  say(`Wrote ${Object.keys(files).join(', ')} to ${out}. Print them as they lie, with eight of the cap.`);
}
