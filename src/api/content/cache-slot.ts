import { createHash } from 'node:crypto';
import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { openCache } from '../../common/node/cache.ts';
import { packagePath, packageVersion } from '../../common/node/package.ts';

export interface CacheSlot<T> {
  get(): T | undefined;
  /** Gives the value back. */
  set(value: T): T;
}

/** Changes with each compilation or installation. It is read once, since a server may outlive an upgrade. */
const CODE_VERSION = [
  process.version,
  packageVersion(),
  statSync(packagePath('dist/cli/main.js'), { throwIfNoEntry: false })?.ctimeMs,
].join(' ');

export const encode = (header: Buffer, value: unknown): Buffer => Buffer.concat([header, serialize(value)]);

/** The value, if it was stored with this header. */
export function decode(header: Buffer, stored: Buffer | undefined): unknown {
  if (!stored?.subarray(0, header.length).equals(header)) return undefined;
  try {
    return deserialize(stored.subarray(header.length));
  } catch {
    // It is damaged, or from a Node whose format this one cannot read.
    return undefined;
  }
}

/** A content folder's one file in a cache. It reads as empty once `inputs`, as JSON, or the code has changed. */
export function cacheSlot<T extends object>(name: string, dir: string, inputs: unknown): CacheSlot<T> {
  const header = createHash('sha256')
    .update(JSON.stringify([CODE_VERSION, inputs]))
    .digest();
  const [cache, key] = [openCache(name), resolve(dir)];
  return {
    get: () => decode(header, cache.get(key)) as T | undefined,
    set(value) {
      cache.set(key, encode(header, value));
      return value;
    },
  };
}
