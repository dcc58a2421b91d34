import { select } from '@inquirer/prompts';
import { Cancelled, type Dialogue } from '../setup/dialogue';

export const terminalDialogue: Dialogue = {
  say: (text) => console.log(`\n${text}\n`),

  async ask<Value extends string>(message: string, answers: Partial<Record<Value, string>>, signal?: AbortSignal) {
    const choices = Object.entries<string | undefined>(answers).map(([value, name]) => ({
      value: value as Value,
      name,
    }));
    try {
      return await select({ message, choices, pageSize: 10 }, { signal, clearPromptOnDone: Boolean(signal) });
    } catch (error) {
      if (signal?.aborted) return undefined;
      throw (error as Error).name === 'ExitPromptError' ? new Cancelled() : error;
    }
  },
};
