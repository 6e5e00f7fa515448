const REFERENCE =
  /\$[{(]|^\$[A-Za-z_]\w*$|\$[A-Z_]{3}|\{\{|#\{|^\{.*\}$|%\(?\w+\)?[%s]|^%s$|<[\w .:/-]+>|^\[.*\]$|^\$\d$/;
const STAND_IN =
  /x{5}|\*{3}|\.{3}|…|•|example|placeholder|change.?(?:me|this|it)|replace.?(?:me|with|this)|redacted|dummy|(?<![a-z])(?:your|fake|sample|mock|todo|insert)(?![a-z])/i;
/** Words that only say what goes here, as in `my_db_password`. */
const ONLY_LABELS =
  /^(?:[\W_]|p[a@]ss(?:w[o0]rd|wd)?|pwd?|secret|token|key|api|access|auth|user(?:name)?|admin|root|my|your|the|some|db|test(?:ing)?|dev|demo|guest|postgres|mysql|foo|bar|baz|here|none|null|true|false|x|abc|xyz)*$/i;
const NOT_A_SECRET = [
  /^[a-z][\w+.-]*:\/\/|^(?:arn|urn|data|file|env|vault|op):/i,
  /^(?:~|\.{1,2})?\/[\w.-]+\/[\w./-]*[a-z]{3}|^[\w./-]+\.(?:json|ya?ml|pem|txt|key|[cm]?[jt]sx?)$/,
  /^sha\d+[-:]|^\$(?:2[abxy]|argon2\w*|scrypt|[156])\$|^pbkdf2|^ENC[[(]|^encrypted:/,
  // A key that is meant to be public, an address on a blockchain, a colour, a dotted name.
  /^(?:pk_(?:live|test)_|phc_|0x[\da-fA-F]{40}$|(?:\w+:)?#[\da-fA-F]{6}|[a-z][a-z\d]{0,11}(?:\.[a-zA-Z][a-zA-Z\d]{0,15}){3,}$)/,
  // A version range, a date or a number; a regular expression; a piece of code.
  /^[\^~>=<v]*\d+(?:[.:-]\d+)+(?:[-+][\w.]+)?$|^-?\d+$|\\[wdsb]|\[\^|\w-\w\w-\w|\(\?|\w\(.*\)/,
];
const WORD = /[A-Z]?[a-z]{3,}|[A-Z][a-z]{2}|[A-Z]{3,}(?![a-z])|(?<![A-Za-z\d])(?:[a-z]{2}|[A-Z]{2})(?![a-z\d])/g;

/** Whether a value is filled in later, or says outright that it must be replaced. */
export const isReference = (value: string): boolean => REFERENCE.test(value) || STAND_IN.test(value);

/** Whether a value is filled in later, or shows where a secret would go. */
export function isPlaceholder(value: string): boolean {
  return isReference(value) || (value.length < 40 && ONLY_LABELS.test(value));
}

/** Whether a token in a provider's format has a stand-in for its random part. */
export const isStandIn = (token: string): boolean => /x{8}|0{12}|example|placeholder|your_/i.test(token);

export function isPronounceable(word: string): boolean {
  return word.length < 4 ? /[aeiouy]/i.test(word) : /[aeiouy]/i.test(word) && !/[^aeiouy]{5}|q[^ul]/i.test(word);
}

/** How many characters stand in runs such as `abcd`, `1234` or `aaaa`. */
function countInRuns(value: string): number {
  let [total, run] = [0, 1];
  for (let index = 1; index <= value.length; index++) {
    const step = value.charCodeAt(index) - value.charCodeAt(index - 1);
    if (step === 0 || step === 1) run++;
    else [total, run] = [total + (run >= 4 ? run : 0), 1];
  }
  return total;
}

/** Whether a value reads as generated: long enough, and not mostly words or runs. */
export function looksRandom(value: string, minLength: number): boolean {
  if (value.length < minLength || !/^[!-~]+$/.test(value)) return false;
  const withoutCounting = value.replace(/0?123456\d*$/, '');
  if (isPlaceholder(withoutCounting) || NOT_A_SECRET.some((form) => form.test(value))) return false;
  const length = value.replace(/[-_./:]/g, '').length;
  const inWords = (value.match(WORD) ?? []).filter(isPronounceable).join('').length;
  // A long generated value has chance syllables, but never so many as a name has.
  const maxWordShare = length >= 24 && /\d\D+\d/.test(value) ? 0.75 : 0.6;
  return new Set(value).size >= 7 && inWords < length * maxWordShare && countInRuns(value) < length / 2;
}
