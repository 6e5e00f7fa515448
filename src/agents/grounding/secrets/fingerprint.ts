import { looksRandom } from './values.ts';

const MIN_LENGTH = 16;

/**
 * Tells one secret from another between reports. It is FNV-1a folded to 16 bits, so it can give away no more than
 * that. Even so little would help to guess a short or wordy password, which therefore gets none.
 */
export function fingerprintOf(secret: string): string | undefined {
  const compact = secret.replace(/\s|-----[A-Z ]+-----/g, '');
  if (!looksRandom(compact, MIN_LENGTH)) return undefined;
  let hash = 0x811c9dc5;
  for (const character of compact) hash = Math.imul(hash ^ character.charCodeAt(0), 0x01000193);
  return (((hash >>> 16) ^ hash) & 0xffff).toString(16).padStart(4, '0');
}
