import { CLASSIC } from './classic';
import { MODERN } from './modern';
import type { Handling, RuleSet } from './rule-set';

export const RULE_SETS = [MODERN, CLASSIC];

export let rulesIndex = 0;
export let rules: RuleSet;
export let repeatDelayMs = 0;
export let repeatMs = 0;
export let softDropFactor = 0;

export function chooseRules(index: number, preferred: Handling): void {
  rulesIndex = index;
  rules = RULE_SETS[index];
  ({ repeatDelayMs, repeatMs, softDropFactor } = rules.chooseHandling(preferred));
}
