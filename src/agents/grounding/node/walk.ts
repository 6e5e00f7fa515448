import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { isSystemError } from '../../../common/node/files.ts';
import { foldersAbove, joinPath } from '../paths.ts';
import { ignoredByFiles, ignoredByGit, type IgnoreTest } from './ignores.ts';
import type { GitRunner } from './run-git.ts';

const NEVER_WALKED = new Set(['.git', 'node_modules']);

export interface Listing {
  /** A folder that cannot be listed is given as a file, so that reading it says why. */
  files: string[];
  /** The ignored files and folders that the walk met. */
  ignored: string[];
}

export interface Walker {
  isIgnored(path: string): boolean;
  list(folder: string): Listing;
}

function walk(root: string, folder: string, isIgnored: IgnoreTest, found: Listing): Listing {
  try {
    for (const entry of readdirSync(join(root, folder), { withFileTypes: true })) {
      const path = folder ? `${folder}/${entry.name}` : entry.name;
      if (NEVER_WALKED.has(entry.name)) continue;
      if (isIgnored(entry.isDirectory() ? `${path}/` : path)) found.ignored.push(path);
      else if (entry.isFile()) found.files.push(path);
      // A submodule or a worktree is another project.
      else if (entry.isDirectory() && !existsSync(join(root, path, '.git'))) walk(root, path, isIgnored, found);
    }
  } catch (error) {
    if (!isSystemError(error)) throw error;
    if (error.code === 'EACCES') found.files.push(folder);
  }
  return found;
}

/** Lists a project's files as git would, whether or not it is a repository. */
export function createWalker(root: string, git: GitRunner): Walker {
  const byFiles = ignoredByFiles(root, '');
  const isListedInFiles = (path: string): boolean =>
    !path.startsWith('..') && (byFiles(path) || foldersAbove(path).some((up) => up !== '' && byFiles(`${up}/`)));

  const answers = new Map<string, boolean | undefined>(existsSync(join(root, '.git')) ? [['', false]] : []);
  /** Nothing where there is no repository to ask. */
  const askGit = (path: string): boolean | undefined => {
    if (!answers.has(path)) {
      const { status } = git.run('check-ignore', '--quiet', '--', `./${path}`);
      answers.set(path, status === 0 || status === 1 ? status === 0 : undefined);
    }
    return answers.get(path);
  };

  const testBelow = (folder: string): IgnoreTest => {
    const isIgnored = askGit(folder);
    if (isIgnored === false) return ignoredByGit(git) ?? byFiles;
    // Whoever names an ignored folder wants to see what is in it.
    return isIgnored || (folder && isListedInFiles(`${folder}/`)) ? ignoredByFiles(root, folder) : byFiles;
  };

  const listings = new Map<string, Listing>();
  return {
    isIgnored(path) {
      const answer = askGit(path);
      // A repository that ignores the whole project, as a dotfiles repository may, is not consulted.
      return answer === undefined || (answer && askGit('')) ? isListedInFiles(path) : answer;
    },
    list(folder) {
      const listing =
        listings.get(folder) ?? walk(root, joinPath(folder), testBelow(folder), { files: [], ignored: [] });
      listing.files.sort();
      listings.set(folder, listing);
      return listing;
    },
  };
}
