import { count, printable } from '../../common/text/phrases.ts';
import type { Note, Violation } from '../generated/grounding-result.ts';
import type { HookAdvice } from '../hosts/events.ts';
import type { Introduced } from './check-change.ts';
import { blocks, isBlockingRule, type Policy } from './policy.ts';
import { formatViolations } from './report/format-text.ts';
import { sortViolations } from './report/violations.ts';

/** More would crowd the agent's context, and pass the length that Claude Code shows it. */
const MAX_LISTED = 10;

function listed(heading: string, violations: Violation[]): string | undefined {
  const [first] = violations;
  if (!first) return undefined;
  const list = formatViolations(sortViolations(violations).slice(0, MAX_LISTED), first.file);
  const more = violations.length > MAX_LISTED ? `\n\nAnd ${violations.length - MAX_LISTED} more.` : '';
  return `${heading}\n\n${list}${more}`;
}

const bulleted = (heading: string, lines: string[]): string | undefined =>
  lines.length > 0 ? printable([heading, ...lines.slice(0, MAX_LISTED)].join('\n- ')) : undefined;

const describeWaiver = ({ rule, reason }: Note): string => `Waives ${rule}: ${reason}`;

/** `subject` completes "Grounding blocked …". */
export function toAdvice({ breaches, waivers }: Introduced, policy: Policy, subject: string): HookAdvice {
  const [blocking, advisory]: [Violation[], Violation[]] = [[], []];
  for (const { violation, finding } of breaches) {
    if (finding.isFixableLater) advisory.push({ ...violation, severity: 'warning' });
    else (blocks(policy, violation.severity) ? blocking : advisory).push(violation);
  }

  const notified = sortViolations([...blocking, ...advisory]).filter(
    ({ severity }) => policy.config.on_violation[severity].notify,
  );
  const needsApproval = ({ rule = '' }: Note): boolean => isBlockingRule(policy, rule);
  const remarks = [
    ...notified.map(({ rule, message }) => `${message} (${rule})`),
    ...waivers.filter((waiver) => !needsApproval(waiver)).map(describeWaiver),
  ];
  const toApprove = waivers.filter(needsApproval).map(describeWaiver);
  const verdict = blocking.length > 0 ? `Grounding blocked ${subject}` : `Grounding, on ${subject}`;
  return {
    deny: listed(`${verdict}. Fix ${count(blocking.length, 'violation')}, and try again.`, blocking),
    context: listed(
      `Grounding has remarks on ${subject}. They do not block it, but fix them before you finish.`,
      advisory,
    ),
    notice: bulleted(`${verdict}:`, remarks),
    ask: bulleted(`There is a new waiver of a blocking rule in ${subject}:`, toApprove),
  };
}
