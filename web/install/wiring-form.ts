// The matrix's pins and the supply, which the wizard cannot find by itself.
import { LINK_ROLES, PIN_ROLES, type Pins } from '../../hardware/boards';
import type { Config } from '../../hardware/config';
import { PIN_LABELS, pinProblem } from '../../tools/config/pin-rules';
import { supplyProblem } from '../../tools/config/resolve';
import { pinName } from '../../tools/config/schema';
import { input } from '../dom';

const MATRIX_ROLES = ['mosi', 'sck', 'cs'] as const;
export const FORM_FIELDS = [...MATRIX_ROLES, 'supply'];

export function fillForm(pins: Pick<Pins, (typeof MATRIX_ROLES)[number]>, supplyMilliamps: number): void {
  for (const role of MATRIX_ROLES) input(role).value = pins[role];
  input('supply').valueAsNumber = supplyMilliamps;
}

function matrixProblem({ board }: Config, pins: Pins): string | undefined {
  return MATRIX_ROLES.map((role) =>
    pins[role] ? pinProblem(board, pins, role, (key) => PIN_LABELS[key]) : `${PIN_LABELS[role]} needs a pin.`,
  ).find(Boolean);
}

/** `config` with what has been typed. The other parts stay where they are, even if that is on a pin of the matrix. */
export function typedInto(config: Config): Config {
  const matrix = Object.fromEntries(MATRIX_ROLES.map((role) => [role, pinName(input(role).value)]));
  const typed = { ...config, pins: { ...config.pins, ...matrix }, supplyMilliamps: input('supply').valueAsNumber };
  const alone = { ...Object.fromEntries([...PIN_ROLES, ...LINK_ROLES].map((role) => [role, null])), ...matrix } as Pins;
  const ofSupply = Number.isNaN(typed.supplyMilliamps) ? 'it needs a number of mA.' : supplyProblem(typed);
  const problem = matrixProblem(typed, alone) ?? (ofSupply && `Supply: ${ofSupply}`);
  if (problem) throw new Error(problem);
  return typed;
}

export function checkForClash(config: Config): Config {
  const clash = matrixProblem(config, config.pins);
  if (!clash) return config;
  throw new Error(
    `${clash} If the matrix really is there, press "Find the wiring", which learns the other parts afresh.`,
  );
}
