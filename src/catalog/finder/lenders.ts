import { memoize } from '../../common/collections.ts';
import { trainKindClassifier, type KindClassifier } from '../../search/ranking/text-kind.ts';
import type { TrainingTexts } from '../../search/ranking/word-index.ts';
import { withBorrowedWords } from './borrowed-words.ts';
import type { FinderData, FinderEntry } from './data.ts';
import { withRescaling } from './rescaling.ts';

/** What a catalog without example jobs can learn from one that has them. */
export interface JobLenders {
  entries: TrainingTexts[];
  /** Texts that are no job. */
  others: string[];
}

const FEATURES = 2000;

export function trainOtherOrJob(others: readonly string[], jobs: readonly string[]): KindClassifier {
  return trainKindClassifier(others, jobs, FEATURES);
}

const jobsOf = ({ entries }: JobLenders): string[] => entries.flatMap(({ examples }) => examples);
const classifierOf = memoize((lenders: JobLenders) => trainOtherOrJob(lenders.others, jobsOf(lenders)));

/** Makes up for missing example jobs: their everyday words, their higher scores, and how a job is worded. */
export function learnFromLenders(
  entries: readonly FinderEntry[],
  lenders: JobLenders,
): Pick<FinderData, 'entries' | 'otherOrJob'> {
  return {
    entries: withRescaling(withBorrowedWords(entries, lenders.entries), jobsOf(lenders)),
    otherOrJob: classifierOf(lenders),
  };
}
