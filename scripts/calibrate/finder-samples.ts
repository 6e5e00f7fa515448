import { packagedNonJobs } from '../../src/api/search/packaged-examples.ts';
import { meaningReaderFor, type SearchSource } from '../../src/api/search/source.ts';
import { trainOtherOrJob } from '../../src/catalog/finder/lenders.ts';
import type { FinderData, FinderEntry } from '../../src/catalog/finder/data.ts';
import { entrySignals } from '../../src/catalog/finder/finder.ts';
import { entrySubjects } from '../../src/catalog/finder/meaning.ts';
import { trainFinder } from '../../src/catalog/finder/model.ts';
import { tokenize } from '../../src/common/text/words.ts';
import { readCases, type Case } from '../bench/cases.ts';
import type { Group, Sample } from './fit.ts';

type Semantic = SearchSource['semantic'];

const JOBS = readCases('finder/jobs.tsv');
const OFF_TOPIC = ['finder/off-topic.txt', 'finder/no-jobs.txt', 'semantic/off-topic.txt'].flatMap(readCases);

/** An entry's own example job is scored with that job left out. */
async function samplesOn(
  data: Pick<FinderData, 'entries' | 'otherOrJob'>,
  cases: Case[],
  semantic: Semantic,
): Promise<Sample[]> {
  const { entries } = data;
  const model = trainFinder(entries);
  const meaningsOf = semantic && (await meaningReaderFor(entrySubjects(entries), semantic));
  const samples: Sample[] = [];
  for (const { text, accepted } of cases) {
    const right = entries.flatMap(({ card }, at) => (accepted.includes(card.id) ? at : []));
    if (accepted.length > 0 && right.length === 0) continue;
    const [words, candidate] = [tokenize(text), entries.findIndex(({ passages }) => passages.jobs.includes(text))];
    const leftOut = candidate < 0 ? undefined : { candidate, words };
    const meanings = await meaningsOf?.(text, text);
    samples.push({ signals: entrySignals(data, model, words, { meanings, leftOut }), right });
  }
  return samples;
}

const withoutJobs = (entry: FinderEntry): FinderEntry => ({ ...entry, passages: { ...entry.passages, jobs: [] } });

const ownJobs = (entries: FinderEntry[]): Case[] =>
  entries.flatMap(({ card, passages }) => passages.jobs.map((text) => ({ text, accepted: [card.id] })));

/** Our catalog as it is, and parts of it with some or all example jobs taken out, as other people's catalogs are. */
export async function finderGroups(entries: FinderEntry[], semantic: Semantic): Promise<Group[]> {
  const groups = [
    { share: 3, samples: await samplesOn({ entries }, [...ownJobs(entries), ...OFF_TOPIC], semantic) },
    { share: 1.5, samples: await samplesOn({ entries }, [...JOBS, ...OFF_TOPIC], semantic) },
  ];
  const [third, few] = [entries.filter((_, at) => at % 3 === 0), entries.filter((_, at) => at % 24 === 0)];
  // The classifier must not have seen the jobs that it is asked about.
  const unasked = ownJobs(entries.filter((entry) => !third.includes(entry))).map(({ text }) => text);
  const otherOrJob = trainOtherOrJob(packagedNonJobs(), unasked);
  const cases = [...ownJobs(third), ...JOBS, ...OFF_TOPIC];
  const mixed = third.map((entry, at) => (at % 2 ? withoutJobs(entry) : entry));
  for (const some of [third.map(withoutJobs), few.map(withoutJobs), mixed])
    groups.push({ share: 1, samples: await samplesOn({ entries: some, otherOrJob }, cases, semantic) });
  return groups;
}
