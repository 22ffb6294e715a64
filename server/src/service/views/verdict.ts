import { listed } from '../../core/text';
import type { Verdict } from '../../scenario/result';

const NAMED = 3;

/** "passed", or "passed, assuming Odd Chant has no other effect". Wherever a verdict is shown, it is in these words. */
export function verdictWords({ verdict, assumed }: { readonly verdict: Verdict; readonly assumed: readonly string[] }): string {
  if (assumed.length === 0) return verdict;
  const names = assumed.length > NAMED ? [...assumed.slice(0, NAMED - 1), `${assumed.length - NAMED + 1} other cards`] : assumed;
  return `${verdict}, assuming ${listed(names)} ${assumed.length === 1 ? 'has' : 'have'} no other effect`;
}
