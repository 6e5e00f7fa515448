import { once } from '../../../common/collections.ts';
import { UserError } from '../../../common/diagnostics/errors.ts';
import type { Git } from '../workspace.ts';
import { decodeLeniently } from './read-text.ts';
import type { GitRunner } from './run-git.ts';

/** What counts as the change. */
export interface Comparison {
  /** The commit that it is measured from, in place of HEAD. */
  base?: string;
  /** Only what is in the index. */
  staged?: boolean;
}

export interface Repository extends Git {
  /** The regular files whose copy in the index differs from the base. */
  stagedFiles(): ReadonlySet<string>;
  /** The files whose working copy differs from the index, with those that git does not track. */
  unstagedFiles(): ReadonlySet<string>;
  stagedBytes(path: string): Buffer | undefined;
}

interface Difference {
  path: string;
  /** Its path in the base. A new file has none. */
  from?: string;
  isRegularFile: boolean;
  /** The id of its content, where it was deleted. */
  deletedBlob?: string;
}

const RAW_ENTRY = /:\d+ (?<mode>\d+) (?<blob>\w+) \w+ (?:R\d+\0(?<from>[^\0]+)|(?<status>[A-Z]))\0(?<path>[^\0]+)\0/g;

const rawDiff = (git: GitRunner, ...args: string[]): string | undefined =>
  git.text('diff', '-z', '--raw', '--no-abbrev', '--find-renames', '--relative', ...args, '--');

function differences(raw: string | undefined): Difference[] {
  if (raw === undefined) throw new UserError('Git could not list what has changed.', 'Run git status to see why.');
  return Array.from(raw.matchAll(RAW_ENTRY), ({ groups: { mode = '', blob, from, status, path = '' } = {} }) => ({
    path,
    from: from ?? (status === 'A' ? undefined : path),
    isRegularFile: mode.startsWith('100'),
    deletedBlob: status === 'D' ? blob : undefined,
  }));
}

/** The repository around a folder, with paths from that folder. Nothing if there is none, or no git to ask. */
export function openGit(
  git: GitRunner,
  { base, staged = false }: Comparison,
  isOnDisk: (path: string) => boolean,
): Repository | undefined {
  const since = base ?? 'HEAD';
  // A diff that works shows that there is a commit, which saves the hook a call.
  const onDisk = staged ? undefined : rawDiff(git, since);
  const status = onDisk === undefined ? git.run('rev-parse', '--verify', '--quiet', 'HEAD').status : 0;
  if (status !== 0 && status !== 1) return undefined;
  const hasCommits = status === 0;

  const untracked = once(() => git.list('ls-files', '-z', '--others', '--exclude-standard'));
  const inIndex = once(() => differences(rawDiff(git, '--cached', ...(hasCommits ? [since] : []))));
  const changes = once(() => {
    const all = staged || !hasCommits ? inIndex() : differences(onDisk);
    const added = staged ? [] : untracked().map((path): Difference => ({ path, isRegularFile: true }));
    return new Map([...added, ...all].map((one) => [one.path, one]));
  });
  const deleted = once(() => [...changes().values()].filter(({ deletedBlob }) => deletedBlob));

  /** Git sees a move only once both of its ends are staged. */
  const movedFrom = (path: string): string | undefined => {
    const blob = deleted().length > 0 ? git.text('hash-object', '--', path)?.trim() : undefined;
    return blob && deleted().find(({ deletedBlob }) => deletedBlob === blob)?.path;
  };
  const blobs = new Map<string, Buffer | undefined>();
  const bytesAt = (revision: string, path: string): Buffer | undefined => {
    const shown = git.run('cat-file', 'blob', `${revision}:./${path}`);
    return shown.status === 0 ? shown.stdout : undefined;
  };
  const textAt = (revision: string, path: string | undefined): string | undefined => {
    const key = `${revision}:${path}`;
    if (path && !blobs.has(key)) blobs.set(key, bytesAt(revision, path));
    const bytes = blobs.get(key);
    return bytes && decodeLeniently(bytes);
  };

  return {
    hasCommits: () => hasCommits,
    hasBase: () => base !== undefined,
    changedFiles: once(() => new Set(changes().keys())),
    stagedFiles: once(() => new Set(inIndex().flatMap(({ path, isRegularFile }) => (isRegularFile ? path : [])))),
    unstagedFiles: once(() => new Set([...differences(rawDiff(git)).map(({ path }) => path), ...untracked()])),
    stagedBytes: (path) => bytesAt('', path),
    textAtHead: (path) => textAt('HEAD', path),
    textAtBase(path) {
      const change = changes().get(path);
      // A file that is neither here nor deleted is about to be made, which saves the hook a call.
      if (!change && !staged && !isOnDisk(path)) return undefined;
      return textAt(since, change ? (change.from ?? movedFrom(path)) : path);
    },
    tags: once(() => git.list('tag', '--list', '--sort=-version:refname', '--sort=-creatordate')),
    tagsOnHead: once(() => git.list('tag', '--points-at', 'HEAD')),
  };
}
