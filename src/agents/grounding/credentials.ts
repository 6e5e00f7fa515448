import { readAssignments } from './secrets/assignments.ts';
import { isSecretName } from './secrets/names.ts';

const SAMPLE =
  /\.(?:example|sample|template|tmpl|dist|defaults?|schema|pub|enc|gpg|age)\b|(?:^|\/)(?:example|sample)[.-][^/]*$/i;
/** Files that hold nothing but credentials. */
const CREDENTIAL_FILE =
  /(?:^|\/)(?:id_(?:rsa|dsa|ecdsa|ed25519)[\w-]*|[._]netrc|\.pgpass|\.git-credentials|\.?(?:[\w.-]*[._-])?(?:token|secret|api[_-]?key)(?:\.txt)?|\.?credentials|\.kube\/config)$/i;
/** Files that may hold credentials, or only settings or a certificate. */
const POSSIBLE_CREDENTIAL_FILE =
  /(?:^|\/)(?:\.env(?:\.[\w.-]+)?|[\w.-]+\.(?:env|pem|key)|\.(?:npmrc|pypirc|envrc|my\.cnf)|(?:[\w.-]*[._-])?(?:credentials|secrets?|token|service[_-]?account)(?:[._-][\w-]+)?\.(?:json|ya?ml|toml|ini|txt))$/i;

export const hasCredentialName = (path: string): boolean =>
  !SAMPLE.test(path) && (CREDENTIAL_FILE.test(path) || POSSIBLE_CREDENTIAL_FILE.test(path));

/** A checkout makes every file readable by all, so a committed `.env` of plain settings must not count. */
export function containsCredentials(path: string, text: string): boolean {
  if (!hasCredentialName(path) || text.trim() === '' || text.startsWith('#!')) return false;
  if (CREDENTIAL_FILE.test(path) || /PRIVATE KEY-----|:\/\/[^\s:/]*:[^\s$@/]+@/.test(text)) return true;
  if (path.endsWith('.key')) return !/PUBLIC KEY|CERTIFICATE/.test(text);
  const settings = text.replace(/^[ \t]*[#;].*/gm, '');
  return readAssignments(settings).some(
    ({ name, value }) => isSecretName(name) && !/^[$<{]|^ENC\[|your|change.?me/i.test(value),
  );
}
