import { groupBy, unique } from '../../common/collections.ts';
import type { Span } from '../../common/diagnostics/source.ts';
import { wordSet } from '../../common/text/word-set.ts';
import { tokenize, type Token } from '../../common/text/words.ts';
import { FACETS, type FacetId } from '../content/facets.ts';
import { termKey, type TermKey } from '../content/filter.ts';
import { patternsWithKey } from '../content/lookups.ts';
import type { Catalog, Term } from '../content/model.ts';

/** A vocabulary term that a text asks for. It lifts the patterns that have it, and hides none. */
export interface Preference {
  key: TermKey;
  /** As in "Risk: High". */
  label: string;
}

export interface PreferableTerm extends Preference {
  wordings: string[];
}

export interface Mention extends Preference, Span {}

const NEGATIONS = wordSet('no not non never nothing without except outside');
const NEGATION_REACH = 3;

/** "High" and "draft" are everyday words, so a term of a scale counts only beside the scale's name. */
function wordingsOf(facet: FacetId, { id, label, aliases }: Term): string[] {
  const names = unique([id.replaceAll('-', ' '), label.toLowerCase(), ...aliases]);
  const beside = (noun: string): string[] =>
    names.flatMap((name) => [`${name} ${noun}`, `${noun} is ${name}`, `${noun} level ${name}`]);
  if (facet === 'risk') return [...beside('risk'), ...beside('stakes')];
  if (facet === 'maturity') return [...beside('maturity'), ...beside('pattern')];
  if (facet === 'domain' || facet === 'autonomy' || facet === 'architecture') return names;
  // One word such as "planning" or "coding" says what the job is, and the search itself weighs that.
  return facet === 'tag' ? [] : names.filter((name) => name.includes(' '));
}

export function preferableTerms(catalog: Catalog): PreferableTerm[] {
  return FACETS.flatMap(({ id: facet, title }) =>
    catalog.facets[facet].terms
      .filter(({ id }) => patternsWithKey(catalog, facet, id).length > 0)
      .map((term) => ({
        key: termKey(facet, term.id),
        label: `${title}: ${term.label}`,
        wordings: wordingsOf(facet, term),
      })),
  ).filter(({ wordings }) => wordings.length > 0);
}

/** Whole words, since stems would take "engine" for "engineering" and "operator" for "operations". */
export function createMentionFinder(terms: readonly PreferableTerm[]): (text: string) => Mention[] {
  const phrases = terms
    .flatMap(({ key, label, wordings }) =>
      wordings.map((wording) => ({ key, label, words: tokenize(wording).map(({ word }) => word) })),
    )
    .sort((a, b) => b.words.length - a.words.length);
  const byStart = groupBy(phrases, ({ words }) => words[0]);
  const isNegated = (tokens: Token[], at: number): boolean =>
    tokens.slice(Math.max(0, at - NEGATION_REACH), at).some(({ word }) => NEGATIONS.has(word));

  return (text) => {
    const tokens = tokenize(text);
    const mentions: Mention[] = [];
    for (const [at, { word, start }] of tokens.entries()) {
      if (start < (mentions.at(-1)?.end ?? 0)) continue;
      const found = byStart.get(word)?.find(({ words }) => words.every((part, i) => tokens[at + i]?.word === part));
      const last = found && tokens[at + found.words.length - 1];
      if (last && !isNegated(tokens, at)) mentions.push({ key: found.key, label: found.label, start, end: last.end });
    }
    return mentions;
  };
}
