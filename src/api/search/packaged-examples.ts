// Our own content was checked before it shipped, and checking is most of the cost of reading it.
import { load } from 'js-yaml';
import { readContent } from '../../catalog/content/node/read-content.ts';
import { trainLenders, type JobLenders } from '../../catalog/finder/lenders.ts';
import { once } from '../../common/collections.ts';
import { packagePath } from '../../common/node/package.ts';
import { problemTexts } from '../../reasoning/matcher/model.ts';
import type { Pack } from '../../reasoning/packs/pack.ts';
import type { TrainingTexts } from '../../search/ranking/word-index.ts';
import { cacheSlot } from '../content/cache-slot.ts';

type EntryFile = Record<'name' | 'summary', string> & Partial<Record<'aliases' | 'example_jobs', string[]>>;

function packagedTexts(kind: 'packs' | 'patterns'): string[] {
  return readContent(packagePath('content'), [kind]).layers.flatMap((layer) => layer[kind].map(({ text }) => text));
}

export function packagedPacks(): Pack[] {
  return packagedTexts('packs').map((text) => JSON.parse(text) as Pack);
}

/** The packaged texts that are no job. */
export function packagedNonJobs(): string[] {
  const packs = packagedPacks();
  return [...problemTexts(packs), ...packs.flatMap(({ counterExamples = [] }) => counterExamples)];
}

function lenderTexts(yaml: string): TrainingTexts {
  const { name, summary, aliases = [], example_jobs: examples = [] } = load(yaml) as EntryFile;
  return { examples, definitions: [name, ...aliases, summary], phrases: [], background: [] };
}

/** Training takes a second, and every catalog without example jobs needs the same result after each edit. */
export const packagedJobLenders = once((): JobLenders => {
  const [entries, others] = [packagedTexts('patterns'), packagedNonJobs()];
  const slot = cacheSlot<JobLenders>('lenders', packagePath('content'), [entries, others]);
  return slot.get() ?? slot.set(trainLenders(entries.map(lenderTexts), others));
});
