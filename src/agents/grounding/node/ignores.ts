import { join } from 'node:path';
import type { Ignore } from 'ignore';
import type { GroundingConfigData } from '../../generated/grounding-config.ts';
import { foldersAbove } from '../paths.ts';
import { loadIgnore } from './libraries.ts';
import { readText } from './read-text.ts';
import type { GitRunner } from './run-git.ts';

/** Says whether a path is left out. A folder's path ends with a slash. */
export type IgnoreTest = (path: string) => boolean;

function toIgnore(patterns: string | string[]): Ignore {
  return loadIgnore()({ allowRelativePaths: true, ignoreCase: false }).add(patterns);
}

export function configuredIgnore({ ignore_paths }: GroundingConfigData): IgnoreTest {
  const patterns = ignore_paths.length > 0 ? toIgnore(ignore_paths.map((one) => one.replace(/^\.\//, '/'))) : undefined;
  return (path) => patterns?.ignores(path) ?? false;
}

/** Asks git once for all that it ignores, which takes in the folders above the project and the user's own excludes. */
export function ignoredByGit(git: GitRunner): IgnoreTest | undefined {
  const listed = git.text('ls-files', '-z', '--others', '--ignored', '--exclude-standard', '--directory');
  const ignored = new Set(listed?.split('\0'));
  return listed === undefined ? undefined : (path) => ignored.has(path);
}

/** Where git cannot be asked, the nearest .gitignore that matches a path decides. Those above `top` are not read. */
export function ignoredByFiles(root: string, top: string): IgnoreTest {
  const byFolder = new Map<string, Ignore | undefined>();
  const ignoreIn = (folder: string): Ignore | undefined => {
    if (!byFolder.has(folder)) {
      const { text } = readText(join(root, folder, '.gitignore'));
      byFolder.set(folder, text ? toIgnore(text) : undefined);
    }
    return byFolder.get(folder);
  };
  return (path) => {
    for (const folder of foldersAbove(path.replace(/\/$/, ''))) {
      const verdict = ignoreIn(folder)?.test(path.slice(folder ? folder.length + 1 : 0));
      if (verdict?.ignored || verdict?.unignored) return verdict.ignored;
      if (folder === top) break;
    }
    return false;
  };
}
