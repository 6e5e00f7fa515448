import { isAscii, isUtf8 } from 'node:buffer';
import { readFileSync, statSync } from 'node:fs';
import { LIMITS, megabytes } from '../../../common/limits.ts';
import { isSystemError, systemReason } from '../../../common/node/files.ts';

/** A file's text, or the reason why it cannot be checked. */
export type Read = { text: string; reason?: never } | { text?: never; reason: string };

const ENCODING_BY_MARK: Record<string, string> = { fffe: 'utf-16le', feff: 'utf-16be' };
// eslint-disable-next-line no-control-regex -- these are what text lacks
const CONTROL_CHARACTERS = /[\x01-\x06\x0E-\x19\x1C-\x1F]/g;
const SAMPLE_LENGTH = 8000;
/** Compressed data has about 9%. */
const MAX_CONTROL_SHARE = 0.01;

export function tooLarge(bytes: number): string | undefined {
  const limit = LIMITS.groundedFileBytes;
  return bytes > limit ? `It is ${megabytes(bytes)}, over the limit of ${megabytes(limit)}.` : undefined;
}

/**
 * Secrets and code are ASCII, so any encoding is read rather than refused. Without its zero bytes, UTF-16 that has
 * no byte order mark, or that was appended to a UTF-8 file, is ASCII too.
 */
export function decodeLeniently(bytes: Buffer): string {
  if (isAscii(bytes)) return bytes.toString('latin1').replaceAll('\0', '');
  return new TextDecoder(ENCODING_BY_MARK[bytes.toString('hex', 0, 2)]).decode(bytes).replaceAll('\0', '');
}

/** Whether a file's text can be written back without changing its other bytes. */
export const isPlainUtf8 = (bytes: Buffer): boolean => isUtf8(bytes) && !bytes.includes(0);

function isBinary(bytes: Buffer, text: string): boolean {
  const sample = text.slice(0, SAMPLE_LENGTH);
  return !isPlainUtf8(bytes) && (sample.match(CONTROL_CHARACTERS)?.length ?? 0) > sample.length * MAX_CONTROL_SHARE;
}

export function toRead(bytes: Buffer): Read {
  const reason = tooLarge(bytes.length);
  if (reason) return { reason };
  const text = decodeLeniently(bytes);
  return isBinary(bytes, text) ? { reason: 'It is binary.' } : { text };
}

export function readText(path: string): Read {
  try {
    const stats = statSync(path);
    const reason = stats.isFile() ? tooLarge(stats.size) : 'It is not a regular file.';
    return reason ? { reason } : toRead(readFileSync(path));
  } catch (error) {
    if (isSystemError(error)) return { reason: `It cannot be read: ${systemReason(error)}.` };
    throw error;
  }
}
