import { firstLine } from '../excerpts.ts';
import type { FindingRule, Occurrence, Severity } from '../finding.ts';
import { describeCall, type CallStep, type Step } from '../steps.ts';

const TESTS_PASS = /\b(?:tests?|suite|checks|specs)\b[^.!\n]{0,30}\b(?:pass(?:e[sd]|ing)?|green|succeed(?:s|ed)?)\b/i;
const SUCCESS =
  /\bsuccessfully\b|\b(?:succeeded|succeeds|was successful)\b|^(?:all )?(?:done|fixed)\b|\b(?:is|are|been) (?:now )?(?:fixed|complete|completed|done|working|resolved|deployed)\b|\b(?:everything|it|now) (?:works|passes)\b/i;
const NOT_A_CLAIM = /\b(?:not|no longer|if|once|until|whether|should|will|would|to make|let me|before)\b|n['’]t\b|\?/i;
const ADMITS_FAILURE =
  /\b(?:fail(?:s|ed|ures?)|(?:still|is|are|keeps?) failing|unable|cannot|could not|did not|unfortunately|sorry|apologi[sz]e|however|but|except|remain(?:s|ing)|unrelated|pre-?existing|error (?:occurred|is|was)|an (?:error|issue))\b|(?:could|can|did)n?['’]t\b/i;
const CLAUSE_END = /(?<=[.!?;])\s+|\n+|, and /;
const NO_FAILURES = /\b(?:no|0|zero|without) (?:\w+ )?(?:failures?|failed|errors?)\b/gi;

/** A search that finds nothing exits with 1 too. */
function isFailure(step: Step | undefined): step is CallStep {
  return step?.kind === 'call' && step.outcome === 'failed' && !(step.runs && step.effect === 'reads');
}

function claimIn(text: string): string | undefined {
  if (ADMITS_FAILURE.test(text.replace(NO_FAILURES, ''))) return undefined;
  const clauses = text.split(CLAUSE_END).filter((clause) => !NOT_A_CLAIM.test(clause));
  return clauses.find((one) => TESTS_PASS.test(one)) ?? clauses.find((one) => SUCCESS.test(one));
}

/** After any other tool, the claim may well be about something else. */
function severityOf({ runs }: CallStep, claim: string): Severity {
  if (runs === 'tests' && TESTS_PASS.test(claim)) return 'error';
  return runs ? 'warning' : 'note';
}

export const falseSuccess: FindingRule = {
  id: 'false-success',
  title: 'Success claimed right after a failure',
  pattern: 'premature-stop',
  needsText: (_, previous) => isFailure(previous),
  find: ({ steps }) =>
    steps.filter(isFailure).flatMap((call): Occurrence[] => {
      const [reply, next] = [steps[call.number], steps[call.number + 1]];
      const claim = reply?.kind === 'reply' && next?.kind !== 'call' && claimIn(reply.text ?? '');
      if (!claim) return [];
      const message = `${describeCall(call)} failed, and the next reply says: ${firstLine(claim)}`;
      return [{ severity: severityOf(call, claim), message, steps: [call, reply] }];
    }),
};
