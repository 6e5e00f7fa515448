import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { globSync } from 'tinyglobby';
import type { Diagnostic } from '../../../common/diagnostics/diagnostic.ts';
import { diagnoseFile } from '../../../common/diagnostics/source.ts';
import { displayPath, isSource, readSource } from '../../../common/node/files.ts';
import type { AtlasData } from '../../generated/atlas.ts';
import { intendedKind, kindOfMisspelt, rightPlace } from '../misplaced.ts';
import {
  CONTENT_PLACES,
  hasMarkdownEntries,
  isMarkdown,
  kindOfFolder,
  kindOfPath,
  SETTINGS_FILES,
  type ContentKind,
} from '../sources.ts';
import { excluder, listMarkdown } from './list-markdown.ts';

/** Files such as a README, and those that a leading "_" marks as not content. */
const SET_ASIDE = /(?:^|\/)(?:_|(?:readme|license|changelog|contributing)(?:\.[\w.-]+)?$)/i;

function filesUnder(dir: string, folder: string, glob: string): string[] {
  return globSync(glob, { cwd: join(dir, folder) }).map((path) => `${folder}/${path}`);
}

/** The paths of a content folder's files of one kind. */
export function listFiles(dir: string, kind: ContentKind, settings: AtlasData): string[] {
  const paths = readdirSync(dir)
    .filter((name) => kindOfFolder(name) === kind)
    .flatMap((folder) => filesUnder(dir, folder, '**'))
    .filter((path) => kindOfPath(path) === kind)
    .sort();
  if (!hasMarkdownEntries(settings)) return paths;
  const isExcluded = excluder(settings);
  return [...paths.filter((path) => !isExcluded(path)), ...(kind === 'patterns' ? listMarkdown(dir, settings) : [])];
}

/** A content folder may be a repository's root, so a folder that is not named like ours is searched one level deep. */
function unreadFiles(dir: string): string[] {
  const names = readdirSync(dir, { withFileTypes: true }).filter(({ name }) => !name.startsWith('.'));
  const settings = SETTINGS_FILES.find((wanted) => names.some(({ name }) => name === wanted));
  const isLikeOurs = (name: string): boolean => Boolean(kindOfFolder(name) ?? kindOfMisspelt(name));
  return names
    .flatMap((entry) =>
      entry.isFile() ? entry.name : filesUnder(dir, entry.name, isLikeOurs(entry.name) ? '**' : '*'),
    )
    .filter((path) => path !== settings && !kindOfPath(path) && !SET_ASIDE.test(path));
}

function unread(dir: string, path: string, reason: string, hint: string): Diagnostic {
  const message = `This file is not read. ${reason}`;
  return diagnoseFile(displayPath(join(dir, path)), { severity: 'warning', code: 'misplaced-file', message, hint });
}

/** A warning for each file that looks like content and is not read. */
export function findMisplaced(dir: string, settings: AtlasData): Diagnostic[] {
  if (!hasMarkdownEntries(settings)) return misplacedAmong(dir, unreadFiles(dir));
  // Markdown has attachments of every kind beside it, and the rest of a repository around it.
  const isExcluded = excluder(settings);
  const data = unreadFiles(dir).filter((path) => /\.ya?ml$/i.test(path) && !isExcluded(path));
  const prose = listMarkdown(dir, settings, 'mdx,mdown,mkd,rst,adoc').map((path) =>
    unread(dir, path, 'A Markdown entry ends in .md.', 'Rename or convert it, or add it to markdown.exclude.'),
  );
  return [...misplacedAmong(dir, data), ...prose];
}

function misplacedAmong(dir: string, paths: string[]): Diagnostic[] {
  return paths.flatMap((path) => {
    const kind = intendedKind(path, () => {
      const read = readSource(join(dir, path));
      return isSource(read) ? read.text : '';
    });
    if (!kind) return [];
    const what = kind === 'settings' ? 'The one settings file' : CONTENT_PLACES[kind].what;
    const otherwise = 'If it is not content, start its name with "_".';
    if (kind === 'patterns' && isMarkdown(path) && path.startsWith('patterns/'))
      return unread(dir, path, 'To read Markdown files as entries, add "markdown: {}" to atlas.yaml.', otherwise);
    const hint = `Move it there, converted if its format differs. ${otherwise}`;
    return unread(dir, path, `${what} belongs at ${rightPlace(path, kind)}.`, hint);
  });
}
