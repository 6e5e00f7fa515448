import { memoize } from '../../common/collections.ts';
import type { Span } from '../../common/diagnostics/source.ts';
import { COLOUR_CODE, fold } from '../../common/text/words.ts';
import type { ParsedQuery } from './parse-query.ts';
import { spaced } from './required-words.ts';

/** A stretch of folded text for regexes to search. */
export interface Passage {
  text: string;
  spaced: string;
  /** Where some of its characters stand in the text as it was written. */
  spanOf(start: number, end: number): Span;
}

const PIECE = new RegExp(String.raw`(${COLOUR_CODE})|(\s+)|([!-~]+)|.`, 'gsu');
const LENGTH = 1000;
const OVERLAP = 250;
const LONGEST_WORD = 50;
/** Stands where a passage was cut from its neighbour, so that ^ and $ keep their meaning. */
const CUT = '\n';

/** The text folded and on one line, with the offset that each of its characters came from. */
function flatten(text: string): { flat: string; origins: number[] } {
  let flat = '';
  const origins: number[] = [];
  for (const { 0: written, 1: colourCode, 2: space, 3: plain, index } of text.matchAll(PIECE)) {
    if (colourCode) continue;
    const folded = space ? (index === 0 ? '' : ' ') : fold(written);
    flat += folded;
    for (let at = 0; at < folded.length; at++) origins.push(plain ? index + at : index);
  }
  return { flat: flat.trimEnd(), origins: [...origins, text.length] };
}

/**
 * Cuts a long text into passages that overlap. A regex then looks for its position only in a passage that has a
 * hit, and a wildcard cannot join words that lie pages apart.
 */
export const passagesOf = memoize(({ text }: ParsedQuery): Passage[] => {
  const { flat, origins } = flatten(text);
  const spaceAfter = (at: number): number => at + Math.max(0, flat.slice(at, at + LONGEST_WORD).indexOf(' '));
  const passages: Passage[] = [];
  for (let next = 0, to = 0; to < flat.length; next = spaceAfter(to - OVERLAP - LONGEST_WORD)) {
    const from = next;
    to = Math.min(spaceAfter(from + LENGTH), flat.length);
    const [before, after] = [from > 0 ? CUT : '', to < flat.length ? CUT : ''];
    const originOf = (at: number): number => origins[from + Math.max(0, at - before.length)] ?? text.length;
    const passage = before + flat.slice(from, to) + after;
    passages.push({
      text: passage,
      spaced: spaced(passage),
      spanOf: (start, end) => ({ start: originOf(start), end: originOf(end) }),
    });
  }
  return passages;
});
