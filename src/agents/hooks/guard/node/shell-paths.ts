import { homedir } from 'node:os';
import { relative, resolve } from 'node:path';
import picomatch from 'picomatch';
import { unique } from '../../../../common/collections.ts';
import { isInside, toPosix } from '../../../../common/node/files.ts';
import { foldersUp } from '../../../config/node/checkout.ts';
import { realPath } from '../../../hosts/node/real-path.ts';
import { UNRESOLVED, type SimpleCommand } from '../commands.ts';
import type { Draft } from './draft.ts';

/** Where a script starts, and what it has done so far. */
export interface Shell {
  cwd: string;
  root: string;
  guarded: string[];
  draft: Draft;
}

/** What a word of a command stands for on the disk, in the folder where the command runs. */
export interface ShellPaths {
  cwd: string;
  /** The files that the checks depend on. */
  guarded: string[];
  absolute(word: string): string;
  /** The file that a word names or, for a glob, the guarded files that it matches. */
  named(word: string): string[];
  /** Those, and the guarded files in the folders that it names. */
  within(word: string): string[];
  /** The guarded files whose names occur in a text, such as a script in another language. */
  mentionedIn(text: string): string[];
}

const GLOB = /[*?[{]/;
/** Longer words are text, not paths. */
const MAX_PATH_LENGTH = 1000;
/** As in "$PROJECT_DIR/.claude", where the variable is most likely the project. */
const VARIABLE_PREFIX = new RegExp(`^.*${UNRESOLVED}/(?=\\.(?:aiwg|claude|codex|cursor|gemini)\\b|[A-Z]+\\.md$|$)`);

export function pathsFor({ folders }: SimpleCommand, { cwd: start, root, guarded }: Shell): ShellPaths {
  const from = (folder: string, word: string): string => {
    const path = word.replace(VARIABLE_PREFIX, (prefix) => (word === prefix ? prefix : `${root}/`));
    return resolve(folder, path.replace(/^~(?=\/|$)/, homedir()).replaceAll(UNRESOLVED, '\uFFFD'));
  };
  // `cd "$(git rev-parse --show-toplevel)"` is the usual reason for a folder that is not known.
  const cwd = folders.reduce(
    (folder, word) => (word === UNRESOLVED || word === '-' ? root : from(folder, word)),
    start,
  );
  const absolute = (word: string): string => from(cwd, word);

  function matching(word: string, candidatesOf: (file: string) => string[]): string[] {
    const [, base = '', pattern = ''] = /^((?:[^*?[{]*\/)?)([^]*)$/.exec(word.replace(/\/+$/, '')) ?? [];
    const [folder, isMatch] = [absolute(base), picomatch(pattern)];
    const fits = (path: string): boolean => isInside(folder, path) && isMatch(toPosix(relative(folder, path)));
    return guarded.filter((file) => candidatesOf(file).some(fits));
  }

  function named(word: string): string[] {
    if (word === '' || word.length > MAX_PATH_LENGTH || word.includes('\n')) return [];
    return GLOB.test(word) ? matching(word, (file) => [file]) : [absolute(word)];
  }

  function within(word: string): string[] {
    if (GLOB.test(word) && word.length <= MAX_PATH_LENGTH) return matching(word, foldersUp);
    return named(word).flatMap((path) => {
      const folders = [path, realPath(path)];
      return unique([path, ...guarded.filter((file) => folders.some((folder) => isInside(folder, file)))]);
    });
  }

  function mentionedIn(text: string): string[] {
    const removesFolders = /rmtree|rm_rf?\b|recursive|rename|\bmove\(/.test(text);
    const isMentioned = (name: string): boolean => {
      const parts = name.split('/');
      const folders = parts.slice(1).map((_, index) => parts.slice(0, index + 1).join('/'));
      // A script may join the folder and the name itself.
      if (parts.every((part) => text.includes(part))) return true;
      return removesFolders && folders.some((folder) => ["'", '"'].some((quote) => text.includes(folder + quote)));
    };
    return guarded.filter((file) => isInside(root, file) && isMentioned(toPosix(relative(root, file))));
  }

  return { cwd, guarded, absolute, named, within, mentionedIn };
}
