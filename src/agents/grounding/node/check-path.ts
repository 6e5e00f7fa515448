import { resolve } from 'node:path';
import { UserError } from '../../../common/diagnostics/errors.ts';
import { isSystemError, systemReason } from '../../../common/node/files.ts';
import { checkFile, type FileOutcome } from '../check-file.ts';
import { toCheckedFile } from '../file.ts';
import type { Policy } from '../policy.ts';
import { unmatched } from '../report/violations.ts';
import type { Run } from '../result.ts';
import type { Context } from '../rule.ts';
import { fixFile } from './fix.ts';
import type { Repository } from './git.ts';
import { libraries } from './libraries.ts';
import { readText, toRead, type Read } from './read-text.ts';

/** A run in progress. Each check adds its outcome to `run`. */
export interface Job {
  root: string;
  policy: Policy;
  context: Context;
  run: Run;
  /** A context that has not yet looked at the project. */
  freshContext(): Context;
}

async function checkRead(file: string, { text, reason }: Read, job: Job): Promise<FileOutcome | undefined> {
  if (text === undefined) return void job.run.skipped.push({ file, reason });
  return checkFile(toCheckedFile({ file, text }, libraries), job.policy.rules, job.context);
}

export async function checkWorkingCopy(file: string, job: Job, fix: boolean): Promise<void> {
  const path = resolve(job.root, file);
  const outcome = await checkRead(file, readText(path), job);
  if (!outcome) return;
  job.run.outcomes.set(file, outcome);
  const fixable = fix ? outcome.breaches.filter(({ finding }) => finding.fix) : [];
  if (fixable.length === 0) return;
  try {
    await fixFile(path, fixable);
  } catch (error) {
    if (!isSystemError(error) && !(error instanceof UserError)) throw error;
    const reason = error instanceof UserError ? error.message : systemReason(error);
    for (const { violation } of fixable) violation.suggestion += ` --fix could not: ${reason}.`;
    return;
  }
  for (const { rule, line, message } of fixable.map(({ violation }) => violation))
    job.run.fixed.push({ rule, file, ...(line && { line }), reason: message });
  // The file now differs from what git and the walker were asked about.
  await checkWorkingCopy(file, { ...job, context: job.freshContext() }, false);
}

/** Adds the violations of a file's staged copy that its working copy, if that was checked, does not have. */
export async function checkStagedCopy(file: string, job: Job, git: Repository): Promise<void> {
  const bytes = git.stagedBytes(file);
  const staged = await checkRead(file, bytes ? toRead(bytes) : { reason: 'Git cannot read its staged copy.' }, job);
  if (!staged) return;
  const working = job.run.outcomes.get(file);
  const added = unmatched(staged.breaches, working?.breaches ?? [], ({ violation: { rule, message, fingerprint } }) =>
    [rule, message, fingerprint].join(),
  );
  if (git.unstagedFiles().has(file))
    for (const { violation } of added)
      violation.suggestion = `This is in the staged copy, so run git add after the fix. ${violation.suggestion}`;
  job.run.outcomes.set(file, working ? { ...working, breaches: [...working.breaches, ...added] } : staged);
}
