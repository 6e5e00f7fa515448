import { existsSync, readFileSync, statSync, type Stats } from 'node:fs';
import { isBuiltin } from 'node:module';
import { relative, resolve } from 'node:path';
import { toPosix } from '../../../common/node/files.ts';
import type { PathAliases, Workspace } from '../workspace.ts';
import { openGit, type Comparison, type Repository } from './git.ts';
import { decodeLeniently } from './read-text.ts';
import { gitIn } from './run-git.ts';
import { readPathAliases } from './tsconfig.ts';
import { createWalker, type Listing } from './walk.ts';

export interface DiskWorkspace extends Workspace {
  root: string;
  git(): Repository | undefined;
  list(folder: string): Listing;
}

/** The ids of the catalog in a folder. `api/` supplies it, since the agent tools do not import the catalog. */
export type PatternIdReader = (folder: string) => Promise<string[]>;

/** What the usual umask gives a new file. */
const NEW_FILE_MODE = 0o644;
/** Built into later versions of Node than ours may be, and only under this prefix. */
const NODE_SCHEME = 'node:';

export const pathInProject = (root: string, path: string): string => toPosix(relative(root, path));

function attempt<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

/** A project on the disk, as rules see it. It remembers what it lists, so open it anew for each run. */
export function openWorkspace(
  root: string,
  readPatternIds: PatternIdReader,
  comparison: Comparison = {},
): DiskWorkspace {
  const runner = gitIn(root);
  const walker = createWalker(root, runner);
  const stat = (path: string): Stats | undefined =>
    attempt(() => statSync(resolve(root, path), { throwIfNoEntry: false }));
  let repository: { git?: Repository } | undefined;
  let patternIds: Promise<string[]> | undefined;
  const git = (): Repository | undefined =>
    (repository ??= { git: openGit(runner, comparison, (path) => existsSync(resolve(root, path))) }).git;
  // Staged files must be valid without the unstaged edits.
  const isFromIndex = (path: string): boolean =>
    comparison.staged === true && git()?.unstagedFiles().has(path) === true;
  const bytesOf = (path: string): Buffer | undefined => {
    if (isFromIndex(path)) return git()?.stagedBytes(path);
    const absolute = resolve(root, path);
    return attempt(() =>
      statSync(absolute, { throwIfNoEntry: false })?.isFile() ? readFileSync(absolute) : undefined,
    );
  };
  const aliases = new Map<string, PathAliases[]>();
  const workspace: DiskWorkspace = {
    root,
    git,
    ...walker,
    files: (folder) => walker.list(folder).files,
    exists: (path) => (isFromIndex(path) ? bytesOf(path) !== undefined : existsSync(resolve(root, path))),
    read(path) {
      const bytes = bytesOf(path);
      return bytes && decodeLeniently(bytes);
    },
    mode: (path) => (process.platform === 'win32' ? undefined : (stat(path)?.mode ?? NEW_FILE_MODE) & 0o777),
    modifiedAt: (path) => stat(path)?.mtimeMs,
    isBuiltIn: (specifier) => specifier.startsWith(NODE_SCHEME) || isBuiltin(specifier),
    pathAliases(tsconfig) {
      if (!aliases.has(tsconfig)) aliases.set(tsconfig, readPathAliases(tsconfig, root, workspace));
      return aliases.get(tsconfig) ?? [];
    },
    patternIds: (folder) => (patternIds ??= readPatternIds(resolve(root, folder))),
  };
  return workspace;
}
