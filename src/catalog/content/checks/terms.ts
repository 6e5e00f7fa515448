import type { Problem } from '../../../common/diagnostics/source.ts';
import { textsAt } from '../../../common/diagnostics/texts-at.ts';
import { nearest } from '../../../common/text/nearest.ts';
import { joinWith, quote } from '../../../common/text/phrases.ts';
import { slugify } from '../../../common/text/slug.ts';
import { report, type Entry } from '../entry.ts';
import { FACETS } from '../facets.ts';
import type { Vocabulary } from '../model.ts';
import { findTerm, type Vocabularies } from '../vocabularies.ts';

const MOST_LISTED = 12;

function unknownTerm(written: string, noun: string, vocabulary: Vocabulary): Problem {
  const ids = vocabulary.terms.map(({ id }) => id);
  const otherNames = vocabulary.terms.flatMap(({ label, aliases }) => [label, ...aliases].map(slugify));
  const name = nearest(slugify(written), [...ids, ...otherNames]);
  const guess = name && findTerm(vocabulary, name)?.id;
  const choices = ids.length <= MOST_LISTED ? joinWith('or', ids) : `one of its ${ids.length} terms`;
  return {
    code: 'unknown-term',
    message: `${quote(written)} is not ${/^[aeiou]/.test(noun) ? 'an' : 'a'} ${noun}.${guess ? ` Did you mean "${guess}"?` : ''}`,
    hint: `Add it to the vocabulary "${vocabulary.name}", or use ${choices}.`,
  };
}

export function checkTerms(entry: Entry, { facets, closedFrom }: Vocabularies): void {
  for (const { id, noun, fields } of FACETS) {
    if (entry.layer < (closedFrom[id] ?? Infinity)) continue;
    // Markdown was written before its owner chose to extend a catalog, so only the owner's vocabularies apply to it.
    if (entry.markdown && !facets[id].layers?.includes(entry.layer)) continue;
    for (const { path, text } of fields.flatMap((field) => textsAt(entry.written, field))) {
      if (!findTerm(facets[id], text)) report(entry, path, unknownTerm(text, noun, facets[id]));
    }
  }
}
