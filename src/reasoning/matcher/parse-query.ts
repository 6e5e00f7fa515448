import { groupBy } from '../../common/collections.ts';
import type { Span } from '../../common/diagnostics/source.ts';
import { wordSet } from '../../common/text/word-set.ts';
import { stem, tokenize } from '../../common/text/words.ts';
import type { Query, Quote } from './answer.ts';
import { findDenials, type ClauseToken, type Denials } from './denial.ts';
import { withoutResolved } from './resolved.ts';

export interface Word extends ClauseToken {
  sentence: number;
}

/** A word, or two that may be read as one: "time-out", "timed out". `first` and `last` are positions in `words`. */
export interface Term {
  word: string;
  stem: string;
  first: number;
  last: number;
}

/** A query, analysed once for all indicators. */
export interface ParsedQuery extends Denials {
  /** The text, then the context. */
  text: string;
  textLength: number;
  words: Word[];
  byWord: Map<string, Term[]>;
  byStem: Map<string, Term[]>;
}

const BEFORE_CONTEXT = ' . ';
const PARTICLES = wordSet('out off up down over back');
const HYPHEN = /^[-\u2010\u2011]\s*$/;

function toWords(text: string): Word[] {
  let [sentence, clause, previousEnd] = [0, 0, 0];
  return tokenize(text).map(({ word, stem, start, end }) => {
    const gap = text.slice(previousEnd, start);
    previousEnd = end;
    if (gap !== ' ' && /[.!?;]["'”’)]?\s/.test(gap)) sentence++;
    if (word === 'but' || (gap !== ' ' && /[,:;()—]|[.!?]["'”’]?\s|\s[-–]+\s/.test(gap))) clause++;
    return { word, stem, start, end, sentence, clause };
  });
}

function joinedTerm(text: string, one: Word, next: Word): Pick<Term, 'word' | 'stem'> | undefined {
  const word = one.word + next.word;
  if (HYPHEN.test(text.slice(one.end, next.start))) return { word, stem: stem(word) };
  if (one.clause !== next.clause) return undefined;
  if (PARTICLES.has(next.word)) return { word: '', stem: stem(one.stem + next.word) };
  const isInability =
    next.word === 'not' ? /^(?:could|will)$/.test(one.word) : one.stem === 'fail' && next.word === 'to';
  return isInability ? { word: '', stem: 'cannot' } : undefined;
}

export function parseQuery({ text: problem, context }: Query): ParsedQuery {
  const text = [problem, ...(context ? [context] : [])].map(withoutResolved).join(BEFORE_CONTEXT);
  const words = toWords(text);
  const terms: Term[] = [];
  for (const [at, one] of words.entries()) {
    terms.push({ word: one.word, stem: one.stem, first: at, last: at });
    const next = words[at + 1];
    const joined = next && joinedTerm(text, one, next);
    if (joined) terms.push({ ...joined, first: at, last: at + 1 });
  }
  const [byWord, byStem] = [groupBy(terms, ({ word }) => word), groupBy(terms, (term) => term.stem)];
  return { text, textLength: problem.length, words, byWord, byStem, ...findDenials(words) };
}

export function spanOf({ words }: ParsedQuery, { first, last }: Pick<Term, 'first' | 'last'>): Span {
  return { start: words[first]?.start ?? 0, end: words[last]?.end ?? 0 };
}

/** A span as the user sees it. One that runs from the text into the context gives two quotes. */
export function quotesOf({ text, textLength }: ParsedQuery, { start, end }: Span): Quote[] {
  const offset = textLength + BEFORE_CONTEXT.length;
  const [textEnd, contextStart] = [Math.min(end, textLength), Math.max(start, offset)];
  const quotes: Quote[] = [
    { source: 'text', start, end: textEnd, text: text.slice(start, textEnd) },
    { source: 'context', start: contextStart - offset, end: end - offset, text: text.slice(contextStart, end) },
  ];
  return quotes.filter((quote) => quote.text !== '');
}
