import { noPaint, type Paint } from '../../../common/diagnostics/format-text.ts';
import { capitalise } from '../../../common/text/phrases.ts';
import type { Note, Violation } from '../../generated/grounding-result.ts';
import type { GroundingResult } from '../result.ts';
import { NOTE_SECTIONS, quoted, TITLE, toField, VIOLATION_FIELDS } from './text-form.ts';
import { countSeverities } from './violations.ts';

const RULER = '='.repeat(80);
const MAX_IGNORED = 30;

function labelled(fields: Record<string, string | number | null | undefined>, indent = ''): string[] {
  return Object.entries(fields)
    .filter(([, value]) => value != null)
    .map(([label, value]) => `${indent}${label}: ${toField(String(value))}`);
}

/** `impliedFile` is the file that a reader takes for granted, and so is not repeated. */
export function formatViolations(violations: Violation[], impliedFile: string, paint: Paint = noPaint): string {
  const format = (violation: Violation, index: number): string => {
    const { severity, category, message, file, line } = violation;
    const mark = paint(severity === 'warning' ? 'yellow' : 'red', `[${severity.toUpperCase()}]`);
    const fields = Object.entries(VIOLATION_FIELDS).map(
      ([label, key]) => [label, violation[key] || undefined] as const,
    );
    const shown = { ...Object.fromEntries(fields), File: file === impliedFile ? undefined : file, Line: line };
    const heading = `${index + 1}. ${mark} ${capitalise(category)}: ${paint('bold', toField(message))}`;
    return [heading, ...labelled(shown, '   ')].join('\n');
  };
  return violations.map(format).join('\n\n');
}

/** Rules in a row that share their place and reason share a line. */
function formatNotes(notes: Note[]): string[] {
  const lines: { rules: string[]; rest: string }[] = [];
  for (const { rule, file, line, fingerprint, reason } of notes) {
    const path = file === undefined || /^[\p{L}\d_./@()[\]+-]+$/u.test(file) ? file : quoted(file);
    const place = path === undefined ? '' : ` ${rule ? 'in' : 'File'} ${path}${line === undefined ? '' : `:${line}`}`;
    const [rest, last] = [`${place}${fingerprint ? ` #${fingerprint}` : ''}: ${toField(reason)}`, lines.at(-1)];
    if (rule && last?.rules.length && last.rest === rest) last.rules.push(rule);
    else lines.push({ rules: rule ? [rule] : [], rest });
  }
  return lines.map(({ rules, rest }) => `- ${(rules.join(', ') + rest).trimStart()}`);
}

function formatScope({ categories_checked, rules_checked, ignored }: GroundingResult): string {
  const more = ignored.length > MAX_IGNORED ? `, and ${ignored.length - MAX_IGNORED} more` : '';
  return [
    `Categories Checked: [${categories_checked.join(', ')}]`,
    ...(rules_checked ? [`Rules Checked: [${rules_checked.join(', ')}]`] : []),
    ...(ignored.length > 0 ? [`Ignored: ${ignored.slice(0, MAX_IGNORED).map(quoted).join(', ')}${more}`] : []),
  ].join('\n');
}

export function statusOf({ passed, violations, enforcement }: GroundingResult): { verdict: string; detail: string } {
  const { critical, error } = countSeverities(violations);
  if (enforcement === 'disabled') return { verdict: 'Passed', detail: 'Grounding is disabled, so nothing was checked' };
  if (!passed) {
    const worst = critical > 0 ? 'critical violations' : error > 0 ? 'errors' : 'violations';
    return { verdict: 'Blocked', detail: `Fix ${worst} before proceeding` };
  }
  if (violations.length === 0) return { verdict: 'Passed', detail: 'No violations in what was checked' };
  return {
    verdict: 'Passed',
    detail: enforcement === 'advisory' ? 'Advisory enforcement never blocks' : 'No violation blocks',
  };
}

export function formatResult(result: GroundingResult, paint: Paint = noPaint): string {
  const { paths, agent, timestamp, enforcement, files_checked, violations } = result;
  const counts = countSeverities(violations);
  const { verdict, detail } = statusOf(result);
  const notes = Object.entries(NOTE_SECTIONS).flatMap(([heading, key]) =>
    result[key].length > 0 ? [`${heading}:`, paint('dim', formatNotes(result[key]).join('\n'))] : [],
  );
  return [
    [RULER, `${' '.repeat(26)}${TITLE}`, RULER].join('\n'),
    [
      ...paths.flatMap((path) => labelled({ File: path })),
      ...labelled({ Agent: agent, Timestamp: timestamp, Enforcement: enforcement, 'Files Checked': files_checked }),
    ].join('\n'),
    formatScope(result),
    ...(violations.length > 0
      ? ['VIOLATIONS:', formatViolations(violations, (paths.length === 1 && paths[0]) || '', paint)]
      : []),
    ...notes,
    ['Summary:', ...labelled({ Critical: counts.critical, Errors: counts.error, Warnings: counts.warning }, '  ')].join(
      '\n',
    ),
    `Status: ${paint(result.passed ? 'green' : 'red', verdict.toUpperCase())} - ${detail}`,
  ].join('\n\n');
}
