import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import { unescape } from 'node:querystring';
import { pagePaths } from '../../api/content/site-map.ts';
import type { LoadedCatalog } from '../../api/load.ts';
import { instanceBody } from '../../catalog/content/instance.ts';
import { isLocalLink, linkedPath } from '../../catalog/content/markdown/links.ts';
import type { Guide, Instance, Pattern, Repository } from '../../catalog/content/model.ts';
import { fileAddress } from '../../catalog/content/origin.ts';
import { guidePath, instancePath, patternPath } from '../../catalog/content/paths.ts';
import type { MarkdownFile } from '../../catalog/content/sources.ts';
import { highlight } from '../../catalog/samples/node/highlight.ts';
import { embedInMdx } from '../../common/markdown/embed-in-mdx.ts';
import type { EmbedOptions } from '../../common/markdown/embeds.ts';
import { renderMarkdown, type RenderedMarkdown } from '../../common/markdown/render.ts';
import { isSitePath, pageOf, type Href } from '../../common/urls.ts';
import { pageImages } from './page-images.ts';
import type { SiteFiles } from './site-files.ts';

export interface MarkdownPages {
  images: SiteFiles;
  /** A link to a file that is no page leads to that file in `repository`. */
  renderEntry(pattern: Pattern, ids: string[], repository?: Repository): Promise<RenderedMarkdown | undefined>;
  renderInstance(instance: Instance): Promise<RenderedMarkdown>;
  /** The MDX that Astro compiles in place of the guide's own. */
  guideSource(guide: Guide): Promise<string>;
}

/** The ids in `layouts/Page.astro` and its components. */
export const LAYOUT_IDS = [
  'main',
  'search',
  'open-search',
  'search-query',
  'search-results',
  'search-status',
  'switch-theme',
];

/** The path of the page that each content file becomes. */
function pathsByFile({ catalog, entries }: LoadedCatalog): Map<string, string> {
  const paths = new Map([
    ...catalog.instances.map(({ id, file }) => [file, instancePath(id)] as const),
    ...catalog.guides.map(({ id, file }) => [file, guidePath(id)] as const),
  ]);
  for (const { id, file } of entries) {
    const slug = catalog.patternsById.get(id)?.slug;
    if (slug) paths.set(file, patternPath(slug));
  }
  return paths;
}

export function markdownPages(loaded: LoadedCatalog, href: Href): MarkdownPages {
  const { catalog, markdown, diagrams, entries, layers } = loaded;
  const entryParts = new Map(entries.flatMap(({ id, markdown: parts }) => (parts ? [[id, parts] as const] : [])));
  const paths = pathsByFile(loaded);
  const sitePaths = new Set([...pagePaths(catalog), ...catalog.redirects.keys()]);
  const pages = new Map(
    [...markdown.values()].flatMap((source) => {
      const path = paths.get(source.file);
      return path ? [[source.file, { source, images: pageImages(source.images, path, href) }] as const] : [];
    }),
  );

  function open(file: string): { source: MarkdownFile; options: EmbedOptions } {
    const page = pages.get(file);
    if (!page) throw new Error(`${file} is not a page of this catalog.`);
    return {
      source: page.source,
      options: { drawDiagram: diagrams.draw, highlight, imageAddress: page.images.addressOf },
    };
  }

  /** A link names a page by its path on the site, or by the file that the page comes from. */
  function resolveLink(from: string, address: string): string | undefined {
    if (isSitePath(address)) return sitePaths.has(pageOf(address)) ? href(address) : undefined;
    const path = paths.get(posix.join(posix.dirname(from), unescape(address.replace(/#.*/, ''))));
    return path && href(path) + (/#.*/.exec(address)?.[0] ?? '');
  }

  return {
    images: new Map([...pages.values()].flatMap(({ images }) => [...images.files])),
    async renderEntry({ id }, ids, repository) {
      const parts = entryParts.get(id);
      if (!parts) return undefined;
      const { source, body, pages: linked } = parts;
      function inRepository(address: string): string | undefined {
        const path = linkedPath(source.path, address);
        const exists = isLocalLink(address) && existsSync(join(layers[source.layer]?.dir ?? '', path));
        return repository && exists ? fileAddress(repository, path, 'blob') : undefined;
      }
      return renderMarkdown(body.tree, {
        ...open(source.file).options,
        reservedIds: [...LAYOUT_IDS, ...ids],
        resolveLink: (address) => resolveLink(source.file, linked.get(address) ?? address) ?? inRepository(address),
      });
    },
    renderInstance({ file }) {
      const { source, options } = open(file);
      return renderMarkdown(instanceBody(source), {
        ...options,
        reservedIds: LAYOUT_IDS,
        resolveLink: (address) => resolveLink(file, address),
      });
    },
    guideSource({ file }) {
      const { source, options } = open(file);
      return embedInMdx(source.text, source.tree, options);
    },
  };
}
