import { isRecord } from '../../common/collections.ts';

const MAX_DEPTH = 64;

/** FNV-1a, cut to 31 bits so that the engine stores it without allocating. */
function hashText(text: string, seed: number): number {
  let hash = seed ^ 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return Math.imul(hash ^ (hash >>> 15), 0x85ebca6b) >> 1;
}

/** A number that is equal for equal JSON values, whatever the order of their keys. */
export function fingerprint(value: unknown, seed = 0, depth = 0): number {
  if (typeof value === 'string') return hashText(value, seed);
  if (depth > MAX_DEPTH) return seed;
  if (Array.isArray(value)) return value.reduce<number>((hash, item) => fingerprint(item, hash, depth + 1), seed + 1);
  if (!isRecord(value)) return hashText(String(value), seed + 2);
  let hash = seed + 3;
  for (const key in value) hash ^= fingerprint(value[key], hashText(key, seed), depth + 1);
  return hash;
}
