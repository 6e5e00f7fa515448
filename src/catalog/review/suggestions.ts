import { groupBy, unique } from '../../common/collections.ts';
import { joinWith } from '../../common/text/phrases.ts';
import type { PatternRef } from '../content/model.ts';
import type { LinkJson } from '../exports/json.ts';
import { describeHazard, findHazards, refOf, type FoundHazard, type Hazard } from './hazards.ts';

/** A large design uses dozens of patterns, and a long list would bury the safeguards. */
const MOST_USED = 5;

/** As much of a pattern as suggestions need. */
export type Chosen = PatternRef & { links: Omit<LinkJson, 'label'>[] };

/** A pattern that the chosen ones link to, and that is not among them. */
export interface MissingPattern extends PatternRef {
  required_by: PatternRef[];
  notes: string[];
}

export interface Suggestion extends PatternRef {
  kind: 'required' | 'safeguard' | 'used';
  /** What calls for it. Suggestions that share a reason are listed under it. */
  reason: string;
  /** What it would do in this design. */
  why: string;
}

export function missingFrom(chosen: readonly Chosen[], linkKind: 'requires' | 'uses'): MissingPattern[] {
  const present = new Set(chosen.map(({ id }) => id));
  const needs = chosen.flatMap((pattern) =>
    pattern.links.filter(({ kind, id }) => kind === linkKind && !present.has(id)).map((link) => ({ pattern, link })),
  );
  return [...groupBy(needs, ({ link }) => link.id).values()].flatMap((same) =>
    same.slice(0, 1).map(({ link }) => ({
      ...refOf(link),
      required_by: same.map(({ pattern }) => refOf(pattern)),
      notes: unique(same.flatMap((need) => need.link.notes)),
    })),
  );
}

export const namesOf = (patterns: readonly PatternRef[]): string =>
  joinWith(
    'and',
    patterns.map(({ name }) => name),
  );

function linked(missing: MissingPattern, kind: Suggestion['kind'], verb: string): Suggestion {
  return { ...refOf(missing), kind, reason: `${verb} ${namesOf(missing.required_by)}`, why: missing.notes[0] ?? '' };
}

/** What belongs around the chosen patterns: what they require, the job's safeguards, then what they use. Each once. */
export function suggestAround(chosen: readonly Chosen[], hazards: FoundHazard[]): Suggestion[] {
  const seen = new Set(chosen.map(({ id }) => id));
  const isNew = ({ id }: PatternRef): boolean => !seen.has(id) && Boolean(seen.add(id));
  const required = missingFrom(chosen, 'requires').map((missing) => linked(missing, 'required', 'Required by'));
  const safeguards = hazards.flatMap((found) =>
    found.hazard.safeguards.map((safeguard): Suggestion => ({
      ...safeguard,
      kind: 'safeguard',
      reason: describeHazard(found),
    })),
  );
  const used = missingFrom(chosen, 'uses')
    .sort((a, b) => b.required_by.length - a.required_by.length)
    .map((missing) => linked(missing, 'used', 'Used by'));
  return [...[...required, ...safeguards].filter(isNew), ...used.filter(isNew).slice(0, MOST_USED)];
}

/** For the finder. Without a strong match, there are only the safeguards that the job's words call for. */
export function suggestForJob(job: string, pattern: Chosen | undefined, hazards: Hazard[]): Suggestion[] {
  const chosen = pattern ? [pattern] : [];
  return suggestAround(chosen, findHazards(hazards, job, chosen));
}

export const byReason = (suggestions: Suggestion[]): [reason: string, Suggestion[]][] => [
  ...groupBy(suggestions, ({ reason }) => reason),
];
