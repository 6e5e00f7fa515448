import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { globSync } from 'tinyglobby';
import { sumBy } from '../../../src/common/collections.ts';
import { CLI, runNode, type Suite } from '../measure.ts';

/** A file, and all that it makes a browser load before the reader does anything. */
function filesLoadedBy(site: string, file: string, found = new Set<string>()): Set<string> {
  if (found.has(file)) return found;
  found.add(file);
  const asks = file.endsWith('.html')
    ? /(?: src|rel="(?:stylesheet|icon)" href)="(\/[^"]+)"/g
    : /(?:from|import)"(\.[^"]+)"/g;
  for (const [, path = ''] of readFileSync(join(site, file), 'utf8').matchAll(asks)) {
    filesLoadedBy(site, path.startsWith('/') ? path.slice(1) : join(dirname(file), path), found);
  }
  return found;
}

const suite: Suite = async function* ({ scratch, content = 'content' }) {
  const site = join(scratch, 'site');
  runNode([CLI, 'build', '--content', content, '--out', site, '--skip-invalid']);
  const weigh = (page: string, ...more: string[]): number =>
    sumBy(
      [...new Set([...filesLoadedBy(site, page), ...more])],
      (file) => gzipSync(readFileSync(join(site, file))).length,
    ) / 1000;

  const heaviest = globSync('patterns/*/index.html', { cwd: site }).reduce(
    (most, page) => Math.max(most, weigh(page)),
    0,
  );
  yield { name: 'the heaviest pattern page, gzipped', value: heaviest, unit: 'KB', atMost: 40 };
  yield { name: 'the graph page, gzipped', value: weigh('graph/index.html'), unit: 'KB', atMost: 120 };
  yield {
    name: 'the finder with its data, gzipped',
    value: weigh('find/index.html', 'find/data.json'),
    unit: 'KB',
    atMost: 250,
  };
  yield {
    name: 'the matcher with its worker and packs, gzipped',
    value: weigh('matcher/index.html', ...filesLoadedBy(site, 'scripts/matcher/worker.js'), 'matcher/packs.json'),
    unit: 'KB',
    atMost: 250,
  };
};

export default suite;
