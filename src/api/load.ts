import { assembleCatalog, type Assembled } from '../catalog/content/assemble.ts';
import { checkDiagrams } from '../catalog/content/checks/diagrams.ts';
import { slugOf } from '../catalog/content/checks/identity.ts';
import { checkExclusions } from '../catalog/content/checks/settings.ts';
import { brokenLinks } from '../catalog/content/node/check-links.ts';
import { findMisplaced } from '../catalog/content/node/list-files.ts';
import { readContent, type Content } from '../catalog/content/node/read-content.ts';
import { readMarkdown } from '../catalog/content/node/read-markdown.ts';
import { patternPath } from '../catalog/content/paths.ts';
import { resolveRedirects } from '../catalog/content/redirects.ts';
import { CONTENT_KINDS, type MarkdownFiles } from '../catalog/content/sources.ts';
import { isError, sortDiagnostics, type Diagnostic } from '../common/diagnostics/diagnostic.ts';
import { openDiagrams, type Diagrams } from '../common/markdown/node/diagrams.ts';
import { pageOf } from '../common/urls.ts';
import type { Pack } from '../reasoning/packs/pack.ts';
import type { Atlas } from './content/atlas.ts';
import { checkedPacks } from './content/checked-packs.ts';
import { pagePaths } from './content/site-map.ts';
import { checkProblems } from './links/check-problems.ts';
import { dropExcludedLinks } from './links/excluded-links.ts';

export interface LoadedCatalog extends Pick<Assembled, 'entries' | 'vocabularies'> {
  /** Everything that has no error. */
  catalog: Atlas;
  diagnostics: Diagnostic[];
  layers: Content['layers'];
  markdown: MarkdownFiles;
  diagrams: Diagrams;
}

export interface LoadOptions {
  /** False leaves the reasoning packs unread, for a command that has no use for them. */
  packs?: boolean;
  /** False leaves the instances and guides unread, and the diagrams unchecked. */
  markdown?: boolean;
  /** False leaves only the diagrams unchecked, which spares loading Mermaid. */
  diagrams?: boolean;
  /** Runs the packs' test cases too, which only `validate` does. */
  runTestCases?: boolean;
}

/** Reads and checks a content folder. Mistakes in its files are returned, not thrown. */
export async function loadCatalog(dir: string, options: LoadOptions = {}): Promise<LoadedCatalog> {
  const { packs: withPacks = true, markdown: withMarkdown = true, runTestCases = false } = options;
  const withDiagrams = withMarkdown && options.diagrams !== false;
  const isWanted = {
    patterns: true,
    vocabularies: true,
    instances: withMarkdown,
    guides: withMarkdown,
    packs: withPacks,
  };
  const { layers, diagnostics: unread } = readContent(
    dir,
    CONTENT_KINDS.filter((kind) => isWanted[kind]),
  );
  const { markdown, diagnostics: aboutMarkdown } = await readMarkdown(layers);
  const { catalog, entries, vocabularies, diagnostics } = assembleCatalog(layers, markdown);

  // An inherited diagram is not this folder's to fix, so it is drawn only when a page needs it.
  const isOwn = ({ layer }: { layer: number }): boolean => layer === layers.length - 1;
  const diagrams = openDiagrams();
  const aboutDiagrams = withDiagrams
    ? await checkDiagrams(entries.filter(isOwn), [...markdown.values()].filter(isOwn), diagrams.draw)
    : [];

  // An entry with a mistake still has its address, so that what links to it is not reported as well.
  const entryPaths = new Set(entries.flatMap((entry) => [entry.id, slugOf(entry)].map(patternPath)));
  const redirectsFor = (packs: Pack[]): ReturnType<typeof resolveRedirects> =>
    resolveRedirects(layers, catalog.patterns, new Set(pagePaths({ ...catalog, packs })), entryPaths);
  const known = new Set([...entryPaths, ...pagePaths({ ...catalog, packs: [] }), ...redirectsFor([]).redirects.keys()]);
  // What was left unread may hold the page that a link or a redirect names.
  const pageExists = (path: string): boolean => !withMarkdown || known.has(pageOf(path));
  const { packs, diagnostics: aboutPacks } = await checkedPacks(dir, layers, { pageExists, runTestCases });
  dropExcludedLinks(packs, entries);
  // A pack with an error is left out, and what names its patterns is not reported as well.
  const aboutProblems = withPacks && !aboutPacks.some(isError) ? checkProblems(entries, layers, packs) : [];
  const { redirects, diagnostics: aboutRedirects } = redirectsFor(packs);
  const aboutLinks = entries.filter(isOwn).flatMap((entry) => brokenLinks(entry, dir, pageExists));
  const aboutWhole =
    withPacks && withMarkdown
      ? [
          ...(layers.at(-1)?.hasUnreadSettings ? [] : findMisplaced(dir, layers.at(-1)?.settings ?? {})),
          ...checkExclusions(layers, entries, vocabularies.facets.family),
          ...aboutRedirects,
        ]
      : [];

  return {
    catalog: { ...catalog, packs, redirects },
    entries,
    vocabularies,
    layers,
    markdown,
    diagrams,
    diagnostics: sortDiagnostics(
      [unread, aboutMarkdown, diagnostics, aboutDiagrams, aboutPacks, aboutProblems, aboutLinks, aboutWhole].flat(),
    ),
  };
}
