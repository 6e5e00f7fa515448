import { modeChangesIn } from '../code/modes.ts';
import { requireCode } from '../code/parse.ts';
import { hasCredentialName, containsCredentials } from '../credentials.ts';
import { isScript, type CheckedFile } from '../file.ts';
import { isTestOrExample } from '../paths.ts';
import { NotChecked, type BuiltInRule, type Context, type Finding } from '../rule.ts';
import { isSecretName } from '../secrets/names.ts';
import type { Command } from '../shell/parse.ts';
import { containsShell, scriptsOf, type Script } from '../shell/scripts.ts';
import type { Word } from '../shell/words.ts';

const READ_BY_OTHERS = 0o044;
const SET_BY_SCRIPT = 'Give it the mode 600.';

const isListed = (path: string, { libraries }: CheckedFile, { options }: Context): boolean =>
  libraries.matchesGlobs(path, options['file-permissions-600'].files);

/** A script's target has no content to go by, and most `.pem` files are certificates, which anyone may read. */
function namesCredentials(target: string): boolean {
  const variable = /^\$\{?(\w+?)_?(?:file|path)\}?$/i.exec(target)?.[1];
  if (variable) return isSecretName(variable) || /cred(?:ential)?s$/i.test(variable);
  return (
    hasCredentialName(target) &&
    !/(?<!(?:key|priv)[^/]*)\.pem$|pub|keyrings|gpg|(?:^|\/)(?:bin|scripts)\/[\w-]+$/i.test(target)
  );
}

function opensToOthers(mode: string): boolean {
  if (/^[0-7]{3,4}$/.test(mode)) return (parseInt(mode, 8) & READ_BY_OTHERS) !== 0;
  return mode.split(',').some((clause) => /^(?:[ugoa]*[goa][ugoa]*)?[+=][rwxX]*r/.test(clause));
}

/** The mode in `-m 644`, `-m644` or `--mode=644`. */
function installMode(args: Word[]): Word | undefined {
  const index = args.findIndex(({ text }) => /^(?:-m|--mode)/.test(text));
  const flag = args[index];
  if (!flag) return undefined;
  const text = flag.text.replace(/^(?:-m|--mode=?)/, '');
  return text ? { ...flag, text, start: flag.start + flag.text.length - text.length } : args[index + 1];
}

function checkCommand({ program, args }: Command, script: Script, isCredential: (path: string) => boolean): Finding[] {
  const operands = args.filter(({ text }) => !text.startsWith('-'));
  const mode = program === 'chmod' ? operands[0] : program === 'install' && installMode(args);
  const targets = program === 'chmod' ? operands.slice(1) : operands.slice(-1);
  const exposed = targets.find(({ text }) => isCredential(text));
  if (!mode || !exposed || !opensToOthers(mode.text)) return [];
  // The other files of the same command may need their mode.
  const isSafeToFix = targets.every(({ text }) => isCredential(text));
  const message = `${program} ${mode.text} lets others read ${exposed.text}`;
  return [
    { message, span: script.locate(mode), suggestion: SET_BY_SCRIPT, fix: isSafeToFix ? { text: '600' } : undefined },
  ];
}

function checkScripts(file: CheckedFile, context: Context): Finding[] {
  const isCredential = (path: string): boolean => namesCredentials(path) || isListed(path, file, context);
  const inCommands = (/chmod|install/.test(file.text) ? scriptsOf(file) : []).flatMap((script) =>
    script.commands.flatMap((command) => checkCommand(command, script, isCredential)),
  );
  const inCalls = (isScript(file) && /chmod|writeFile/.test(file.text) ? modeChangesIn(requireCode(file)) : [])
    .filter(({ target, mode }) => mode & READ_BY_OTHERS && isCredential(target))
    .map(({ target, mode, span }) => {
      const message = `The mode ${mode.toString(8)} lets others read ${target.replace(/^[$/]/, '')}`;
      return { message, span, suggestion: SET_BY_SCRIPT, fix: { text: '0o600' } };
    });
  // A mode that could not be found in the file's own text is reported for its whole command.
  const isMode = ({ span }: Finding): boolean => /^(['"]?)[\w+=,-]+\1$/.test(file.text.slice(span?.start, span?.end));
  return [...inCommands.map((finding) => (isMode(finding) ? finding : { ...finding, fix: undefined })), ...inCalls];
}

function checkMode({ file }: CheckedFile, { workspace }: Context): Finding[] {
  const mode = workspace.mode(file);
  if (mode === undefined) throw new NotChecked('The mode of a file is not known here.');
  const message = `Others can read this credential file: its mode is ${mode.toString(8)}`;
  return mode & READ_BY_OTHERS ? [{ message, isFixableLater: true, fix: { mode: 0o600 } }] : [];
}

const isCredentialFile = (file: CheckedFile, context: Context): boolean =>
  containsCredentials(file.file, file.text) || isListed(file.file, file, context);

export const filePermissions600: BuiltInRule = {
  id: 'file-permissions-600',
  category: 'security',
  severity: 'error',
  fixable: true,
  needsNoProject: true,
  subject: 'a credential file or a script',
  summary: 'Only its owner can read a credential file.',
  why: 'A new file is readable by every account on the machine unless someone says otherwise, and that includes services and other people’s jobs on a shared runner.',
  suggestion: 'Run chmod 600 on it.',
  firesWhen: [
    'The group or others can read a private key, a token file, `.netrc`, or an `.env` or `.npmrc` that holds a secret.',
    'A script gives such a file that mode, with `chmod`, `install -m`, `fs.chmod` or `fs.writeFile`.',
    'It is only a warning in tests, docs and examples.',
  ],
  accepts: [
    'Examples such as `.env.example`, public keys and certificates.',
    'An `.env` or `.npmrc` of plain settings.',
  ],
  failing: [
    { file: 'setup.sh', text: 'chmod 644 ~/.config/gitea/token' },
    { file: '.netrc', text: 'machine git.example login ci password …', mode: 0o644, note: 'Its mode is 644.' },
  ],
  passing: [
    { file: 'setup.sh', text: 'chmod 600 ~/.ssh/id_ed25519\nchmod 644 ~/.ssh/id_ed25519.pub' },
    { file: '.env', text: 'PORT=3000', mode: 0o644, note: 'Its mode is 644, and it holds no secret.' },
  ],

  appliesTo: (file, context) => containsShell(file) || isCredentialFile(file, context),
  check(file, context) {
    const findings = isCredentialFile(file, context) ? checkMode(file, context) : checkScripts(file, context);
    const isLikelyHarmless = isTestOrExample(file.file) && !isListed(file.file, file, context);
    return findings.map((finding) => ({ ...finding, isLikelyHarmless }));
  },
};
