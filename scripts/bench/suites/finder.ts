import { gzipSync } from 'node:zlib';
import { loadCatalog } from '../../../src/api/load.ts';
import { finderPageData } from '../../../src/api/search/finder-data.ts';
import type * as Finder from '../../../src/catalog/finder/finder.ts';
import { atEachSize } from '../catalog/folders.ts';
import { importCompiled } from '../compiled.ts';
import { CLI, medianMs, race, runNode, type Figure, type Suite } from '../measure.ts';

const JOB = 'match invoices to payments and explain the differences';

async function commandTime(dir: string, label: string): Promise<Figure> {
  const { find, node } = await race(7, {
    find: () => runNode([CLI, 'find', JOB, '--content', dir]),
    node: () => runNode(['-e', '0']),
  });
  return { name: `find, ${label}`, value: find, unit: 'ms', baseline: { name: 'bare Node', value: node } };
}

const suite: Suite = async function* (options) {
  const { createFinder } = await importCompiled<typeof Finder>('src/catalog/finder/finder.ts', options.scratch);
  const data = finderPageData((await loadCatalog(options.content ?? 'content')).catalog);
  const find = createFinder(data);
  yield { name: 'finder, data gzipped', value: gzipSync(JSON.stringify(data)).length / 1024, unit: 'KB', atMost: 220 };
  yield { name: 'finder, indexing', value: await medianMs(5, () => createFinder(data)), unit: 'ms' };
  yield { name: 'finder, a sentence', value: await medianMs(501, () => find(JOB)), unit: 'ms', atMost: 1 };
  yield* atEachSize(options, commandTime);
};

export default suite;
