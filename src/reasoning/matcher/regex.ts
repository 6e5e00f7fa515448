import { RE2JS, RE2JSException } from 're2js';
import { unique } from '../../common/collections.ts';
import type { Span } from '../../common/diagnostics/source.ts';
import { fold } from '../../common/text/words.ts';
import type { ParsedQuery } from './parse-query.ts';
import { passagesOf, type Passage } from './passages.ts';
import type { Hit } from './phrase.ts';
import { findRequired, requiredWords, type RequiredWords } from './required-words.ts';

/** Matching takes time in proportion to a regex's size as well as to the text's. */
const MAX_INSTRUCTIONS = 2000;
/** Each denied hit starts a new search, so their number is bounded to keep the time linear. */
const MAX_SEARCHES = 100;
const LONGEST_SOURCE = 2000;
/** Quoted text, an escape, a class, flags or counts, a wildcard, or a character that `loosen` rewrites. */
const PIECE = /\\Q.*?\\E|\\.|\[\^?(?:\[:\w+:\]|\\.|[^\]\\])*\]|\(\?[\w-]+[:)]|\{[\d, ]*\}|\.[*+]\??|[ -]|[^ -~]/gu;
const NEGATION = /(?<![a-z])(?:no|not|never|without|cannot|unable)(?![a-z])|n(?:'|\.|\[[^\]]*\])\??t/i;

const TOO_LARGE = {
  message: `This regex is past the limit of ${LONGEST_SOURCE} characters, or of ${MAX_INSTRUCTIONS} compiled steps.`,
  hint: 'Lower its counts, or split it into several indicators.',
};

/** Makes a regex blind to what folding removes from the text, and its wildcards as short as they can be. */
function loosen(piece: string): string {
  if (piece === ' ' || piece === '-' || piece === '\\-' || piece === '\\s' || piece === '\\n') return '[ -]';
  if (piece === '.*' || piece === '.+') return `${piece}?`;
  return piece.replace(/[^ -~]/gu, (character) => RE2JS.quote(fold(character)));
}

const compiled = new Map<string, RE2JS>();

function compile(source: string): RE2JS {
  const regex =
    compiled.get(source) ?? RE2JS.compile(RE2JS.translateRegExp(source.replace(PIECE, loosen)), RE2JS.CASE_INSENSITIVE);
  compiled.set(source, regex);
  return regex;
}

/** Why the engine cannot run a regex, if it cannot. */
export function regexFault(source: string): { message: string; hint: string } | undefined {
  if (source.length > LONGEST_SOURCE) return TOO_LARGE;
  const unescaped = source.replace(/\\[^1-9k]|\[(?:\\.|[^\]\\])*\]/g, '');
  const feature = /\(\?<?[=!]/.test(unescaped) ? 'lookaround' : /\\[1-9k]/.test(unescaped) ? 'a backreference' : '';
  if (feature) {
    const hint = 'Write it without. To exclude some wording, add a negative indicator.';
    return { message: `This regex uses ${feature}, which the matcher cannot run in linear time.`, hint };
  }
  try {
    return compile(source).programSize() <= MAX_INSTRUCTIONS ? undefined : TOO_LARGE;
  } catch (error) {
    if (!(error instanceof RE2JSException)) throw error;
    const reason = error.message.replace(/^error parsing regexp: |: `.*$/gs, '');
    return { message: `This regex is not valid: ${reason}.`, hint: 'It uses RE2 syntax. In JSON, write \\\\ for \\.' };
  }
}

/** Whether the text denies the first or the last word of a hit. What a wildcard passes over does not matter. */
function isDenied({ words, denials }: ParsedQuery, { start, end }: Span, source: string): boolean {
  if (denials.size === 0) return false;
  const ends = [words.findIndex((word) => word.end > start), words.findLastIndex((word) => word.start < end)];
  return ends.some((at) => {
    const cue = words[denials.get(at) ?? -1];
    return cue !== undefined && !(cue.end > start && cue.start < end && NEGATION.test(source.replaceAll('\\b', ' ')));
  });
}

/** Where a regex matches in a passage. The search for a position is slow, so it starts at the first required word. */
function* spansIn(passage: Passage, regex: RE2JS, candidateAt: number): Generator<Span> {
  if (!regex.test(passage.text)) return;
  const matcher = regex.matcher(passage.text);
  for (const from of unique([passage.text.lastIndexOf(' ', candidateAt - 1) + 1, 0])) {
    for (let found = matcher.find(from); found; found = matcher.find())
      yield passage.spanOf(matcher.start(), matcher.end());
  }
}

export const wordsRequiredBy = (source: string): RequiredWords => requiredWords(source.replace(PIECE, loosen));

/** Gives a function that finds a hit of a valid regex that the text does not deny. */
export function regexFinder(source: string, required: RequiredWords): (query: ParsedQuery) => Hit | undefined {
  return (query) => {
    let searches = 0;
    for (const passage of passagesOf(query)) {
      const candidateAt = findRequired(required, passage.spaced);
      if (candidateAt < 0) continue;
      for (const span of spansIn(passage, compile(source), candidateAt)) {
        if (span.end > span.start && !isDenied(query, span, source)) return { kind: 'full', spans: [span] };
        if (++searches >= MAX_SEARCHES) return undefined;
      }
    }
    return undefined;
  };
}
