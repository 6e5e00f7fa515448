import { wordSet } from '../../../common/text/word-set.ts';

const SECRET_WORD = /(?:token|secret|passw(?:or)?d|passphrase|credentials?|(?:api|access|secret|private)key)$/;
/** Secret only after another word: `DB_PASS` is, and a test script's `PASS` or the shell's `PWD` is not. */
const SHORT_FORMS = wordSet('pass pwd pat');
const SECRET_KEYS = wordSet(
  'api access secret private signing encryption auth master license licence admin deploy ' +
    'jwt hmac stripe openai anthropic sendgrid mailgun',
);
const OTHER_KEYS = wordSet(
  'cache primary foreign sort partition storage idempotency site project object row map gpg pgp host search ' +
    'translation message form query routing context state meta index unique field property dedupe i18n',
);
/** Words after which a name tells about a secret, or of another sense of "token", and holds none. */
const ABOUT_A_SECRET = wordSet(
  'name names id ids url uri path file dir type kind hash digest sha checksum pattern regex regexp re env var ' +
    'length len count limit prefix suffix endpoint field label arn ref chars alphabet charset address contract ' +
    'fingerprint format mint program stdin verifier policy',
);
const NOT_PRIVATE = wordSet(
  'public publishable pub anon example sample dummy fake mock placeholder hashed encrypted page pagination ' +
    'continuation cancel cancellation csrf xsrf design max no has is use with ask show',
);
/** Tokens that mark a page, a request or a piece of text. */
const OTHER_TOKEN =
  /(?:next|prev(?:ious)?|start(?:ing)?|marker|cursor|sync|request|client|idempotency|update|change|sequence|forward|backward|entry|current|last|eos|bos|pad|unk|mask)[_-]?token/i;
const QUALIFIER = /^(?:\d+|v|b|value|prod|production|dev|staging|live|base|hex|raw|old|new)$/;

function wordsOf(name: string): string[] {
  return (name.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+/g) ?? []).map((word) => word.toLowerCase());
}

function isSecretWord(words: string[], index: number): boolean {
  const [before, word = ''] = [words[index - 1], words[index]];
  if (SECRET_WORD.test(word)) return true;
  return (
    before !== undefined &&
    /^[a-z]{2}/.test(before) &&
    (SHORT_FORMS.has(word) || (word === 'key' && SECRET_KEYS.has(before)))
  );
}

/** Whether a name alone shows that its value is a secret, as `GITHUB_TOKEN` does and `TOKEN_FILE` does not. */
export function isSecretName(name: string): boolean {
  if (OTHER_TOKEN.test(name)) return false;
  const words = wordsOf(name);
  const last = words.findLastIndex((word) => !QUALIFIER.test(word));
  // A plural `CREDENTIALS` is usually the path of a file.
  return isSecretWord(words, last) && words[last] !== 'credentials' && !words.some((word) => NOT_PRIVATE.has(word));
}

/** A quick test that every name like a secret's passes. */
export const hasSecretWord = (text: string): boolean => /token|secret|pass|pwd|pat|credential|key|auth/i.test(text);

/** A looser test, for a name whose value is already suspect: `STRIPE_KEY` and `TOKEN_FOR_CI` pass it. */
export function suggestsSecret(name: string): boolean {
  if (!hasSecretWord(name) || OTHER_TOKEN.test(name)) return false;
  const words = wordsOf(name);
  if (words.some((word) => NOT_PRIVATE.has(word))) return false;
  const found = words.findLastIndex((_, index) => isSecretWord(words, index));
  // In `Token.Prompt` the secret's word only names the group.
  if (found >= 0 && found < words.length - wordsOf(name.replace(/.*\./, '')).length) return isSecretName(name);
  if (found >= 0) return !words.slice(found + 1).some((word) => ABOUT_A_SECRET.has(word));
  const [last, before] = words.toReversed();
  if (last === 'key')
    return (
      before !== undefined && !OTHER_KEYS.has(before) && !ABOUT_A_SECRET.has(before) && name === name.toUpperCase()
    );
  return last === 'auth' || last === 'authorization';
}

export const isPasswordName = (name: string): boolean => /pass|pwd$/i.test(name);
