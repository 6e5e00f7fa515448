import { hasCredentialName } from '../credentials.ts';
import type { BuiltInRule } from '../rule.ts';
import { isLikelyHarmless } from '../secrets/harmless.ts';
import { secretsIn } from '../secrets/in-file.ts';

/** In pieces, so that no scanner takes this file for a leak. */
const MADE_UP = ['q7Zk', '2Rw9', 'Lx4T', 'v8Nb', '3Hd6'].join('');

const IF_REAL =
  'It looks like a sample or a public key. If it is a real secret, read it from the environment and revoke it.';

export const noHardcodedTokens: BuiltInRule = {
  id: 'no-hardcoded-tokens',
  category: 'security',
  severity: 'critical',
  needsNoProject: true,
  subject: 'a text file',
  summary: 'No token, key or password is written into a file.',
  why: 'A secret in a file ends up in git, and from there in every clone, backup and log. Deleting the line later does not take it back.',
  suggestion: 'Read it from the environment or from a file outside the project. If it was ever shared, revoke it.',
  firesWhen: [
    "The text holds a provider's token or a private key, in a form that secretlint's recommended rules know, or a key of Stripe, Google or Twilio.",
    'A URL holds a password.',
    "A random-looking literal is given to a name like a secret's, or stands in an `Authorization` header.",
    "It is only a warning in tests, docs, doc comments and examples, for a local service's password, and for a public search key. A provider's token blocks anywhere.",
  ],
  accepts: [
    "An imported name, a look-up in the environment, and a secret's own name.",
    'A placeholder, such as `<your-token>`, `changeme` or `postgres://user:password@host`.',
    'A hash in a lock file, and the token of a status badge.',
    'A credential file that git ignores, such as `.env`: that is where secrets belong.',
  ],
  failing: [
    { file: 'src/client.ts', text: `const API_KEY: string = '${MADE_UP}';` },
    { file: 'config.yaml', text: `database: postgres://app:${MADE_UP.slice(0, 6)}pass@db.internal/app` },
  ],
  passing: [
    { file: 'src/client.ts', text: `const TOKEN_NAME = 'GITEA_TOKEN';\nconst token = process.env[TOKEN_NAME];` },
    { file: 'config.yaml', text: 'database: postgres://app:${DB_PASSWORD}@db.internal/app' },
  ],

  appliesTo: ({ file }, { workspace }) => !(hasCredentialName(file) && workspace.isIgnored(file)),
  check: (file) =>
    secretsIn(file).map((secret) => {
      const { kind, start, end } = secret;
      const asWarning = isLikelyHarmless(secret, file) && { isLikelyHarmless: true, suggestion: IF_REAL };
      return { message: `Hard-coded secret: ${kind}`, span: { start, end }, isSecret: true, ...asWarning };
    }),
};
