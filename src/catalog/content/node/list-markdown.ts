import { existsSync, readFileSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import ignore from 'ignore';
import { globSync } from 'tinyglobby';
import type { AtlasData } from '../../generated/atlas.ts';
import { kindOfPath, markdownFolder } from '../sources.ts';

/** Every build leaves this in its output, which has a Markdown copy of each entry. */
const BUILD_MANIFEST = '.pattern-atlas.json';
const SET_ASIDE = /(?:^|\/)_(?!index\.)/;
const ABOUT_FOLDER = /^(?:[Rr]eadme|README|LICEN[CS]E|CHANGELOG|CONTRIBUTING|CODE_OF_CONDUCT)(?:\.[\w-]+)+$/;
/** Skipped only at the top, since in a subfolder these could be the names of patterns. */
const ABOUT_REPOSITORY = /^(?:SECURITY|SUPPORT|AGENTS|CLAUDE|GEMINI)\.md$/;

/** Whether `markdown.exclude` names a file, by its path from the content folder or from the folder of entries. */
export function excluder(settings: AtlasData): (path: string) => boolean {
  const globs = [settings.markdown?.exclude ?? []]
    .flat()
    .map((glob) => glob.replaceAll('\\', '/').replace(/^\.\//, '/'));
  const [rules, folder] = [ignore({ allowRelativePaths: true }).add(globs), markdownFolder(settings)];
  return (path) =>
    rules.ignores(path) || (path.startsWith(`${folder}/`) && rules.ignores(path.slice(folder.length + 1)));
}

/** The files under the folder of Markdown entries that may be entries, by their path in the content folder. */
export function listMarkdown(dir: string, settings: AtlasData, endings = 'md,markdown'): string[] {
  const folder = markdownFolder(settings);
  const options = { cwd: join(dir, folder), ignore: ['**/node_modules'], caseSensitiveMatch: false };
  const builds = globSync(`**/${BUILD_MANIFEST}`, options).map((path) => `${dirname(path)}/`);
  const gitignore = join(dir, '.gitignore');
  // What git ignores would be on a site built here, and missing from one built in CI.
  const untracked = ignore({ allowRelativePaths: true }).add(
    existsSync(gitignore) ? readFileSync(gitignore, 'utf8') : '',
  );
  const isExcluded = excluder(settings);
  return globSync(`**/*.{${endings}}`, options)
    .filter((path) => !SET_ASIDE.test(path) && !ABOUT_FOLDER.test(path))
    .filter((path) => !builds.some((build) => path.startsWith(build)))
    .map((path) => posix.join(folder, path))
    .filter(
      (path) => !kindOfPath(path) && !ABOUT_REPOSITORY.test(path) && !isExcluded(path) && !untracked.ignores(path),
    )
    .sort();
}
