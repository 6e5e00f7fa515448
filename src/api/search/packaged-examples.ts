// Our own content was checked before it shipped, and checking is most of the cost of reading it.
import { load } from 'js-yaml';
import { readContent } from '../../catalog/content/node/read-content.ts';
import type { JobLenders } from '../../catalog/finder/lenders.ts';
import { packagePath } from '../../common/node/package.ts';
import { problemTexts } from '../../reasoning/matcher/model.ts';
import type { Pack } from '../../reasoning/packs/pack.ts';

type EntryFile = Record<'name' | 'summary', string> & Partial<Record<'aliases' | 'example_jobs', string[]>>;

function packagedTexts(kind: 'packs' | 'patterns'): string[] {
  return readContent(packagePath('content'), [kind]).layers.flatMap((layer) => layer[kind].map(({ text }) => text));
}

export function packagedPacks(): Pack[] {
  return packagedTexts('packs').map((text) => JSON.parse(text) as Pack);
}

function readJobLenders(): JobLenders {
  const packs = packagedPacks();
  return {
    entries: packagedTexts('patterns').map((text) => {
      const { name, summary, aliases = [], example_jobs: examples = [] } = load(text) as EntryFile;
      return { examples, definitions: [name, ...aliases, summary], phrases: [], background: [] };
    }),
    others: [...problemTexts(packs), ...packs.flatMap(({ counterExamples = [] }) => counterExamples)],
  };
}

let jobLenders: JobLenders | undefined;

/** Read once, since a server makes the finder's data again after each edit. */
export const packagedJobLenders = (): JobLenders => (jobLenders ??= readJobLenders());
