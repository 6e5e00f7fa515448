import type { Recall } from '../../agents/reflections/recall.ts';
import { dateOf, withoutVectors, type Reflection } from '../../agents/reflections/reflection.ts';
import { dayOf } from '../../common/dates.ts';
import type { UserError } from '../../common/diagnostics/errors.ts';
import { count, oneLine, printable } from '../../common/text/phrases.ts';
import { notice, paint, print, printJson } from '../output.ts';

const OUTCOME_COLOURS = { success: 'green', partial: 'yellow', failure: 'red' } as const;

function formatReflection(reflection: Reflection, prefix = ''): string {
  const { id, task, outcome, lessons, context } = reflection;
  const facts = [dayOf(dateOf(reflection)), context?.agent, id].filter(Boolean).join('  ');
  return [
    `${prefix}${paint('bold', oneLine(task))}`,
    `  ${paint(OUTCOME_COLOURS[outcome], outcome)}  ${paint('dim', printable(facts))}`,
    ...lessons.map((lesson) => `  - ${oneLine(lesson)}`),
  ].join('\n');
}

export function printReflections(reflections: Reflection[], format: string, lastLine: string): void {
  if (format === 'json') printJson({ reflections: reflections.map(withoutVectors) });
  else print([...reflections.map((reflection) => formatReflection(reflection)), lastLine].join('\n\n'));
}

/** Two decimals, or all of them where rounding would put it on the other side of the threshold. */
export function formatSimilarity(similarity: number, threshold: number): string {
  const rounded = similarity.toFixed(2);
  return Number(rounded) < threshold === similarity < threshold ? rounded : String(similarity);
}

export function printRecall(recall: Recall, format: string): void {
  if (format === 'json') return printJson(recall);
  const { method, threshold, reflections, nearest } = recall;
  const blocks = (found: Recall['reflections']): string[] =>
    found.map((reflection) => formatReflection(reflection, `${formatSimilarity(reflection.similarity, threshold)}  `));
  const found = reflections.length > 0 ? count(reflections.length, 'reflection') : 'No reflection';
  const below = nearest.length > 0 ? ['Nearest, below the threshold:', ...blocks(nearest)] : [];
  print(
    [`${found} at or above the threshold of ${threshold}, by ${method}.`, ...blocks(reflections), ...below].join(
      '\n\n',
    ),
  );
}

/** Reports a fallback, and the failure that caused it. */
export function reportFallback(instead: string, failure: UserError | undefined): void {
  if (failure) notice(printable(`${instead} ${failure.message}\n${failure.hint}`.trim()));
}
