import type { Span } from '../../common/diagnostics/source.ts';
import { wordSet } from '../../common/text/word-set.ts';
import { isStopWord, stem, tokenize } from '../../common/text/words.ts';
import type { HitKind } from './answer.ts';
import { NEGATIONS } from './denial.ts';
import { spanOf, type ParsedQuery, type Term } from './parse-query.ts';

export interface Hit {
  kind: HitKind;
  spans: Span[];
}

/** One spelling of a phrase. "Sub-agent" has a second, in which it is one word. */
interface Spelling {
  words: string[];
  /** The stems that a near hit needs. */
  stems: string[];
}

/** An exact or fuzzy indicator, ready to look for. */
export interface Phrase {
  isFuzzy: boolean;
  /** A phrase with a negation of its own cannot be denied by it. */
  negates: boolean;
  hasFullStop: boolean;
  spellings: Spelling[];
  /** A text that has none of these stems cannot have a hit. */
  anchors: string[];
}

/** A near hit may leave these out. */
const FILLERS = wordSet('a an the of is are was were be been our my its their');
/** How many other words may stand among those of a near hit. */
const SLACK = { exact: 3, fuzzy: 7 };
/** A fuzzy indicator's words are scattered when more than this many others stand among them. */
const SCATTER = 40;
const MAX_JOINTS = 4;

function toSpelling(words: string[]): Spelling {
  const needed = words.filter((word) => !FILLERS.has(word));
  // "Same as" in another order is no sign of anything.
  return { words, stems: needed.every(isStopWord) ? [] : needed.map(stem) };
}

export function compilePhrase(value: string, isFuzzy: boolean): Phrase {
  const words = tokenize(value).map(({ word }) => word);
  const joined = words
    .slice(1, 1 + MAX_JOINTS)
    .flatMap((next, at) => (words[at]?.length === 1 ? [] : [words.toSpliced(at, 2, words[at] + next)]))
    // "No table" is not "notable".
    .filter((_, at) => value.includes('-') || !isStopWord(words[at] ?? ''));
  const spellings = [words, ...joined].map(toSpelling);
  return {
    isFuzzy,
    negates: words.some((word) => NEGATIONS.has(word)),
    hasFullStop: /[.!?;]\W*\s/.test(value),
    spellings,
    anchors: spellings.map(({ words, stems }) => stems.at(-1) ?? stem(words[0] ?? '')),
  };
}

const isOneSentence = ({ words }: ParsedQuery, first: number, last: number): boolean =>
  words[first]?.sentence === words[last]?.sentence;

/** The position of the last word, where the words follow one another from `first`. */
function followWords(query: ParsedQuery, words: string[], first: number): number | undefined {
  let at = first;
  for (const word of words) {
    const [one, next] = [query.words[at], query.words[at + 1]];
    if (one?.word === word) at += 1;
    else if (one && one.word + next?.word === word && query.byWord.has(word)) at += 2;
    else return undefined;
  }
  return at - 1;
}

function findInOrder(query: ParsedQuery, phrase: Phrase, { words }: Spelling): Span | undefined {
  for (const { first } of query.byWord.get(words[0] ?? '') ?? []) {
    const last = followWords(query, words, first);
    if (last === undefined || !(phrase.hasFullStop || isOneSentence(query, first, last))) continue;
    if (phrase.negates || !query.denials.has(first)) return spanOf(query, { first, last });
  }
  return undefined;
}

interface Group {
  terms: Term[];
  /** How many other words stand among them. */
  slack: number;
}

/** The tightest group of terms that has one for each key, and that `accepts` lets through. */
function findTogether(
  index: Map<string, Term[]>,
  keys: string[],
  isUsable: (term: Term) => boolean,
  accepts: (first: number, last: number) => boolean = () => true,
): Group | undefined {
  if (keys.length === 0 || !keys.every((key) => index.has(key))) return undefined;
  const lists = keys.map((key) => index.get(key)?.filter(isUsable) ?? []);
  // A word that the phrase repeats must stand in the text as often, so its cursors start, and stay, apart.
  const cursors = keys.map((key, at) => keys.slice(0, at).filter((other) => other === key).length);
  let best: Group | undefined;
  while (best?.slack !== 0) {
    const terms = lists.flatMap((list, at) => list[cursors[at] ?? 0] ?? []);
    if (terms.length < keys.length) break;
    const [first, last] = [Math.min(...terms.map((term) => term.first)), Math.max(...terms.map((term) => term.last))];
    const slack = terms.reduce((rest, term) => rest - (term.last - term.first + 1), last - first + 1);
    if (slack >= 0 && slack < (best?.slack ?? Infinity) && accepts(first, last)) best = { terms, slack };
    const earliest = keys[terms.findIndex((term) => term.first === first)];
    for (const [at, key] of keys.entries()) if (key === earliest) cursors[at] = (cursors[at] ?? 0) + 1;
  }
  return best;
}

/** The best hit of a phrase that the text does not deny. */
export function findPhrase(query: ParsedQuery, phrase: Phrase): Hit | undefined {
  const isUsable = ({ first }: Term): boolean => phrase.negates || !query.denials.has(first);
  const toHit = (kind: HitKind, { terms }: Group): Hit => ({
    kind,
    spans: terms.toSorted((a, b) => a.first - b.first).map((term) => spanOf(query, term)),
  });
  let scattered: Hit | undefined;
  for (const spelling of phrase.spellings) {
    const span = phrase.isFuzzy ? undefined : findInOrder(query, phrase, spelling);
    if (span) return { kind: 'full', spans: [span] };
    const group = phrase.isFuzzy ? findTogether(query.byWord, spelling.words, isUsable) : undefined;
    if (group && group.slack <= SCATTER) return toHit('full', group);
    if (group) scattered = toHit('scattered', group);
  }
  for (const { stems } of phrase.spellings) {
    const group = findTogether(query.byStem, stems, isUsable, (first, last) => isOneSentence(query, first, last));
    if (group && group.slack <= (phrase.isFuzzy ? SLACK.fuzzy : SLACK.exact)) return toHit('near', group);
  }
  return scattered;
}
