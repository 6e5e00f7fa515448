import type { Span } from '../../../common/diagnostics/source.ts';
import { groupSpan, type Secret } from './secret.ts';
import { isPlaceholder, isReference, looksRandom } from './values.ts';

const URL_WITH_PASSWORD =
  /:\/\/(?<user>[^\s:/?#@'"`\\]{0,100}):(?<password>[^\s/'"`\\]{1,200}|[^\s@'"`\\]{1,200})@(?<host>[\w.${}[\]-]{1,200})(?::\d+)?(?:\/(?<path>\w*))?/dg;
const LOCAL_HOST = /^(?:localhost|127\.0\.0\.1|0\.0\.0\.0|\[|host(?:name)?)$/i;
const EXAMPLE_HOST = /(?:^|\.)(?:example(?:\.\w+)?|test|invalid)$|^[\w-]+$/i;
const DATABASE = /(?:postgres(?:ql)?|mysql|mariadb|mongodb|rediss?|mssql|sqlserver|amqps?)(?:\+\w+)?$/i;
const MAX_SCHEME_LENGTH = 30;
/** Passwords that only say what goes here, or that it is for a trial. */
const LABEL = /^(?:my|the|some)?[_-]?(?:db|user)?[_-]?pass(?:word|wd)?$|test|dev|demo/i;

/** `secretpass` and `Passw0rd!` are made of a placeholder's words, but people do give them to a database. */
const isWeakPassword = (password: string): boolean =>
  /pass/i.test(password) && !LABEL.test(password) && !isReference(password);

const isPortAndPath = (password: string): boolean => /^(?:\d*|port|[$%{<].*)\/|\/$/i.test(password);

function isRealPassword({ user = '', password = '', host = '' }: Record<string, string>, isDatabase: boolean): boolean {
  if (password.length < 4 || password === user || user === 'anonymous' || password === 'x-oauth-basic') return false;
  if (/^\d+[?#,]|[[\]()|]/.test(password)) return false;
  // With a slash, it may be a port and a path, as in `host:8443/@scope/name`.
  if (password.includes('/') && !isDatabase && (isPortAndPath(password) || !looksRandom(password, 8))) return false;
  // A plain word for a database on the same machine is a development default.
  if (LOCAL_HOST.test(host) && /^[a-z_-]+$/i.test(password)) return false;
  const plain = password.replace(/%[\da-f]{2}/gi, '');
  if (isDatabase && isWeakPassword(plain)) return true;
  if (isPlaceholder(plain)) return false;
  if (!isPlaceholder(password.replace(/\d{3,6}$/, ''))) return true;
  // `key_1234` only shows a form, but `pass1234` is what people really choose.
  return /pass|secret|admin|root/i.test(password) && !LOCAL_HOST.test(host) && !EXAMPLE_HOST.test(host);
}

function confidenceOf(
  { user = '', password = '', host = '', path = '' }: Record<string, string>,
  isDatabase: boolean,
): Secret['confidence'] {
  const isNearby = LOCAL_HOST.test(host) || EXAMPLE_HOST.test(host);
  if (looksRandom(password, 12)) return isDatabase && !isNearby ? 'certain' : 'likely';
  if (!isNearby) return 'likely';
  // A development default reaches only a container beside it: a plain word, `app:app_pass`, or a database for tests.
  const namesUser = user !== '' && password.startsWith(user) && isPlaceholder(password.slice(user.length));
  return namesUser || /^[a-z_-]+$/.test(password) || /^test|test$/i.test(path) ? 'harmless' : 'weak';
}

/** Finds the password in `scheme://user:password@host`. */
export function findUrlPasswords(text: string): Secret[] {
  return [...text.matchAll(URL_WITH_PASSWORD)].flatMap((match) => {
    const { groups = {}, index } = match;
    const isDatabase = DATABASE.test(text.slice(Math.max(0, index - MAX_SCHEME_LENGTH), index));
    if (!isRealPassword(groups, isDatabase)) return [];
    return [
      { ...groupSpan(match, 'password'), kind: 'a password in a URL', confidence: confidenceOf(groups, isDatabase) },
    ];
  });
}

/** Whatever stands in a password's place in a URL, real or not. */
export function findUserInfo(text: string): Span[] {
  return [...text.matchAll(URL_WITH_PASSWORD)]
    .filter(({ groups: { password = '' } = {} }) => !isPlaceholder(password) && !isPortAndPath(password))
    .map((match) => groupSpan(match, 'password'));
}
