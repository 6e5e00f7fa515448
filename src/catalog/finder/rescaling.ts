// Z-normalisation. An entry with example jobs is closer to any job than one in formal prose is, whatever its subject.
// So each entry's similarity is measured against what that entry gets for other jobs.
import { meanAndDeviation, meanOf } from '../../common/statistics.ts';
import { tokenize } from '../../common/text/words.ts';
import { compareWords } from '../../search/ranking/compare-words.ts';
import { buildWordIndex } from '../../search/ranking/word-index.ts';
import { hasJobs, type FinderEntry } from './data.ts';
import { entryTexts } from './model.ts';

const SAMPLE_SIZE = 600;
/** An entry that shares almost nothing with the sample, as in another language, must not win on one word. */
const MAX_FACTOR = 2;

const rounded = (value: number): number => Number(value.toFixed(4));

/** Where only some entries have example jobs, gives every entry the same mean and deviation over a sample of `jobs`. */
export function withRescaling(entries: FinderEntry[], jobs: readonly string[]): FinderEntry[] {
  if (!entries.some(hasJobs)) return entries;
  const index = buildWordIndex(entries.map(entryTexts));
  const step = Math.ceil(jobs.length / SAMPLE_SIZE);
  const sample = jobs
    .filter((_, at) => at % step === 0)
    .map((job) => ({ job, similarity: compareWords(index, tokenize(job)).similarity }));
  const baselines = entries.map((entry, at) => {
    const others = sample.filter(({ job }) => !entry.passages.jobs.includes(job));
    return { entry, ...meanAndDeviation(others.map(({ similarity }) => similarity[at] ?? 0)) };
  });
  const target = {
    mean: meanOf(baselines.map(({ mean }) => mean)),
    deviation: meanOf(baselines.map(({ deviation }) => deviation)),
  };
  return baselines.map(({ entry, mean, deviation }) => {
    const factor = deviation > 0 ? Math.min(MAX_FACTOR, target.deviation / deviation) : 1;
    return { ...entry, rescaling: { factor: rounded(factor), offset: rounded(target.mean - factor * mean) } };
  });
}

export function rescale(similarity: number, { rescaling }: Pick<FinderEntry, 'rescaling'> = {}): number {
  return rescaling && similarity > 0 ? Math.max(0, rescaling.offset + rescaling.factor * similarity) : similarity;
}
