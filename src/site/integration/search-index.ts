import * as pagefind from 'pagefind';
import type { Layer } from '../../catalog/content/sources.ts';
import { UserError } from '../../common/diagnostics/errors.ts';
import type { SiteFiles } from './site-files.ts';

export type AddPages = (index: pagefind.PagefindIndex) => Promise<{ errors: string[] }>;

const MOST_WORDS = 20_000;

/** The content's words, commonest first, from which a search that finds nothing offers the nearest. */
function knownWords(layers: Layer[], otherTexts: string[]): string[] {
  const counts = new Map<string, number>();
  const sources = layers.flatMap(({ patterns, instances, packs, guides }) =>
    [patterns, instances, packs, guides].flat(),
  );
  for (const text of [...sources.map(({ text }) => text), ...otherTexts]) {
    for (const word of new Set(text.toLowerCase().match(/\p{L}{3,30}/gu)))
      counts.set(word, (counts.get(word) ?? 0) + 1);
  }
  return [...counts]
    .sort(([, a], [, b]) => b - a)
    .slice(0, MOST_WORDS)
    .map(([word]) => word);
}

function assertNoErrors({ errors }: { errors: string[] }): void {
  if (errors.length > 0) throw new UserError(`The search index could not be built: ${errors.join(' ')}`);
}

/**
 * The files of the search index, by their path on the site. Pagefind reads the pages on every core, and then builds
 * its index on one. That is when `meanwhile` runs.
 */
export async function searchFiles(
  addPages: AddPages,
  layers: Layer[],
  otherTexts: string[] = [],
  meanwhile?: () => Promise<void>,
): Promise<SiteFiles> {
  try {
    const { index, errors } = await pagefind.createIndex();
    if (!index) throw new UserError(`The search index could not be built: ${errors.join(' ')}`);
    // Pagefind works in a process of its own, so the words are gathered meanwhile.
    const adding = addPages(index);
    const words = knownWords(layers, otherTexts).join('\n');
    assertNoErrors(await adding);
    // Not `writeFiles`, which can answer before its files are whole.
    const [made] = await Promise.all([index.getFiles(), meanwhile?.()]);
    assertNoErrors(made);
    const files: SiteFiles = new Map(made.files.map(({ path, content }) => [`/pagefind/${path}`, () => content]));
    return files.set('/pagefind/words.txt', () => words);
  } finally {
    await pagefind.close();
  }
}
