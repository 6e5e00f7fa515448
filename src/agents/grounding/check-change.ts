import type { Note } from '../generated/grounding-result.ts';
import { checkFile, type FoundViolation } from './check-file.ts';
import type { CheckedFile } from './file.ts';
import type { ActiveRule } from './policy.ts';
import { unmatched } from './report/violations.ts';
import type { Context } from './rule.ts';
import { waiversIn } from './waivers.ts';

/** What a change to a file brings in. */
export interface Introduced {
  breaches: FoundViolation[];
  waivers: Note[];
}

/** Excerpts are masked, so the text at fault is what tells one secret from another. */
function identify(breaches: FoundViolation[], { text }: CheckedFile): { breach: FoundViolation; identity: string }[] {
  return breaches.map((breach) => {
    const { span, message, isSecret } = breach.finding;
    // A secret's message includes its variable, and renaming that adds no new secret.
    const what = isSecret ? '' : message;
    return {
      breach,
      identity: JSON.stringify([breach.violation.rule, what, span && text.slice(span.start, span.end)]),
    };
  });
}

/** A waiver is new if the line that it waives is, or else one waiver would cover any secret put in its place. */
function newlyWaived(now: Note[], after: CheckedFile, then: Note[], before: CheckedFile): Note[] {
  const withLines = (waivers: Note[], { text }: CheckedFile): { waiver: Note; identity: string }[] => {
    const lines = waivers.length > 0 ? text.split(/\r\n?|\n/) : [];
    return waivers.map((waiver) => ({
      waiver,
      identity: JSON.stringify([waiver.rule, waiver.reason, lines[(waiver.line ?? 0) - 1]?.trim()]),
    }));
  };
  return unmatched(withLines(now, after), withLines(then, before), ({ identity }) => identity).map(
    ({ waiver }) => waiver,
  );
}

/** New waivers that have nothing to waive yet. In Markdown, those are examples. */
function addedInAdvance(after: CheckedFile, before: CheckedFile | undefined, used: Note[]): Note[] {
  const named = (file: CheckedFile | undefined): string[] =>
    file && file.language !== 'markdown' ? waiversIn(file).flatMap(({ rules, reason }) => (reason ? rules : [])) : [];
  const now = named(after);
  const added = now.length > 0 ? unmatched(now, named(before), (rule) => rule) : [];
  return added
    .filter((rule) => !used.some((waiver) => waiver.rule === rule))
    .map((rule) => ({ rule, file: after.file, reason: 'in advance of any violation' }));
}

async function compare(
  after: CheckedFile,
  before: CheckedFile | undefined,
  rules: ActiveRule[],
  context: Context,
): Promise<Introduced> {
  const now = await checkFile(after, rules, context);
  const atFault = new Set([...now.breaches.map(({ violation }) => violation), ...now.waivers].map(({ rule }) => rule));
  if (!before || atFault.size === 0) return now;

  const then = await checkFile(
    before,
    rules.filter(({ id }) => atFault.has(id)),
    context,
  );
  const introduced = unmatched(
    identify(now.breaches, after),
    identify(then.breaches, before),
    ({ identity, breach }) => identity + breach.violation.excerpt,
    ({ identity }) => identity,
  );
  return {
    breaches: introduced.map(({ breach }) => breach),
    waivers: newlyWaived(now.waivers, after, then.waivers, before),
  };
}

/** Checks a file as it would be after a change, and leaves out what was wrong with it before. */
export async function checkChange(
  after: CheckedFile,
  before: CheckedFile | undefined,
  rules: ActiveRule[],
  context: Context,
): Promise<Introduced> {
  const { breaches, waivers } = await compare(after, before, rules, context);
  const inAdvance = addedInAdvance(after, before, waivers).filter(({ rule }) => rules.some(({ id }) => id === rule));
  return { breaches, waivers: [...waivers, ...inAdvance] };
}
