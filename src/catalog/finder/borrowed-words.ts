// Document expansion: an entry that says "alert triage" learns that people say "alarm", "urgent" and "swamped".
import { sumBy } from '../../common/collections.ts';
import { meanAndDeviation } from '../../common/statistics.ts';
import { tokenize } from '../../common/text/words.ts';
import { compareWords } from '../../search/ranking/compare-words.ts';
import { buildWordIndex, type TrainingTexts, type WordIndex } from '../../search/ranking/word-index.ts';
import { hasJobs, type FinderEntry } from './data.ts';
import { entryTexts } from './model.ts';
import { countWords, toWordBags, type WordCount } from './word-bags.ts';

const MAX_WORDS = 200;
/** The words that all borrowers share, so that a large catalog stays small and quick to index. */
const CATALOG_BUDGET = 100_000;
/** Added to a word's uses, since a word of one job says little about its lender. */
const SMOOTHING = 3;
/** A lender may only be a neighbour, so its words count for less than the entry's own, and never outweigh its summary. */
const BORROWED_WEIGHT = 0.7;
const MAX_COUNT = 2;
/** Counts are rounded to this, so that words share bags. */
const COUNT_STEP = 0.125;

export interface LendableWords {
  /** Its candidates are the lenders. */
  index: WordIndex;
  /** The words of their jobs. */
  words: string[];
  /** By lender: its share of the uses of each word that it has. */
  shares: { at: number; share: number }[][];
}

export function lendableWords(lenders: readonly TrainingTexts[]): LendableWords {
  const wordsOf = (some: readonly TrainingTexts[]): Map<string, WordCount> =>
    countWords(some.flatMap(({ examples }) => examples.map((job) => [job, 1] as const)));
  const vocabulary = new Map([...wordsOf(lenders)].map(([stem, counted], at) => [stem, { ...counted, at }]));
  const shares = lenders.map((lender) =>
    [...wordsOf([lender])].flatMap(([stem, { count }]) => {
      const inAll = vocabulary.get(stem);
      return inAll ? { at: inAll.at, share: count / (inAll.count + SMOOTHING) } : [];
    }),
  );
  return { index: buildWordIndex(lenders), words: [...vocabulary.values()].map(({ word }) => word), shares };
}

/** For each borrower, by how many standard deviations each lender is closer to it than the average one. */
function closenessOf(borrowers: readonly FinderEntry[], { index, shares }: LendableWords): number[][] {
  const similarities = borrowers.map(entryTexts).map(({ definitions, phrases }) => {
    const words = tokenize([...definitions, ...phrases].join(' '));
    return [...compareWords(index, words).similarity];
  });
  // A lender that is close to every borrower shares only the catalog's jargon. The 1 leaves a lone borrower its lenders.
  const common = shares.map((_, at) => sumBy(similarities, (row) => row[at] ?? 0) / (borrowers.length + 1));
  return similarities.map((row) => {
    const own = row.map((similarity, at) => similarity - (common[at] ?? 0));
    const { mean, deviation } = meanAndDeviation(own);
    return own.map((similarity) => (similarity - mean) / (deviation || 1));
  });
}

function wordsLent(closeness: readonly number[], { words, shares }: LendableWords, limit: number): WordCount[] {
  const counts = new Float64Array(words.length);
  for (const [lender, weight] of closeness.entries())
    if (weight > 0) for (const { at, share } of shares[lender] ?? []) counts[at] = (counts[at] ?? 0) + weight * share;
  return words
    .map((word, at) => ({ word, count: BORROWED_WEIGHT * (counts[at] ?? 0) }))
    .filter(({ count }) => count >= COUNT_STEP / 2)
    .sort((a, b) => b.count - a.count)
    .slice(0, limit)
    .map(({ word, count }) => ({ word, count: Math.min(MAX_COUNT, Math.round(count / COUNT_STEP) * COUNT_STEP) }));
}

/** Gives each entry without jobs the words that set apart the jobs of the lenders closest to it. */
export function withBorrowedWords(entries: readonly FinderEntry[], lenders: LendableWords): FinderEntry[] {
  const borrowers = entries.filter((entry) => !hasJobs(entry));
  const limit = Math.min(MAX_WORDS, Math.floor(CATALOG_BUDGET / borrowers.length));
  const closeness = new Map(closenessOf(borrowers, lenders).map((row, at) => [borrowers[at], row]));
  return entries.map((entry) => {
    const row = closeness.get(entry);
    return row ? { ...entry, background: [...entry.background, ...toWordBags(wordsLent(row, lenders, limit))] } : entry;
  });
}
