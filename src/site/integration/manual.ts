import { readFileSync, realpathSync } from 'node:fs';
import { posix } from 'node:path';
import type { Root } from 'mdast';
import type { LoadedCatalog } from '../../api/load.ts';
import type { Repository } from '../../catalog/content/model.ts';
import { fileAddress } from '../../catalog/content/origin.ts';
import type { PageLink } from '../../catalog/outline/links.ts';
import { highlight } from '../../catalog/samples/node/highlight.ts';
import { findImages } from '../../common/markdown/node/images.ts';
import { parseCached } from '../../common/markdown/node/parse-cached.ts';
import { renderMarkdown, type RenderedMarkdown } from '../../common/markdown/render.ts';
import { nodesOf, sectionsOf, textOf } from '../../common/markdown/tree.ts';
import { packagePath } from '../../common/node/package.ts';
import type { Href } from '../../common/urls.ts';
import { LAYOUT_IDS } from './markdown-pages.ts';
import { pageImages } from './page-images.ts';
import type { SiteFiles } from './site-files.ts';

export interface ManualPage extends PageLink {
  name: string;
  /** Without a repository, a link to a source file becomes text. */
  render(repository: Repository | undefined): Promise<RenderedMarkdown>;
}

export interface Manual {
  parts: { title: string; pages: ManualPage[] }[];
  paths: string[];
  /** Each page's Markdown, so that search takes none of its words for a typo. */
  texts: string[];
  images: SiteFiles;
}

const README = 'README.md';
const MANUAL_PATH = '/manual/';
/** The pages outside docs/, by their file. */
const NAMES = new Map([
  [README, 'overview'],
  ['CHANGELOG.md', 'changelog'],
  ['CONTRIBUTING.md', 'pull-requests'],
]);

const nameOf = (file: string): string | undefined => NAMES.get(file) ?? /^docs\/([^/]+)\.md$/.exec(file)?.[1];
const pathOf = (name: string): string => `${MANUAL_PATH}${name}/`;

async function readPage(file: string): Promise<{ text: string; tree: Root }> {
  const text = readFileSync(packagePath(file), 'utf8');
  const parsed = await parseCached(text, 'markdown');
  if ('problem' in parsed) throw new Error(`${file}: ${parsed.problem.message}`);
  return { text, tree: parsed.tree };
}

/** The table in the README's last section is the manual's table of contents. */
async function readContents(): Promise<{ title: string; files: string[] }[]> {
  const rows = nodesOf(sectionsOf((await readPage(README)).tree).at(-1)?.blocks ?? [], 'tableRow').slice(1);
  return rows.map((row) => ({
    title: textOf(row.children.slice(0, 1)),
    files: nodesOf(row, 'link').map(({ url }) => url),
  }));
}

/** Links are written for the repository. On the site, pages and schemas have addresses of their own. */
function resolveLink(from: string, address: string, href: Href, repository?: Repository): string | undefined {
  const [written = '', anchor] = address.split('#');
  const file = posix.join(posix.dirname(from), written);
  const name = nameOf(file);
  if (name) return href(pathOf(name)) + (anchor ? `#${LAYOUT_IDS.includes(anchor) ? 'section.' : ''}${anchor}` : '');
  if (file.startsWith('schemas/')) return href(`/${file}`);
  return repository && fileAddress({ ...repository, path: '' }, posix.join(repository.path, '..', file), 'blob');
}

/** The product's manual is published with the product's own catalog. A team's site has none. */
export async function loadManual({ layers, diagrams }: LoadedCatalog, href: Href): Promise<Manual | undefined> {
  const dir = layers.at(-1)?.dir;
  if (!dir || realpathSync(dir) !== realpathSync(packagePath('content'))) return undefined;
  const images: SiteFiles = new Map();
  const texts: string[] = [];

  async function loadPage(file: string): Promise<ManualPage> {
    const name = nameOf(file);
    if (!name) throw new Error(`The table of pages in ${README} names ${file}, which is not a page of the manual.`);
    const { text, tree } = await readPage(file);
    texts.push(text);
    const [title, ...children] = tree.children;
    const own = pageImages(findImages({ file, path: file, text }, tree, packagePath()).images, pathOf(name), href);
    own.files.forEach((make, path) => images.set(path, make));
    return {
      name,
      title: textOf(title ?? []),
      path: pathOf(name),
      note: textOf(children.find(({ type }) => type === 'paragraph') ?? []).replace(/(?<=\.) .*/, ''),
      render: (repository) =>
        renderMarkdown(
          { type: 'root', children },
          {
            drawDiagram: diagrams.draw,
            highlight,
            imageAddress: own.addressOf,
            reservedIds: LAYOUT_IDS,
            resolveLink: (address) => resolveLink(file, address, href, repository),
          },
        ),
    };
  }

  const parts = await Promise.all(
    (await readContents()).map(async ({ title, files }) => ({ title, pages: await Promise.all(files.map(loadPage)) })),
  );
  return { parts, images, texts, paths: [MANUAL_PATH, ...parts.flatMap(({ pages }) => pages.map(({ path }) => path))] };
}
