import { severityRank } from '../../common/severity.ts';
import { count } from '../../common/text/phrases.ts';
import type { PatternRef } from '../content/model.ts';
import type { PatternJson } from '../exports/json.ts';
import { applyAnswers } from './answers.ts';
import type { Answer, Design } from './design.ts';
import { findHazards, refOf, type Hazard } from './hazards.ts';
import { decisionsOf, sectionsOf, type ProblemRisks, type ReviewItem, type Section } from './items.ts';
import { missingFrom, suggestAround, type MissingPattern, type Suggestion } from './suggestions.ts';

/** What a review needs of the catalog, besides the design's own patterns. */
export interface ReviewData {
  hazards: Hazard[];
  problemRisks: ProblemRisks;
}

export interface ReviewedPattern extends PatternRef {
  risk?: string;
  autonomy?: string;
  why: string;
  /** The OWASP and MAST items that it addresses. */
  addresses: string[];
  /** The languages that it has a sample in. */
  samples: string[];
}

export interface Review extends Pick<Design, 'title' | 'job' | 'owner'> {
  patterns: ReviewedPattern[];
  /** The links between the design's patterns, from both ends. */
  links: { from: string; to: string; kind: string; label: string }[];
  hazards: { id: string; label: string; evidence?: string }[];
  /** The labels of the catalog's other hazards. Wording can hide one, so a reader should rule them out. */
  hazards_not_found: string[];
  missing: MissingPattern[];
  suggestions: Suggestion[];
  decisions: ReviewItem[];
  sections: Section[];
  /** Saved answers whose item is no longer in the review. */
  unmatched: Answer[];
}

/** `patterns` are the entries that the design names. */
export function buildReview(design: Design, patterns: PatternJson[], data: ReviewData): Review {
  const hazards = findHazards(data.hazards, design.job, patterns, design.hazards);
  const missing = missingFrom(patterns, 'requires');
  const decisions = decisionsOf(hazards, missing);
  const sections = sectionsOf(patterns, data.problemRisks);
  const unmatched = applyAnswers(allItems({ decisions, sections }), design.items);
  const ids = new Set(patterns.map(({ id }) => id));
  return {
    title: design.title,
    job: design.job,
    owner: design.owner,
    patterns: patterns.map((pattern) => ({
      ...refOf(pattern),
      risk: pattern.risk_governance.level?.label,
      autonomy: pattern.autonomy_profile.level?.label,
      why: design.patterns.find(({ id }) => id === pattern.id)?.why ?? '',
      addresses: pattern.risks,
      samples: pattern.sample?.map(({ language }) => language) ?? [],
    })),
    links: patterns.flatMap(({ id: from, links }) =>
      links.flatMap(({ id: to, kind, label }) => (ids.has(to) ? { from, to, kind, label } : [])),
    ),
    hazards: hazards.map(({ hazard: { id, label }, evidence }) => ({ id, label, evidence })),
    hazards_not_found: data.hazards
      .filter((one) => !hazards.some(({ hazard }) => hazard === one))
      .map(({ label }) => label),
    missing,
    suggestions: suggestAround(patterns, hazards),
    decisions,
    sections,
    unmatched,
  };
}

export function allItems({ decisions, sections }: Pick<Review, 'decisions' | 'sections'>): ReviewItem[] {
  return [...decisions, ...sections.flatMap(({ items }) => items)];
}

export const openCritical = (review: Review): ReviewItem[] =>
  allItems(review).filter(({ status, severity }) => status === 'open' && severityRank(severity) === 0);

/** The failure modes that a review meeting should go through: those rated critical or high, or else the worst three. */
export function mainRisks({ sections }: Review): ReviewItem[] {
  const failures = sections.find(({ id }) => id === 'failure-modes')?.items ?? [];
  const serious = failures.filter(({ severity }) => severityRank(severity) <= severityRank('high'));
  return serious.length > 0 ? serious : failures.slice(0, 3);
}

/** The sections without their main risks. */
export function otherSections(review: Review): Section[] {
  const main = new Set(mainRisks(review));
  return review.sections.map((section) => ({ ...section, items: section.items.filter((item) => !main.has(item)) }));
}

/** As in: 2 critical items open. 3 of 9 decisions and main risks settled. */
export function describeProgress(review: Review): string {
  const main = [...review.decisions, ...mainRisks(review)];
  if (main.length === 0) return 'Nothing was checked: these patterns list no failure modes, and no hazard was found.';
  const settled = main.filter(({ status }) => status !== 'open').length;
  const critical = openCritical(review).length;
  const verdict = critical > 0 ? `${count(critical, 'critical item')} open` : 'No critical item is open';
  return `${verdict}. ${settled} of ${main.length} decisions and main risks settled.`;
}

export const WORDING = {
  emptySection: 'These patterns list nothing here.',
  unmatchedTitle: 'Answers without an item',
  unmatched: 'Each of these items has left the review: its pattern or hazard was removed, or the catalog changed it.',
  reworded: 'Reworded since it was answered. It read:',
};
