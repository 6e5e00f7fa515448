import type { Span } from '../../../common/diagnostics/source.ts';
import { isPasswordName, isSecretName } from './names.ts';
import { groupSpan } from './secret.ts';
import { isReference } from './values.ts';

const NOUN =
  /\b(?<noun>(?:(?:api|access|secret|private|license|signing) )?[\w-]{0,40}(?:pass(?:word|wd|phrase|code)?|pwd?|secret|token|key|credentials?|creds))\b[*`"']{0,2}/;
const OWNER = /(?: (?:for|of|to|on|in|at)(?: [\w@./'-]{1,60}){1,4}?)?/;
const VERB =
  /(?<verb>(?: (?:is|was|are|now|still|actually|really|simply|currently|probably|just|always|be|been|has|should|must|will|set|reset|changed|rotated|updated|became|to)){1,4}(?<!set|ed|has|must|will):?|[ *]{0,2}[:=]\*{0,2})/;
const VALUE =
  /(?:(?<quote>["'`])(?<quoted>[^\n]{1,200}?)\k<quote>|[“‘](?<curly>[^\n”’]{1,200})|(?<bare>\S{1,200}?)(?=[.,;:)]*(?:\s|$)))/;
// The value is only looked at, so that a noun in its place starts a match of its own.
const NOUN_FIRST = new RegExp(`${NOUN.source}(?:${OWNER.source}${VERB.source})? +(?=${VALUE.source})`, 'dgi');
const VALUE_FIRST = new RegExp(
  `(?<!\\S)${VALUE.source} (?<verb>as|is) (?:the|my|our|its)(?: [\\w-]+)? ${NOUN.source}`,
  'dgi',
);
const ABOUT_A_PASSWORD = /(?<=\b(?:passwords?|credentials|creds)\b)(?:[^\n.]|\.(?=\S)){1,100}/gi;
const LOOSE_WORD = /(?<=[\s:'"`(])[A-Za-z\d!#%&*@^]{7,}(?=[.,;)'"`]?(?:\s|$))/g;
const COOKIE =
  /(?:\b(?:set-)?cookie["']?[ \t]*:|--cookie|\bcurl\b.{0,200}? -b)[ \t]*["']?(?<pairs>[\w.-]+=[^\s;'"]*(?:; ?[\w.-]+=[^\s;'"]*)*)/dgi;
const AUTHORIZATION = /\bauthorization["']?: *["']?(?:bearer|basic|token|apikey) +(?<value>[^\s'"`]{6,})/dgi;

/** What a sentence says about a password, as against the password itself. */
const ORDINARY_WORD = new RegExp(
  '^(?:[a-z]+ed|[a-z]{1,3}|being|expiring|failing|missing|only|working|' +
    'also|always|available|blank|case-sensitive|correct|different|empty|from|given|gone|here|hidden|incorrect|inside|' +
    'invalid|just|kept|known|long|mandatory|never|none|null|optional|over|part|present|read|right|same|sent|short|' +
    'shown|stale|still|string|strong|taken|that|their|there|this|true|false|under|unknown|unset|valid|visible|weak|' +
    'what|when|where|which|with|without|written|wrong|your)$',
  'i',
);

/** Not a word, a name, a number, a path or a call. */
const looksLikePassword = (value: string): boolean =>
  value.length >= 6 &&
  /[a-z]/i.test(value) &&
  /\d|\w[!#%&*@^]/.test(value) &&
  !/^[~./]|\(|:\/\/|^\d+-?[a-z]+$|^(?:argon|pbkdf)2\w*$|^(?:base|sha|utf|oauth|[rh]s)-?\d+(?:-[a-z]+)?$/i.test(value);

function isSecret(noun: string, hasVerb: boolean, value: string, isQuoted: boolean): boolean {
  const isPassword =
    /^(?:pw|pwd|passcode|creds|credentials)$/i.test(noun) || (isSecretName(noun) && isPasswordName(noun));
  if (isReference(value) || /^[A-Z]+(?:_[A-Z]+)+$/.test(value) || !(isPassword || isSecretName(noun))) return false;
  if (isPassword && hasVerb && !/^cred/i.test(noun)) return isQuoted || !ORDINARY_WORD.test(value);
  return looksLikePassword(value);
}

function inSentences(text: string): Span[] {
  return [...text.matchAll(NOUN_FIRST), ...text.matchAll(VALUE_FIRST)].flatMap((match) => {
    const { noun = '', verb, quoted, curly, bare = '' } = match.groups ?? {};
    const span = groupSpan(match, quoted ? 'quoted' : curly ? 'curly' : 'bare');
    // In "the problem is the password", the first word is no value.
    const hasVerb = verb !== undefined && (span.start > match.index + 1 || verb === 'as');
    // In "is automatically rotated" the sentence goes on, and in "is butterfly" it does not.
    if (/^[a-z]+(?:ing|ly) [a-z]+(?:ed|ing)\b/.test(text.slice(span.start, span.end + 30))) return [];
    if (!isSecret(noun, hasVerb, quoted ?? curly ?? bare, !bare)) return [];
    const moreWords = bare && /phrase$/i.test(noun) ? /^[\w -]*/.exec(text.slice(span.end, span.end + 200))?.[0] : '';
    return [{ ...span, end: span.end + (moreWords?.trimEnd().length ?? 0) }];
  });
}

/** Whatever the grammar: later in a sentence about a password, a long word that mixes letters and digits. */
function laterInSentences(text: string): Span[] {
  return [...text.matchAll(ABOUT_A_PASSWORD)].flatMap((sentence) =>
    [...sentence[0].matchAll(LOOSE_WORD)]
      .filter(([word]) => looksLikePassword(word) && !isReference(word))
      .map(({ index, 0: word }) => ({ start: sentence.index + index, end: sentence.index + index + word.length })),
  );
}

function inHeaders(text: string): Span[] {
  const cookies = [...text.matchAll(COOKIE)].flatMap((match) =>
    Array.from((match.groups?.pairs ?? '').matchAll(/=(?<value>[^;`]+)/dg), (pair) =>
      groupSpan(pair, 'value', groupSpan(match, 'pairs').start),
    ),
  );
  const credentials = Array.from(text.matchAll(AUTHORIZATION), (match) => groupSpan(match, 'value'));
  return [...cookies, ...credentials].filter(({ start, end }) => !isReference(text.slice(start, end)));
}

/** The secrets that a sentence or a pasted header gives away. */
export const findInProse = (text: string): Span[] => [
  ...inSentences(text),
  ...laterInSentences(text),
  ...inHeaders(text),
];
