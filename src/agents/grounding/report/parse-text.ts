import { UserError } from '../../../common/diagnostics/errors.ts';
import type { Note } from '../../generated/grounding-result.ts';
import { fromField, NOTE_SECTIONS, VIOLATION_FIELDS } from './text-form.ts';

type Fields = Record<string, unknown>;
type NoteSection = (typeof NOTE_SECTIONS)[keyof typeof NOTE_SECTIONS];

const HEADING = /^\d+[.)]\s+\[(?<severity>critical|error|warning)\]\s*(?:(?<category>\w*):\s*)?(?<message>.*)$/i;
const FIELD = /^(?<label>[A-Za-z][A-Za-z ]{0,30}):\s*(?<value>.*)$/;
const NOTE =
  /^- (?<rules>[a-z\d-]+(?:, [a-z\d-]+)*)?(?:(?: in|File) (?<file>"(?:\\.|[^"\\])*"|[^\s:]+)(?::(?<line>\d+))?)?(?: #(?<fingerprint>\w+))?: (?<reason>.*)$/;
const QUOTED = /"(?:\\.|[^"\\])*"/g;
const HEADER_FIELDS = { Agent: 'agent', Timestamp: 'timestamp', Enforcement: 'enforcement' };
const TRUNCATED_HINT = 'Copy the whole report, down to its Status line.';

// eslint-disable-next-line no-control-regex -- a terminal's colour codes start with one
const COLOUR = /\u001B\[[\d;]*m/g;
/** A CI log starts each line with the time. */
const LOG_TIME = /^\d{4}-\d\d-\d\dT[\d:.]+Z /;

function lookUp<T>(table: Record<string, T>, label: string): T | undefined {
  return Object.entries(table).find(([known]) => known.toLowerCase() === label.toLowerCase())?.[1];
}

function toNotes(text: string): Note[] {
  const { rules, file, line, fingerprint, reason } = NOTE.exec(text)?.groups ?? {};
  if (reason === undefined) return [];
  const place = {
    ...(file && { file: fromField(file) }),
    ...(line && { line: Number(line) }),
    ...(fingerprint && { fingerprint }),
    reason: fromField(reason),
  };
  return rules ? rules.split(', ').map((rule) => ({ rule, ...place })) : [place];
}

/** Reads a report's text form into the fields of its JSON form, which are still to be checked against the schema. */
export function parseReportText(text: string): Fields {
  const [paths, violations]: [string[], Fields[]] = [[], []];
  const notes: Record<NoteSection, Note[]> = { fixed: [], waivers: [], not_checked: [] };
  const report: Fields = { paths, violations, ...notes };
  let section: NoteSection | undefined;
  let stated: number | undefined;

  const readField = (label: string, value: string): void => {
    const [violation, ofViolation, ofHeader] = [
      violations.at(-1),
      lookUp(VIOLATION_FIELDS, label),
      lookUp(HEADER_FIELDS, label),
    ];
    if (violation && ofViolation) violation[ofViolation] = ofViolation === 'line' ? parseInt(value) || 0 : value;
    else if (ofHeader) report[ofHeader] = value;
    else if (ofViolation === 'file') paths.push(value);
    else if (/^files checked$/i.test(label)) report.files_checked = Number(value);
    else if (/^categories checked$/i.test(label)) report.categories_checked = value.match(/[\w-]+/g) ?? [];
    else if (/^rules checked$/i.test(label)) report.rules_checked = value.match(/[\w-]+/g) ?? [];
    else if (/^(?:critical|errors|warnings)$/i.test(label)) stated = (stated ?? 0) + Number(value);
    else if (/^status$/i.test(label)) report.passed = !/^\W*(?:blocked|fail)/i.test(value);
    else section = lookUp(NOTE_SECTIONS, label);
  };

  for (const written of text.replace(COLOUR, '').split(/\r\n?|\n/)) {
    const line = written.replace(LOG_TIME, '').trim();
    const { severity, category = '', message = '' } = HEADING.exec(line)?.groups ?? {};
    const { label, value = '' } = FIELD.exec(line)?.groups ?? {};
    if (severity) {
      const file = paths.length === 1 ? paths[0] : '';
      violations.push({
        category: category.toLowerCase(),
        severity: severity.toLowerCase(),
        file,
        message: fromField(message),
      });
    } else if (label === 'Ignored') report.ignored = value.match(QUOTED)?.map(fromField);
    else if (label) readField(label, fromField(value));
    else if (section) notes[section].push(...toNotes(line));
    if ('passed' in report) break;
  }

  if (!('passed' in report)) throw new UserError('This report is cut short: it has no Status line.', TRUNCATED_HINT);
  if (stated !== undefined && stated !== violations.length)
    throw new UserError(
      `The summary counts ${stated} violations, but the report lists ${violations.length}.`,
      TRUNCATED_HINT,
    );
  return report;
}
