import { groupBy } from '../../common/collections.ts';
import { lineAt } from '../../common/diagnostics/source.ts';
import type { Note, Violation } from '../generated/grounding-result.ts';
import { maskerFor, type Masker } from './excerpts.ts';
import type { CheckedFile } from './file.ts';
import type { ActiveRule, Policy } from './policy.ts';
import { NotChecked, type Context, type Finding } from './rule.ts';
import { fingerprintOf } from './secrets/fingerprint.ts';
import { waiversIn, type Waiver } from './waivers.ts';
import type { Workspace } from './workspace.ts';

/** A violation, with the finding that it was made from. */
export interface FoundViolation {
  violation: Violation;
  finding: Finding;
}

export interface FileOutcome {
  /** The ids of the rules that apply to the file. */
  applied: string[];
  breaches: FoundViolation[];
  waivers: Note[];
  notChecked: Note[];
}

export function toContext({ config, rules }: Policy, workspace: Workspace): Context {
  return { workspace, options: config.rule_options, isInForce: (id) => rules.some((rule) => rule.id === id) };
}

export function toViolation(
  rule: ActiveRule,
  file: string,
  { message, suggestion, isLikelyHarmless }: Finding,
): Violation {
  const { category, id, severity, ref } = rule;
  return {
    category,
    rule: id,
    severity: isLikelyHarmless ? 'warning' : severity,
    file,
    message,
    excerpt: '',
    rule_ref: ref,
    suggestion: suggestion ?? rule.suggestion,
  };
}

/** Turns a rule's `NotChecked` into a note, and lets any other error pass. */
export function notCheckedNote(rule: ActiveRule, error: unknown): Note {
  if (!(error instanceof NotChecked)) throw error;
  return { rule: rule.id, ...(error.file && { file: error.file }), reason: error.message };
}

function toFoundViolation(rule: ActiveRule, finding: Finding, file: CheckedFile, mask: Masker): FoundViolation {
  const { span, isSecret } = finding;
  // Only a message about a place in the file quotes its text.
  const message = span ? mask.message(finding.message) : finding.message;
  const ruleWords = rule.definition?.forbidden?.replace(/\\.|\W/g, ' ') ?? '';
  const place = span && {
    line: lineAt(file, span.start).number,
    excerpt: mask.excerpt(span, `${message} ${ruleWords}`),
  };
  const fingerprint = span && isSecret ? fingerprintOf(file.text.slice(span.start, span.end)) : undefined;
  return {
    finding,
    violation: { ...toViolation(rule, file.file, finding), message, ...place, ...(fingerprint && { fingerprint }) },
  };
}

/** A violation of the whole file has no line, so a waiver anywhere in the file covers it. */
function waiverFinder(file: CheckedFile): (violation: Violation) => Waiver | undefined {
  const waivers = waiversIn(file);
  const byLine = groupBy(waivers, ({ line }) => line);
  return ({ rule, line }) =>
    (line === undefined ? waivers : byLine.get(line))?.find(({ rules }) => rules.includes(rule));
}

function applyWaivers(
  found: FoundViolation[],
  file: CheckedFile,
  mask: Masker,
): Pick<FileOutcome, 'breaches' | 'waivers'> {
  const waiverOf = waiverFinder(file);
  const [breaches, waivers]: [FoundViolation[], Note[]] = [[], []];
  for (const { violation, finding } of found) {
    const waiver = waiverOf(violation);
    if (waiver?.reason) {
      const reason = mask.part({ start: waiver.reasonStart, end: waiver.reasonStart + waiver.reason.length });
      const { rule, line, fingerprint } = violation;
      waivers.push({ rule, file: file.file, ...(line && { line }), ...(fingerprint && { fingerprint }), reason });
    } else {
      const remark = waiver ? 'The waiver here gives no reason, so it does not count. ' : '';
      breaches.push({ finding, violation: { ...violation, suggestion: remark + violation.suggestion } });
    }
  }
  return { breaches, waivers };
}

export async function checkFile(file: CheckedFile, rules: ActiveRule[], context: Context): Promise<FileOutcome> {
  const applicable = rules.filter((rule) => rule.appliesTo(file, context));
  const found: { rule: ActiveRule; finding: Finding }[] = [];
  const notChecked: Note[] = [];
  for (const rule of applicable) {
    try {
      for (const finding of (await rule.check?.(file, context)) ?? []) found.push({ rule, finding });
    } catch (error) {
      notChecked.push(notCheckedNote(rule, error));
    }
  }
  const applied = applicable.map(({ id }) => id);
  if (found.length === 0) return { applied, notChecked, breaches: [], waivers: [] };

  const mask = maskerFor(
    file,
    found.flatMap(({ finding }) => (finding.isSecret && finding.span) || []),
  );
  const breaches = found.map(({ rule, finding }) => toFoundViolation(rule, finding, file, mask));
  return { applied, notChecked, ...applyWaivers(breaches, file, mask) };
}
