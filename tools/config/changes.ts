import type { Config } from '../../hardware/config';

const flattened = ({ pins, ...rest }: Config): Record<string, unknown> => ({ ...rest, ...pins });

/** Lists what differs, as in "module from generic to fc-16". */
export function changesBetween(before: Config, after: Config): string[] {
  const [was, is] = [flattened(before), flattened(after)];
  return Object.keys(is)
    .filter((key) => was[key] !== is[key])
    .map((key) => `${key} from ${was[key] ?? 'none'} to ${is[key] ?? 'none'}`);
}
