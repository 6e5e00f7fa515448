import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { memoize } from '../../../common/collections.ts';
import { UserError } from '../../../common/diagnostics/errors.ts';
import { isInside } from '../../../common/node/files.ts';
import { printable } from '../../../common/text/phrases.ts';
import { findCheckout } from '../../config/node/checkout.ts';
import { openProject, type Project } from '../../config/node/project.ts';
import { explainError } from '../../hooks/explain-error.ts';
import { addedText, cellSource, textAfter } from '../../hosts/changes.ts';
import type { FileChange, HookAdvice, HookEvent } from '../../hosts/events.ts';
import { realPath } from '../../hosts/node/real-path.ts';
import { toAdvice } from '../advice.ts';
import { checkChange } from '../check-change.ts';
import { toContext } from '../check-file.ts';
import { toCheckedFile, type CheckedFile } from '../file.ts';
import { toPolicy, type ActiveRule, type Policy } from '../policy.ts';
import { allowSearches } from '../searches.ts';
import { NO_WORKSPACE, type Workspace } from '../workspace.ts';
import { configuredIgnore } from './ignores.ts';
import { libraries } from './libraries.ts';
import { loadPolicy } from './load-policy.ts';
import { readText, tooLarge } from './read-text.ts';
import { openWorkspace, pathInProject, type PatternIdReader } from './workspace.ts';

interface Call {
  session: Project;
  policyOf(project: Project): Promise<Policy>;
  readPatternIds: PatternIdReader;
}

/** The rules that apply to a text, by where it is written. */
const RULES_FOR = {
  project: () => true,
  outside: ({ category }) => category === 'security',
  ignored: ({ id }) => id === 'file-permissions-600',
  fragment: ({ id }) => id === 'no-hardcoded-tokens',
} satisfies Record<string, (rule: ActiveRule) => boolean>;

const proposal = (file: string, text: string): CheckedFile => toCheckedFile({ file, text }, libraries, true);

function notChecked(subject: string, reason: string): HookAdvice {
  const remark = printable(`Grounding did not check ${subject}. ${reason}`);
  return { notice: remark, context: remark };
}

/**
 * A file in a worktree or a nested repository belongs to that checkout, though the session's project may ignore it.
 * A configured project keeps its rules when the agent writes to it from another folder.
 */
function projectOfFile(path: string, session: Project): Project {
  const root = realPath(session.root);
  const [own, usual] = [findCheckout(dirname(path)), findCheckout(root)];
  const isRelated = own && (own.mainRoot === usual?.mainRoot || isInside(root, own.root));
  if (isRelated && own.root !== usual?.root) return openProject(dirname(path));
  const other = isInside(root, path) ? undefined : openProject(dirname(path));
  return other?.configPath ? other : session;
}

async function checkCommand(command: string, policy: Policy, workspace: Workspace): Promise<HookAdvice> {
  const reason = tooLarge(Buffer.byteLength(command));
  if (reason) return notChecked('this command', reason);
  const rules = policy.rules.filter(RULES_FOR.outside);
  const file = proposal('command.sh', command);
  const introduced = await checkChange(file, undefined, rules, toContext(policy, NO_WORKSPACE));
  // Whole-file rules, such as a required header, do not apply to a command.
  const breaches = allowSearches(
    introduced.breaches.filter(({ finding }) => finding.span),
    file,
    workspace,
  );
  return toAdvice({ ...introduced, breaches }, policy, 'this command');
}

/** A file before and after a change. `after` is absent where the change cannot be placed. */
function versionsOf(change: FileChange, source: string): { before?: string; after?: string; unread?: string } {
  const old = existsSync(source) ? readText(source) : undefined;
  if (change.kind === 'cell') return { before: cellSource(old?.text, change.replaces), after: change.source };
  if (old?.reason && change.kind !== 'write') return { unread: old.reason };
  return { before: old?.text, after: textAfter(old?.text ?? '', change) };
}

async function checkFileChange(
  change: FileChange,
  cwd: string,
  { session, policyOf, readPatternIds }: Call,
): Promise<HookAdvice[]> {
  const path = realPath(resolve(cwd, change.path));
  const project = projectOfFile(path, session);
  const [policy, root] = [await policyOf(project), realPath(project.root)];
  const [file, workspace] = [pathInProject(root, path), openWorkspace(root, readPatternIds)];
  if (policy.rules.length === 0 || configuredIgnore(policy.config)(file)) return [];
  const place = isInside(root, path) ? 'project' : 'outside';
  const subject = `this change to ${place === 'project' ? file : path}`;

  const source = change.kind === 'patch' && change.movedFrom ? realPath(resolve(cwd, change.movedFrom)) : path;
  const { before, after, unread } = versionsOf(change, source);
  // The agent may place an edit that we cannot, so what it adds is still searched for secrets.
  const text = after ?? addedText(change);
  const reason = tooLarge(Buffer.byteLength(text));
  if (reason) return [notChecked(subject, reason)];

  const isCell = change.kind === 'cell';
  const scope = workspace.isIgnored(file) ? 'ignored' : after === undefined ? 'fragment' : isCell ? 'outside' : place;
  const name = isCell ? `${file}.py` : file;
  // What a move brings out of an ignored file is new to the repository.
  const wasHidden = source !== path && (!isInside(root, source) || workspace.isIgnored(pathInProject(root, source)));
  const old = before === undefined || wasHidden ? undefined : proposal(name, before);
  const rules = policy.rules.filter(RULES_FOR[scope]);
  const introduced = await checkChange(proposal(name, text), old, rules, toContext(policy, workspace));
  return [toAdvice(introduced, policy, subject), ...(unread ? [notChecked(`the rest of ${file}`, unread)] : [])];
}

/** Checks a tool call before it runs: its command, and each file that it changes. */
export async function onHook(
  { command, changes, unreadable, cwd }: HookEvent,
  readPatternIds: PatternIdReader,
): Promise<HookAdvice[]> {
  const writes = changes.filter(({ kind }) => kind !== 'delete');
  if (!command && !unreadable && writes.length === 0) return [];
  const session = openProject(cwd);
  const advice: HookAdvice[] = [];
  // One broken rule file must not take the built-in rules down with it.
  const policyOf = memoize((project: Project) =>
    loadPolicy(project).catch((error: unknown) => {
      if (!(error instanceof UserError)) throw error;
      advice.push({ notice: printable(`Grounding used only its built-in rules. ${explainError(error)}`) });
      return toPolicy(project.config.grounding);
    }),
  );
  for (const change of writes)
    advice.push(...(await checkFileChange(change, cwd, { session, policyOf, readPatternIds })));
  if (!command && !unreadable) return advice;

  const policy = await policyOf(session);
  if (policy.rules.length === 0) return advice;
  if (!command) return [notChecked(`this ${unreadable} call`, 'Its input is not of the form that is expected.')];
  return [...advice, await checkCommand(command, policy, openWorkspace(realPath(session.root), readPatternIds))];
}
