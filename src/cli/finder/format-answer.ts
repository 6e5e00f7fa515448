import type { Found } from '../../api/find.ts';
import { FIELD_LABELS } from '../../catalog/finder/fields.ts';
import type { Result } from '../../catalog/finder/finder.ts';
import { splitAtMarks } from '../../catalog/finder/passage.ts';
import { levelLabels } from '../../catalog/views/marks.ts';
import { count, oneLine, truncate } from '../../common/text/phrases.ts';
import { paint } from '../output.ts';
import { formatSuggestions } from '../review/format-suggestions.ts';

const TRY_MATCH = 'This reads like a failure. For its likely causes, give the same text to "pattern-atlas match".';

function heading({ entry: { card }, score, isWeak }: Result, at: number): string {
  const weak = isWeak ? `  ${paint('yellow', 'weak match')}` : '';
  return `${at + 1}. ${paint('bold', oneLine(card.name))}  ${paint('dim', `${card.id}  ${score > 0 ? score.toFixed(2) : '<0.01'}`)}${weak}`;
}

function details({ entry: { card, passages }, passage: findPassage }: Result): string[] {
  const passage = findPassage?.();
  const pieces = passage ? splitAtMarks(passage).map(oneLine) : [];
  const marked = pieces.map((piece, at) => (at % 2 ? paint('yellow', piece) : piece)).join('');
  const isSummary = Boolean(card.summary) && passage?.text === passages.summary[0];
  const levels = levelLabels({ risk: card.risk?.label, autonomy: card.autonomy?.label });
  const facts = [card.family?.label, ...levels].filter(Boolean).join(' · ');
  return [
    card.summary && `${paint('dim', 'What:')} ${isSummary ? marked : oneLine(card.summary.trim())}`,
    ...(passage && !isSummary ? [`${paint('dim', `${FIELD_LABELS[passage.field]}:`)} ${marked}`] : []),
    facts && paint('dim', oneLine(`Kind: ${facts}`)),
  ].filter(Boolean);
}

function nothing({ filteredOut }: Found): string {
  return filteredOut > 0
    ? `No pattern fits with these filters. Without them: ${count(filteredOut, 'pattern')}.`
    : 'No pattern fits that description.';
}

export function formatAnswer(answer: Found): string {
  const { results, preferences, corrections } = answer;
  const offer = answer.describesFailure ? [TRY_MATCH] : [];
  if (results.length === 0) return [nothing(answer), ...offer].join('\n');
  const notes = [
    ...(results[0]?.isWeak ? ['No pattern fits well. These are the closest.'] : []),
    ...corrections.map(({ written, readAs }) => `Read "${written}" as "${readAs}".`),
    ...(preferences.length > 0 ? [`Preferring ${preferences.map(({ label }) => label).join(', ')}.`] : []),
  ];
  const blocks = results.map((result, at) => [heading(result, at), ...details(result)].join('\n   '));
  const around = formatSuggestions('What belongs around the first result', answer.suggestions);
  return [oneLine(notes.join(' ')), ...blocks, around, ...offer].filter(Boolean).join('\n\n');
}

export function formatBatchAnswer(text: string, answer: Found): string {
  const lines = answer.results.length > 0 ? answer.results.map(heading) : [nothing(answer)];
  return `${[`> ${oneLine(truncate(text, 200))}`, ...lines].join('\n  ')}\n`;
}
