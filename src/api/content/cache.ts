// Indexing a catalog takes seconds, so the result is kept: in the package for its own catalog, and else in the user's cache.
import { existsSync, mkdirSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { readContent, type Content } from '../../catalog/content/node/read-content.ts';
import { displayPath } from '../../common/node/files.ts';
import { packagePath } from '../../common/node/package.ts';
import { readPackSources } from '../search/pack-sources.ts';
import { cacheSlot, decode, encode } from './cache-slot.ts';
import { fingerprintOf } from './fingerprint.ts';

type Name = 'finder' | 'matcher' | 'catalog';
type Load<T> = (content: Content) => T | Promise<T>;

/** What each value is made from: the content that its loader is given, and a folder that it reads by itself. */
const SOURCES: Record<Name, { read: (dir: string) => Content; folder?: string }> = {
  finder: { read: (dir) => readContent(dir, ['patterns', 'vocabularies', 'instances', 'packs']), folder: 'samples' },
  matcher: { read: readPackSources },
  catalog: { read: (dir) => readContent(dir, []), folder: '.' },
};

/** Compiling deletes this folder, so what is in it needs no code version. */
const PREBUILT = packagePath('dist/prebuilt');

function readPrebuilt(name: Name, dir: string): Buffer | undefined {
  const isThere = existsSync(`${PREBUILT}/${name}`) && realpathSync(dir) === realpathSync(packagePath('content'));
  return isThere ? readFileSync(`${PREBUILT}/${name}`) : undefined;
}

function readSources(name: Name, dir: string): { content: Content; fingerprint: Buffer } {
  const content = SOURCES[name].read(dir);
  return { content, fingerprint: fingerprintOf(content, SOURCES[name].folder) };
}

/** Calls `load` only if the content or the code has changed. */
export async function loadCached<T extends object>(name: Name, dir: string, load: Load<T>): Promise<T> {
  const { content, fingerprint } = readSources(name, dir);
  const prebuilt = decode(fingerprint, readPrebuilt(name, dir));
  if (prebuilt) return prebuilt as T;
  // Errors name their files from the working folder.
  const shownAs = content.layers.map((layer) => displayPath(layer.dir));
  const slot = cacheSlot<T>(name, dir, [fingerprint.toString('hex'), shownAs]);
  return slot.get() ?? slot.set(await load(content));
}

/** Stores a value in the package, for the packaged catalog. */
export async function prebuild<T extends object>(name: Name, load: Load<T>): Promise<void> {
  const { content, fingerprint } = readSources(name, packagePath('content'));
  mkdirSync(PREBUILT, { recursive: true });
  writeFileSync(`${PREBUILT}/${name}`, encode(fingerprint, await load(content)));
}
