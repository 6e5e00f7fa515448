// Indexing a catalog takes seconds, so the result is kept: in the package for its own catalog, and else in the user's cache.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, realpathSync, statSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { readContent, type Content } from '../../catalog/content/node/read-content.ts';
import { openCache } from '../../common/node/cache.ts';
import { displayPath } from '../../common/node/files.ts';
import { packagePath, packageVersion } from '../../common/node/package.ts';
import { readPackSources } from '../search/pack-sources.ts';
import { fingerprintOf } from './fingerprint.ts';

type Name = 'finder' | 'matcher' | 'catalog';
type Load<T> = (content: Content) => T | Promise<T>;

/** What each value is made from: the content that its loader is given, and a folder that it reads by itself. */
const SOURCES: Record<Name, { read: (dir: string) => Content; folder?: string }> = {
  finder: { read: (dir) => readContent(dir, ['patterns', 'vocabularies', 'instances', 'packs']), folder: 'samples' },
  matcher: { read: readPackSources },
  catalog: { read: (dir) => readContent(dir, []), folder: '.' },
};

/** Changes with each compilation or installation. It is read once, since a server may outlive an upgrade. */
const CODE_VERSION = [
  process.version,
  packageVersion(),
  statSync(packagePath('dist/cli/main.js'), { throwIfNoEntry: false })?.ctimeMs,
].join(' ');

/** Compiling deletes this folder, so what is in it needs no code version. */
const PREBUILT = packagePath('dist/prebuilt');

const pack = (header: Buffer, value: unknown): Buffer => Buffer.concat([header, serialize(value)]);

function unpack(header: Buffer, stored: Buffer | undefined): unknown {
  if (!stored?.subarray(0, header.length).equals(header)) return undefined;
  try {
    return deserialize(stored.subarray(header.length));
  } catch {
    // It is damaged, or from a Node whose format this one cannot read.
    return undefined;
  }
}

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
  const prebuilt = unpack(fingerprint, readPrebuilt(name, dir));
  if (prebuilt) return prebuilt as T;
  // Errors name their files from the working folder.
  const shownAs = content.layers.map((layer) => displayPath(layer.dir));
  return computeCached(name, dir, [fingerprint.toString('hex'), shownAs], () => load(content));
}

/**
 * Calls `compute` only if `inputs`, as JSON, or the code has changed, or if the stored value is no longer current.
 * A folder has one file, however often it is edited.
 */
export async function computeCached<T extends object>(
  name: string,
  dir: string,
  inputs: unknown,
  compute: () => T | Promise<T>,
  isCurrent: (stored: T) => boolean = () => true,
): Promise<T> {
  const header = createHash('sha256')
    .update(JSON.stringify([CODE_VERSION, inputs]))
    .digest();
  const [cache, key] = [openCache(name), resolve(dir)];
  const stored = unpack(header, cache.get(key)) as T | undefined;
  if (stored && isCurrent(stored)) return stored;
  const value = await compute();
  cache.set(key, pack(header, value));
  return value;
}

/** Stores a value in the package, for the packaged catalog. */
export async function prebuild<T extends object>(name: Name, load: Load<T>): Promise<void> {
  const { content, fingerprint } = readSources(name, packagePath('content'));
  mkdirSync(PREBUILT, { recursive: true });
  writeFileSync(`${PREBUILT}/${name}`, pack(fingerprint, await load(content)));
}
