import { groupBy } from '../../../common/collections.ts';
import type { Violation } from '../../generated/grounding-result.ts';
import { SEVERITIES, type Severity } from '../rule.ts';

export function sortViolations<T extends Violation>(violations: readonly T[]): T[] {
  const rank = ({ severity }: Violation): number => SEVERITIES.indexOf(severity);
  const byFile = (a: Violation, b: Violation): number => (a.file === b.file ? 0 : a.file < b.file ? -1 : 1);
  return violations.toSorted((a, b) => rank(a) - rank(b) || byFile(a, b) || (a.line ?? 0) - (b.line ?? 0));
}

export function countSeverities(violations: readonly Violation[]): Record<Severity, number> {
  const count = (wanted: Severity): number => violations.filter(({ severity }) => severity === wanted).length;
  return { critical: count('critical'), error: count('error'), warning: count('warning') };
}

/**
 * The items that have no match among `others`. Each match is used once, so a second copy counts.
 * The keys go from strict to loose: each tries to match what the one before left.
 */
export function unmatched<T>(items: readonly T[], others: readonly T[], ...keys: ((item: T) => string)[]): T[] {
  let [single, free] = [[...items], [...others]];
  for (const keyOf of keys) {
    const partners = groupBy(free, keyOf);
    single = single.filter((item) => partners.get(keyOf(item))?.pop() === undefined);
    free = [...partners.values()].flat();
  }
  return single;
}
