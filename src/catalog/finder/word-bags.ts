import { groupBy } from '../../common/collections.ts';
import { isStopWord, tokenize } from '../../common/text/words.ts';
import type { WordBag } from '../../search/ranking/word-index.ts';

export interface WordCount {
  word: string;
  count: number;
}

/** The topic words of some passages, by stem, with the total weight of the passages that have each. */
export function countWords(passages: readonly (readonly [passage: string, weight: number])[]): Map<string, WordCount> {
  const counts = new Map<string, WordCount>();
  for (const [passage, weight] of passages) {
    const topicWords = tokenize(passage).filter(({ word }) => !isStopWord(word));
    for (const [stem, word] of new Map(topicWords.map((token) => [token.stem, token.word])))
      counts.set(stem, { word, count: (counts.get(stem)?.count ?? 0) + weight });
  }
  return counts;
}

/** One bag for each count. Sorted, the words compress well. */
export function toWordBags(counts: Iterable<WordCount>): WordBag[] {
  return [...groupBy(counts, ({ count }) => count)].map(([count, same]) => [
    same
      .map(({ word }) => word)
      .sort()
      .join(' '),
    count,
  ]);
}
