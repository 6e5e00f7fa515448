import { readFileSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { globSync } from 'tinyglobby';
import { packagePath } from '../../../common/node/package.ts';
import { humanise, slugify } from '../../../common/text/slug.ts';
import { markdownBlock, type MarkdownSettings } from '../propose-markdown.ts';
import type { Dependency } from './dependency.ts';

export type ProjectFile = [path: string, text: string];

const TEMPLATE = 'templates/catalog';

const titleOf = (dir: string): string => humanise(basename(resolve(dir))) || 'Catalog';

/** The files of a new catalog. */
export function templateFiles(dir: string, { spec }: Dependency): ProjectFile[] {
  const folder = basename(resolve(dir));
  const name =
    slugify(folder)
      .replace(/[^a-z0-9-]|^pattern-atlas$/g, '')
      .replace(/^-+|-+$/g, '') || 'catalog';
  const values: Record<string, string> = { name, title: titleOf(dir), dependency: spec };
  // A JSON string is a YAML string too.
  const fill = (text: string): string =>
    text.replace(/"\{\{(\w+)\}\}"/g, (_, key: string) => JSON.stringify(values[key]));
  return globSync('**', { cwd: packagePath(TEMPLATE), dot: true })
    .sort()
    .map((path) => [
      // npm leaves a .gitignore out of a package.
      path === 'gitignore' ? '.gitignore' : path,
      fill(readFileSync(packagePath(TEMPLATE, path), 'utf8')),
    ]);
}

/** The files that publish the entries that a repository has. Its root becomes the content folder. */
export function filesAroundEntries(dir: string, dependency: Dependency, markdown?: MarkdownSettings): ProjectFile[] {
  const settings = [
    '# yaml-language-server: $schema=node_modules/pattern-atlas/schemas/atlas.schema.json',
    `title: ${JSON.stringify(titleOf(dir))}`,
    markdown ? `${markdownBlock(markdown)}\n` : '',
  ];
  const shared = templateFiles(dir, dependency).flatMap(([path, text]): ProjectFile[] => {
    if (!path.startsWith('.github/workflows/'))
      return ['package.json', '.gitignore'].includes(path) ? [[path, text]] : [];
    const atRoot = text
      .replace('-d "$RUNNER_TEMP/base/content"', '-f "$RUNNER_TEMP/base/atlas.yaml"')
      .replace('/base/content', '/base');
    // The repository may well have a pages.yml already.
    return [[path.replace(/[^/]+$/, 'atlas-$&'), atRoot]];
  });
  return [['atlas.yaml', settings.join('\n')], ...shared];
}
