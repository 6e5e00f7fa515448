import type { Span } from '../../../common/diagnostics/source.ts';
import { hasSecretWord, isPasswordName, isSecretName, suggestsSecret } from './names.ts';
import { groupSpan, textAround, type Secret } from './secret.ts';
import { looksRandom } from './values.ts';

/** A literal that is given to a name. The span is the value's, without its quotes. */
export interface Assignment extends Span {
  name: string;
  value: string;
  quoted: boolean;
}

/** The credentials that RFC 7617 explains Basic authentication with. */
const RFC_EXAMPLE = btoa('Aladdin:open sesame');
const MIN_TOKEN_LENGTH = 16;
const MIN_PASSWORD_LENGTH = 8;

const NAME = /(?<![\w.-]|::)(?<name>[\w.-]{2,80})\\?["'\]]{0,2}/.source;
const TYPE = /(?:[ \t]*:[ \t]*[\w&'[\]|? ]{1,30}(?==)|[ \t]+string[ \t]*(?==))?/.source;
const SIGN = /[ \t]*(?::=|=>|:-|\?=|[:=])[ \t]*/.source;
// The value is only looked at, so that an assignment inside it is found too.
const VALUE =
  /(?=[bru]?\\?(?<quote>["'`])(?<quoted>[^\n]{1,4000}?)\\?\k<quote>|(?<bare>(?:[^\s"'`,;&\\=]{1,4000}=*){1,3}))/.source;
const ASSIGNMENT = new RegExp(NAME + TYPE + SIGN + VALUE, 'dg');
/** Where no sign stands between a name and its value, or a line break does. */
const OTHER_FORMS = [
  // getenv("NAME", "value")
  /\([ \t]*["'](?<name>[\w.-]{2,80})["'],[ \t]*["'](?<quoted>[^\s"']{1,4000})["']/dg,
  // A long declaration that a formatter broke after its sign.
  /(?<![\w.-])(?<name>\w{2,80}) =\r?\n[ \t]*["'](?<quoted>[^\s"']{1,4000})["']/dg,
  // XML, a Dockerfile, and a container's list of variables.
  /<(?<name>[\w.-]{2,80})>(?<bare>[^\s<]{1,4000})<\//dg,
  /^ENV[ \t]+(?<name>\w{2,80})[ \t]+["']?(?<bare>[^\s"']{1,4000})/dgm,
  /\bname: ["']?(?<name>\w{2,80})["']?\r?\n[ \t]*value: ["']?(?<bare>[^\s"']{1,4000})/dg,
];
/** A badge's token is made to be shown, and only draws a picture. */
const IN_BADGE_URL = /(?:badge|shields\.io|\.svg|\.png)\S*[?&;]$/;
/** Protocols write their constants so, and providers issue keys in lower case. */
const UPPER_CASE_GUID = /^[\dA-F]{8}(?:-[\dA-F]{4}){3}-[\dA-F]{12}$/;
const AUTHORIZATION = /\b(?:Bearer|Basic|(?<=Authorization\W{1,5})[Tt]oken) (?<value>[\w.~+/=-]{16,4000})/dg;

/** Finds `name = value` and `name: value` in text of any language, where the name suggests a secret. */
export function readAssignments(text: string, offset = 0): Assignment[] {
  if (!hasSecretWord(text)) return [];
  const assignments: Assignment[] = [];
  // One match at a time: a minified file has them by the hundred thousand.
  for (const form of [ASSIGNMENT, ...OTHER_FORMS]) {
    for (const match of text.matchAll(form)) {
      const { name = '', quoted, bare = '' } = match.groups ?? {};
      if (!suggestsSecret(name) || IN_BADGE_URL.test(text.slice(Math.max(0, match.index - 200), match.index))) continue;
      const value = quoted ?? bare.replace(/^([^{(]*?)[})]+$/, '$1');
      const { start } = groupSpan(match, quoted ? 'quoted' : 'bare', offset);
      assignments.push({ name, value, quoted: quoted !== undefined, start, end: start + value.length });
    }
  }
  return assignments;
}

/** Algolia's search key is sent to every browser. Its admin key has the same form, and is told by its name. */
function isSearchKey({ name, value, start }: Assignment, text: string): boolean {
  if (!/^[\da-f]{32}$/.test(value) || /admin|write|secret|private|crawler/i.test(name)) return false;
  const around = textAround(text, start);
  const line = text.slice(text.lastIndexOf('\n', start) + 1, start + value.length + 100).replace(/\n[^]*/, '');
  if (/search/i.test(name) || (/algolia/i.test(around) && /\b(?:search|public)\b/i.test(line))) return true;
  const hasIndex = /app(?:lication)?_?id/i.test(around) && /index_?name/i.test(around);
  // An environment variable beside an index's name is more often the key that writes to it.
  return !name.startsWith('ALGOLIA') && (hasIndex || /docsearch|algolia["']?\s*[:=]\s/i.test(around));
}

function confidenceOf(assignment: Assignment, text: string): Secret['confidence'] {
  const isConstant = UPPER_CASE_GUID.test(assignment.value) && !isSecretName(assignment.name);
  if (isConstant || isSearchKey(assignment, text)) return 'harmless';
  return assignment.value.length < MIN_TOKEN_LENGTH ? 'weak' : 'likely';
}

/** The assignments that give a random-looking literal to a name like a secret's. */
export function secretsAmong(assignments: readonly Assignment[], text: string): Secret[] {
  return assignments
    .filter(({ name, value }) => looksRandom(value, isPasswordName(name) ? MIN_PASSWORD_LENGTH : MIN_TOKEN_LENGTH))
    .map((assignment) => {
      const { name, start, end } = assignment;
      return { start, end, kind: `a random-looking value for ${name}`, confidence: confidenceOf(assignment, text) };
    });
}

export function findAuthorizations(text: string): Secret[] {
  return [...text.matchAll(AUTHORIZATION)]
    .filter(({ groups }) => groups?.value !== RFC_EXAMPLE && looksRandom(groups?.value ?? '', MIN_TOKEN_LENGTH))
    .map((match) => ({
      ...groupSpan(match, 'value'),
      kind: 'the credentials of an Authorization header',
      confidence: 'likely',
    }));
}
