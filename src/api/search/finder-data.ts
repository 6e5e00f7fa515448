import { createRequire } from 'node:module';
import { finderEntries, hasJobs, withoutBackgroundText, type FinderData } from '../../catalog/finder/data.ts';
import { trainFailureOrJob } from '../../catalog/finder/failure-or-job.ts';
import { learnFromLenders } from '../../catalog/finder/lenders.ts';
import { vocabularyOf } from '../../catalog/finder/model.ts';
import { preferableTerms } from '../../catalog/finder/preferences.ts';
import { findNotTypos } from '../../catalog/finder/typos.ts';
import { memoize } from '../../common/collections.ts';
import { problemTexts } from '../../reasoning/matcher/model.ts';
import type { Atlas } from '../content/atlas.ts';
import { packagedJobLenders } from './packaged-examples.ts';

/** What the finder needs from the catalog, from the packs, from the packaged examples and from a dictionary. */
export const finderData = memoize((catalog: Atlas): FinderData => {
  const entries = finderEntries(catalog);
  const dictionary = createRequire(import.meta.url)('an-array-of-english-words') as string[];
  return {
    entries,
    ...(!entries.every(hasJobs) && learnFromLenders(entries, packagedJobLenders())),
    preferable: preferableTerms(catalog),
    notTypos: findNotTypos(vocabularyOf(entries), dictionary),
    failureOrJob: trainFailureOrJob(problemTexts(catalog.packs), entries),
  };
});

/** What the finder's page fetches. */
export function finderPageData(catalog: Atlas): FinderData {
  const data = finderData(catalog);
  return { ...data, entries: data.entries.map(withoutBackgroundText) };
}
