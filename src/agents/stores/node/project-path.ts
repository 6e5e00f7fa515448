import { existsSync, realpathSync } from 'node:fs';
import { dirname, relative, resolve } from 'node:path';
import { isInside, toPosix } from '../../../common/node/files.ts';

function rootAsTyped(root: string, folder: string): string {
  if (existsSync(folder) && realpathSync(folder) === root) return folder;
  return folder === dirname(folder) ? root : rootAsTyped(root, dirname(folder));
}

/** A path as records hold it, from the project's root. A shell's own name for the root may lead through a link. */
export function projectPath(root: string, path: string): string {
  return toPosix(relative(isInside(root, path) ? root : rootAsTyped(root, resolve(path)), path));
}
