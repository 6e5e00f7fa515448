import { trainKindClassifier, type KindClassifier } from '../../search/ranking/text-kind.ts';
import type { TrainingTexts } from '../../search/ranking/word-index.ts';
import { lendableWords, withBorrowedWords, type LendableWords } from './borrowed-words.ts';
import type { FinderData, FinderEntry } from './data.ts';
import { withRescaling } from './rescaling.ts';

/** What a catalog without example jobs can learn from one that has them. It is plain data, and can be cached. */
export interface JobLenders {
  jobs: string[];
  words: LendableWords;
  otherOrJob: KindClassifier;
}

const FEATURES = 2000;

export function trainOtherOrJob(others: readonly string[], jobs: readonly string[]): KindClassifier {
  return trainKindClassifier(others, jobs, FEATURES);
}

/** `others` are texts that are no job. */
export function trainLenders(entries: readonly TrainingTexts[], others: readonly string[]): JobLenders {
  const jobs = entries.flatMap(({ examples }) => examples);
  return { jobs, words: lendableWords(entries), otherOrJob: trainOtherOrJob(others, jobs) };
}

/** Makes up for missing example jobs: their everyday words, their higher scores, and how a job is worded. */
export function learnFromLenders(
  entries: readonly FinderEntry[],
  { jobs, words, otherOrJob }: JobLenders,
): Pick<FinderData, 'entries' | 'otherOrJob'> {
  return { entries: withRescaling(withBorrowedWords(entries, words), jobs), otherOrJob };
}
