import type { Span } from '../../common/diagnostics/source.ts';
import type { FoundViolation } from './check-file.ts';
import type { CheckedFile } from './file.ts';
import { NotChecked } from './rule.ts';
import type { Command } from './shell/parse.ts';
import { scriptsOf } from './shell/scripts.ts';
import type { Workspace } from './workspace.ts';

const SEARCH = /^(?:[efz]?grep|rg|ag|ack|git (?:grep|log))$/;

/** The parts of a command that say what to look for. */
function patternsOf({ program, args }: Command): Span[] {
  if (SEARCH.test(program) || SEARCH.test(`${program} ${args[0]?.text}`)) return args;
  if (program !== 'sed') return [];
  return args.flatMap(({ text, start }) => {
    const [substitution] = /^s(.).*?\1/.exec(text) ?? [];
    return substitution ? [{ start, end: start + substitution.length + 1 }] : [];
  });
}

function searchPatternsIn(command: CheckedFile): Span[] {
  try {
    return scriptsOf(command).flatMap(({ commands }) => commands.flatMap(patternsOf));
  } catch (error) {
    if (error instanceof NotChecked) return [];
    throw error;
  }
}

/** Searching for a secret that is already in the project is the first step in removing it, so it only warns. */
export function allowSearches(
  breaches: FoundViolation[],
  command: CheckedFile,
  workspace: Workspace,
): FoundViolation[] {
  return breaches.map((breach) => {
    const { span, isSecret } = breach.finding;
    if (!span || !isSecret) return breach;
    const patterns = searchPatternsIn(command);
    const secret = command.text.slice(span.start, span.end);
    const isSearch =
      patterns.some(({ start, end }) => start <= span.start && span.end <= end) &&
      workspace.files('').some((path) => workspace.read(path)?.includes(secret));
    const suggestion = 'It is in the project already. Remove it from each file, and revoke it.';
    return isSearch
      ? { finding: { ...breach.finding, isFixableLater: true }, violation: { ...breach.violation, suggestion } }
      : breach;
  });
}
