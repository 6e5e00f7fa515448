import { groupBy, memoize } from '../../common/collections.ts';
import { wordSet } from '../../common/text/word-set.ts';
import { isStopWord, tokenize } from '../../common/text/words.ts';
import type { ReasoningPattern } from '../packs/pack.ts';
import type { Evidence } from './answer.ts';
import type { ParsedQuery, Word } from './parse-query.ts';

/** Things that can have a problem. A phrase that ends in one is safe to put in a sentence. */
const THINGS = wordSet(`agent api app application assistant backend bot business chatbot checkout cluster company
  container dashboard database endpoint frontend gateway import integration job launch migration model page pipeline
  platform pod portal product project query release replica report rollout script server service shop site store
  system table team webhook website worker workflow`);
const DETERMINERS = wordSet('the our my this their your a an every each');
/** Words that follow the subject of a sentence. */
const VERBS = wordSet(`is are was were has have had does do did cannot will got gets keeps keep kept takes take took
  seems became fails failed returns crashes crashed stopped started went`);
/** Words that tell of the trouble or point at it, and so are no part of the subject's name. */
const NOT_A_NAME = wordSet(`slow broken bad high low big huge whole entire new old last first next problem issue
  error errors trouble reason cause result time day week month year morning rate number people price manager lead plan work quality score fix
  boss client customer customers user users latency deadline budget cost`);
const LONGEST_NAME = 3;

const singular = (word: string): string => word.replace(/ies$/, 'y').replace(/(?<!s)s$/, '');
const isThing = ({ word }: Pick<Word, 'word'>): boolean => THINGS.has(singular(word));
const isNamePart = ({ word }: Word): boolean =>
  !isStopWord(word) && !VERBS.has(word) && !NOT_A_NAME.has(word) && /^(?!\d+$).{2,30}$/.test(word);

interface Candidate {
  words: Word[];
  endsInThing: boolean;
}

/** The noun phrase that ends at a position, if one does. */
function phraseEndingAt({ words, denials }: ParsedQuery, last: number): Candidate | undefined {
  const [head, next] = [words[last], words[last + 1]];
  if (!head || denials.has(last)) return undefined;
  const follower = next?.clause === head.clause ? next : undefined;
  const endsInThing = isThing(head) && !(follower && isThing(follower) && singular(head.word) === head.word);
  if (!endsInThing && !(follower && VERBS.has(follower.word) && isNamePart(head))) return undefined;
  for (let first = last; first > last - LONGEST_NAME; first--) {
    const before = words[first - 1];
    if (before?.clause !== head.clause) break;
    if (DETERMINERS.has(before.word)) return { words: words.slice(first, last + 1), endsInThing };
    if (!isNamePart(before)) break;
  }
  // With no article, only a plain noun is safe: "users report" and "we launch" are verbs.
  const isNoun = !/^(?:report|launch|release|import|store|shop|model|page)s?$/.test(head.word);
  return endsInThing && isNoun ? { words: [head], endsInThing } : undefined;
}

const candidatesIn = memoize((query: ParsedQuery) => query.words.flatMap((_, at) => phraseEndingAt(query, at) ?? []));

/** The words as they were written, less a capital that only starts a sentence or shouts. */
export function inRunningText(written: string): string {
  return written
    .replace(/[{}`]/g, '')
    .replace(/\s+/g, ' ')
    .replace(/\p{L}+/gu, (word) =>
      isThing({ word: word.toLowerCase() }) && word.length > 4 ? word.toLowerCase() : word,
    )
    .replace(/\bapi(?=s?\b)/gi, 'API');
}

/** What has the problem, without its article: "checkout query". It comes from the sentence with the best evidence. */
export function findSubject(query: ParsedQuery, evidence: readonly Evidence[]): string | undefined {
  const signs = evidence.flatMap(({ spans }) => spans).filter(({ source }) => source === 'text');
  const isSymptom = ({ words, endsInThing }: Candidate): boolean =>
    !endsInThing && words.some((word) => signs.some(({ start, end }) => word.start < end && word.end > start));
  const candidates = candidatesIn(query).filter((candidate) => !isSymptom(candidate));
  const sentence = query.words.find(({ end }) => end > (signs[0]?.start ?? 0))?.sentence;
  const nearby = candidates.filter(({ words }) => words[0]?.sentence === sentence);
  const best = nearby.find(({ endsInThing }) => endsInThing) ?? nearby[0] ?? candidates.find((one) => one.endsInThing);
  const named = evidence.find(({ keyTermCategory, spans }) => keyTermCategory === 'nounPhrases' && spans.length === 1);
  const written = best && query.text.slice(best.words[0]?.start, best.words.at(-1)?.end);
  const marked = named?.spans[0]?.text;
  const subject = marked && marked.length <= 40 && !written?.includes(marked) ? marked : written;
  return subject && inRunningText(subject);
}

/** The subject for a text that names none: the thing that the pattern speaks of most. */
export const usualSubject = memoize(({ name, description, hypotheses }: ReasoningPattern): string => {
  const prose = [name, description, description, ...hypotheses.map(({ statement }) => statement)].join(' ');
  const mentions = groupBy(tokenize(prose).filter(isThing), ({ word }) => singular(word));
  const [commonest] = [...mentions].sort(([, a], [, b]) => b.length - a.length);
  return inRunningText(commonest?.[0] ?? 'system');
});
