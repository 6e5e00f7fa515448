import { groupBy } from '../../../common/collections.ts';
import type { Note, Violation } from '../../generated/grounding-result.ts';
import { foldersAbove } from '../paths.ts';
import type { GroundingResult } from '../result.ts';
import { unmatched } from './violations.ts';

/** `unchecked`: the later report did not look for it. `uncheckedBefore`: the earlier one did not. */
export type Change = 'new' | 'fixed' | 'waived' | 'unchecked' | 'uncheckedBefore' | 'unchanged';

export interface ComparedViolation extends Violation {
  change?: Change;
}

type Key<T> = (item: T) => string;

const ruleAndFile = ({ rule, file }: Note | Violation): string => JSON.stringify([rule, file]);

/** From strict to loose. Line numbers are left out: they shift whenever a line is added above. */
function keysFor(...reports: GroundingResult[]): Key<Violation>[] {
  const haveFingerprints = reports.every(({ rules_checked }) => rules_checked);
  const identity = ({ rule, rule_ref, file, message, fingerprint }: Violation): string =>
    JSON.stringify([rule || rule_ref, file, (haveFingerprints && fingerprint) || message]);
  return [(one) => identity(one) + one.excerpt, identity];
}

/** Says whether `report` would have listed a violation of the `other` one. */
function scopeOf(report: GroundingResult, other: GroundingResult): (one: Violation) => boolean {
  const { paths, files_checked, categories_checked, rules_checked, not_checked, enforcement } = report;
  if (enforcement === 'disabled' || files_checked === 0) return () => false;
  const notesByFile = groupBy(not_checked, ({ file }) => file);
  // A violation can name an ignored file, such as a coverage report, and then that is ignored in both.
  const ignored = new Set(unmatched(report.ignored, other.ignored, String));
  const named = new Set(paths.length === 0 ? [''] : paths.map((path) => (path === '.' ? '' : path)));
  return ({ file, rule, category }) => {
    const isAmong = (set: Set<string>): boolean => [file, ...foldersAbove(file)].some((path) => set.has(path));
    const notes = [...(notesByFile.get(file) ?? []), ...(notesByFile.get(undefined) ?? [])];
    return (
      isAmong(named) &&
      !isAmong(ignored) &&
      (categories_checked.length === 0 || categories_checked.includes(category)) &&
      (!rule || (rules_checked?.includes(rule) ?? true)) &&
      !notes.some((note) => (note.rule ?? rule) === rule)
    );
  };
}

/** Gives each new waiver to the violation with its fingerprint, or else to the one on the nearest line. */
function waivedAmong(gone: Violation[], earlier: GroundingResult, later: GroundingResult): Set<Violation> {
  const withReason: Key<Note> = (note) => ruleAndFile(note) + note.reason;
  const withFingerprint: Key<Note> = (note) => ruleAndFile(note) + note.fingerprint;
  const [candidates, waived] = [groupBy(gone, ruleAndFile), new Set<Violation>()];
  for (const waiver of unmatched(later.waivers, earlier.waivers, withReason, withFingerprint)) {
    const distance = ({ line = 0 }: Violation): number => Math.abs(line - (waiver.line ?? 0));
    const [nearest] = (candidates.get(ruleAndFile(waiver)) ?? [])
      .filter((one) => !waived.has(one) && (one.fingerprint ?? waiver.fingerprint) === waiver.fingerprint)
      .sort((a, b) => distance(a) - distance(b));
    if (nearest) waived.add(nearest);
  }
  return waived;
}

/** The violations of both reports, each marked with what became of it. */
export function compareResults(earlier: GroundingResult, later: GroundingResult): ComparedViolation[] {
  const keys = keysFor(earlier, later);
  const added = new Set(unmatched(later.violations, earlier.violations, ...keys));
  const gone = unmatched(earlier.violations, later.violations, ...keys);
  const waived = waivedAmong(gone, earlier, later);
  const [wasChecked, isChecked] = [scopeOf(earlier, later), scopeOf(later, earlier)];
  const ofPresent = (one: Violation): Change =>
    !added.has(one) ? 'unchanged' : wasChecked(one) ? 'new' : 'uncheckedBefore';
  const ofGone = (one: Violation): Change => (waived.has(one) ? 'waived' : isChecked(one) ? 'fixed' : 'unchecked');
  return [
    ...later.violations.map((one) => ({ ...one, change: ofPresent(one) })),
    ...gone.map((one) => ({ ...one, change: ofGone(one) })),
  ];
}
