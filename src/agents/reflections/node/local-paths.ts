import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { isAbsolute, resolve, sep } from 'node:path';
import { isInside } from '../../../common/node/files.ts';
import { projectPath } from '../../stores/node/project-path.ts';
import { storedPath } from '../../tokens/file-paths.ts';
import type { Draft } from '../draft.ts';

/** An artifact may also be a URL or a ticket's number, which is kept as it is. */
function relativeArtifact(artifact: string, root: string, cwd: string): string {
  const path = resolve(cwd, artifact.replace(/^~(?=[\\/])/, homedir()));
  const isPath = isAbsolute(artifact) || /^(?:~|\.\.?)[\\/]/.test(artifact) || (artifact !== '' && existsSync(path));
  return isPath ? storedPath(projectPath(root, path), root) || '.' : artifact;
}

/** Replaces a folder where it starts a path, and not inside a URL or a longer path. */
function replaceFolder(text: string, folder: string, replacement: string): string {
  return text.replaceAll(folder + sep, (match, index: number) =>
    /[\w.:~/-]/.test(text.charAt(index - 1)) ? match : replacement,
  );
}

/** A root such as `/app` is left alone: it names nobody, and a route may start the same way. */
function withoutHome(text: string, root: string): string {
  const home = homedir();
  return replaceFolder(isInside(home, root) ? replaceFolder(text, root, '') : text, home, `~${sep}`);
}

/** The store is shared, so its paths start at the project's root and never name a home folder. */
export function withoutLocalPaths({ task, outcome, lessons, context }: Draft, root: string, cwd: string): Draft {
  return {
    task: withoutHome(task, root),
    outcome,
    lessons: lessons.map((lesson) => withoutHome(lesson, root)),
    context: { ...context, artifacts: context?.artifacts?.map((one) => relativeArtifact(one.trim(), root, cwd)) },
  };
}
