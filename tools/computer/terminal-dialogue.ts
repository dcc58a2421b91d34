import { select } from '@inquirer/prompts';
import { Cancelled, type Dialogue, type Sketch } from '../setup/dialogue';

/** Dark rows are left out, except for one between two rows of modules. */
function asText(picture: Sketch): string {
  const rows = picture.map((row) => (row.includes('#') ? `  ${[...row].join(' ')}` : ''));
  return rows
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .trimEnd();
}

export const terminalDialogue: Dialogue = {
  async ask({ text, answers, note, picture }, signal) {
    for (const part of [picture && asText(picture), note]) if (part) console.log(`\n${part}\n`);
    const choices = Object.entries(answers).map(([value, name]) => ({ value, name }));
    try {
      return await select({ message: text, choices, pageSize: 12 }, { signal });
    } catch (error) {
      if (signal?.aborted) return undefined;
      throw (error as Error).name === 'ExitPromptError' ? new Cancelled() : error;
    }
  },
};
