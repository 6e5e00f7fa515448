import { readlinkSync, realpathSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';

const MAX_LINKS = 40;

function attempt(read: () => string): string | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

/** Where a write to an absolute path would land: its links are followed, even to a file that does not exist yet. */
export function realPath(path: string, linksLeft = MAX_LINKS): string {
  const real = path === dirname(path) ? path : attempt(() => realpathSync.native(path));
  if (real) return real;
  const inRealFolder = join(realPath(dirname(path), linksLeft), basename(path));
  const target = linksLeft > 0 ? attempt(() => readlinkSync(inRealFolder)) : undefined;
  return target ? realPath(resolve(dirname(inRealFolder), target), linksLeft - 1) : inRealFolder;
}
