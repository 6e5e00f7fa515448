import { stemmer } from 'stemmer';
import type { Span } from '../diagnostics/source.ts';
import { STEM_AS, STOP_WORDS } from './english.ts';
import { wordSet } from './word-set.ts';

/** One word, and where it stands in the text as it was written. */
export interface Token extends Span {
  /** The word, folded. */
  word: string;
  stem: string;
}

// Chinese and Japanese have no spaces, so each of their characters is a word. "C++" and "C#" keep their signs.
const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}`;
const LETTER = String.raw`[[\p{L}\p{N}]--[${UNSPACED}\u02BC]]`;
/** A terminal's colour code, as in a pasted log. Its last letter would stick to the next word. */
export const COLOUR_CODE = String.raw`\x1B\[[\d;]*m`;
const WORD = new RegExp(
  String.raw`(${COLOUR_CODE})|[${UNSPACED}]\p{M}*|${LETTER}(?:${LETTER}|[\p{M}\u00AD\u200B]|['’‘\u02BC´](?=\p{L}))*(?:\+\+|#(?!\w))?`,
  'gv',
);
const BARE_CONTRACTIONS = wordSet(`aint arent cant couldnt didnt doesnt dont hadnt hasnt havent isnt shouldnt wasnt
  werent wont wouldnt`);
const CONTRACTED: Record<string, string> = { ai: 'is', wo: 'will', sha: 'shall' };

/** Lower case without accents or invisible characters, and with plain quotes and hyphens. */
export function fold(text: string): string {
  if (/^[ -~]*$/.test(text)) return text.toLowerCase();
  return text
    .replace(/[‘’\u02BC´]/g, "'")
    .replace(/[“”„]/g, '"')
    .replace(/[\u2010-\u2013\u2212]/g, '-')
    .normalize('NFKD')
    .replace(/[\p{M}\p{Cf}]/gu, '')
    .toLowerCase();
}

/** What the inflections of a folded word share: "slower", "slows" and "slowly" all give "slow". */
export function stem(word: string): string {
  if (word.length > 40) return word;
  const american = word.replace(/(?<=\w{3}[^vcrm]|\w{3}[ao]r|\w{2}[io]m)is(?=e[ds]?$|ing$|ations?$)/, 'iz');
  return STEM_AS.get(word) ?? stemmer(american.replace(/(?<=\w{3})our(?=s?$)/, 'or').replace(/(?<=\d)s$/, ''));
}

/** Whether a folded word says nothing about a text's topic. */
export function isStopWord(word: string): boolean {
  return STOP_WORDS.has(word) || /^[a-z]$/.test(word);
}

/** "isn't" is "is" and "not", "can't" is "cannot", and "agent's" is "agent". */
function expand(word: string): string[] {
  const verb = word.endsWith("n't") ? word.slice(0, -3) : BARE_CONTRACTIONS.has(word) ? word.slice(0, -2) : '';
  if (verb) return verb === 'ca' ? ['cannot'] : [CONTRACTED[verb] ?? verb, 'not'];
  return [word.includes("'") ? word.replace(/'(?:s|re|ve|ll|d|m)$/, '').replaceAll("'", '') : word];
}

const MOST_REMEMBERED = 20_000;
const remembered = new Map<string, Pick<Token, 'word' | 'stem'>[]>();

/** Stemming is the slow step, and most words come again. */
function wordsIn(written: string): Pick<Token, 'word' | 'stem'>[] {
  let words = remembered.get(written);
  if (!words) {
    if (remembered.size >= MOST_REMEMBERED) remembered.clear();
    words = expand(fold(written)).map((word) => ({ word, stem: stem(word) }));
    remembered.set(written, words);
  }
  return words;
}

/** The words of a text. Hyphens and underscores part words, and both halves of a contraction share its span. */
export function tokenize(text: string): Token[] {
  const tokens: Token[] = [];
  for (const { 0: written, 1: colourCode, index: start } of text.matchAll(WORD)) {
    if (colourCode) continue;
    const end = start + written.length;
    for (const part of wordsIn(written)) {
      const previous = tokens.at(-1);
      if (part.word === 'not' && previous?.word === 'can')
        Object.assign(previous, { word: 'cannot', stem: 'cannot', end });
      else tokens.push({ word: part.word, stem: part.stem, start, end });
    }
  }
  return tokens;
}

/** The stems of a text's words, in order, without its stop words. */
export function contentStems(text: string): string[] {
  return tokenize(text).flatMap((token) => (isStopWord(token.word) ? [] : [token.stem]));
}
