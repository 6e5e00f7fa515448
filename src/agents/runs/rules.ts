import { count } from '../../common/text/phrases.ts';
import { SEVERITIES, sumWaste, type FindingRule, type Occurrence } from './finding.ts';
import { cacheMiss } from './findings/cache-miss.ts';
import { callAsText } from './findings/call-as-text.ts';
import { callCycle } from './findings/call-cycle.ts';
import { compaction } from './findings/compaction.ts';
import { emptyReply } from './findings/empty-reply.ts';
import { failedRetry } from './findings/failed-retry.ts';
import { falseSuccess } from './findings/false-success.ts';
import { invalidArguments } from './findings/invalid-arguments.ts';
import { largeResult } from './findings/large-result.ts';
import { missingResult } from './findings/missing-result.ts';
import { repeatedCall } from './findings/repeated-call.ts';
import { repeatedError } from './findings/repeated-error.ts';
import { truncatedReply } from './findings/truncated-reply.ts';
import type { PricedTimeline, Step } from './steps.ts';

/** Where two rules of one pattern find the same steps, the earlier one reports them. */
export const FINDING_RULES: readonly FindingRule[] = [
  callCycle,
  repeatedCall,
  failedRetry,
  repeatedError,
  missingResult,
  invalidArguments,
  callAsText,
  truncatedReply,
  emptyReply,
  largeResult,
  compaction,
  cacheMiss,
  falseSuccess,
];

/** A run's findings of one kind past this many become one, so that a long log gives a report of bounded size. */
const MAX_FINDINGS_PER_KIND = 50;

export interface RuleOccurrence extends Occurrence {
  rule: FindingRule;
  /** How many occurrences it stands for, if more than one. */
  occurrences?: number;
}

const rank = ({ severity }: Occurrence): number => SEVERITIES.indexOf(severity);
const inOrder = (a: Occurrence, b: Occurrence): number =>
  rank(a) - rank(b) || (a.steps[0]?.number ?? 0) - (b.steps[0]?.number ?? 0);

function foldExcess(rule: FindingRule, found: Occurrence[]): RuleOccurrence[] {
  const kept = found
    .sort(inOrder)
    .slice(0, MAX_FINDINGS_PER_KIND)
    .map((occurrence) => ({ ...occurrence, rule }));
  const rest = found.slice(MAX_FINDINGS_PER_KIND);
  if (!rest[0]) return kept;
  const folded = {
    rule,
    occurrences: rest.length,
    severity: rest[0].severity,
    message: `${count(rest.length, 'more finding')} of this kind.`,
    steps: rest.flatMap(({ steps }) => steps).sort((a, b) => a.number - b.number),
    waste: sumWaste(rest.flatMap(({ waste }) => waste ?? [])),
  };
  return [...kept, folded];
}

/** What the rules find in a run, the most severe first. A fault is reported once. */
export function applyRules(timeline: PricedTimeline): RuleOccurrence[] {
  const reported = new Map<string, Set<Step>>();
  return FINDING_RULES.flatMap((rule) => foldExcess(rule, rule.find(timeline)))
    .sort((a, b) => rank(a) - rank(b))
    .filter(({ rule: { pattern }, steps }) => {
      const seen = reported.get(pattern) ?? new Set();
      const isNew = steps.some((step) => !seen.has(step));
      for (const step of steps) seen.add(step);
      reported.set(pattern, seen);
      return isNew;
    })
    .sort(inOrder);
}
