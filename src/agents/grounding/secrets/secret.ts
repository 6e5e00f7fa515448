import type { Span } from '../../../common/diagnostics/source.ts';

/** Where a secret stands in a text. */
export interface Secret extends Span {
  /** What it is, for a message: "a GitHub token". */
  kind: string;
  /**
   * `certain`: a provider issued it, or it opens a database on another host. `likely`: it looks generated.
   * `weak`: a password that a person made up. `harmless`: a key that is meant to be public, or a local default.
   */
  confidence: 'certain' | 'likely' | 'weak' | 'harmless';
}

export const MASK = '********';

/** The span of a named group, in a match of a pattern with the `d` flag. */
export function groupSpan(match: RegExpExecArray, group: string, offset = 0): Span {
  const [start, end] = match.indices?.groups?.[group] ?? [match.index, match.index];
  return { start: start + offset, end: end + offset };
}

const CONTEXT_LENGTH = 400;

/** Enough to hold the object or the section that an offset is in. */
export const textAround = (text: string, offset: number): string =>
  text.slice(Math.max(0, offset - CONTEXT_LENGTH), offset + CONTEXT_LENGTH);

/** The part of a text within `window`, with the secrets in it masked. `secrets` are sorted and do not overlap. */
export function maskSpans(
  text: string,
  secrets: readonly Span[],
  window: Span = { start: 0, end: text.length },
): string {
  let [masked, cursor] = ['', window.start];
  for (const { start, end } of secrets) {
    if (start >= window.end) break;
    if (end <= cursor) continue;
    masked += text.slice(cursor, start) + MASK;
    cursor = end;
  }
  return masked + text.slice(cursor, window.end);
}
