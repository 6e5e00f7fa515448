import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { unique } from '../../../common/collections.ts';
import { UserError } from '../../../common/diagnostics/errors.ts';
import { displayPath, isInside } from '../../../common/node/files.ts';
import { findCheckout } from '../../config/node/checkout.ts';
import { openProject, type Project } from '../../config/node/project.ts';
import { toContext } from '../check-file.ts';
import { onlyCategories, type Policy } from '../policy.ts';
import { toResult, type GroundingResult, type Run } from '../result.ts';
import { namedBase, pullRequestBase } from './base.ts';
import { checkStagedCopy, checkWorkingCopy, type Job } from './check-path.ts';
import { loadPolicy } from './load-policy.ts';
import type { GroundCheckOptions } from './options.ts';
import { selectAll, selectChanged, selectStaged, withoutIgnorePaths, type Selection } from './select-files.ts';
import { openWorkspace, pathInProject, type DiskWorkspace, type PatternIdReader } from './workspace.ts';

export interface Checked {
  result: GroundingResult;
  policy: Policy;
  /** The way from the top of the repository to the project's root. */
  folderInRepository: string;
}

/** The project around the working folder, unless every path lies in another checkout or outside it. */
function projectFor(targets: string[], cwd: string): Project {
  const project = openProject(cwd);
  const folders = targets.map((target) => (existsSync(`${target}/.`) ? target : dirname(target)));
  const isElsewhere = (folder: string): boolean =>
    isInside(project.root, folder)
      ? findCheckout(folder)?.root !== findCheckout(project.root)?.root
      : !project.configDocument;
  return folders.length > 0 && folders.every(isElsewhere) ? openProject(folders[0]) : project;
}

/** Resolves links in the folders of a path, so that it compares with the project's root. */
function locate(path: string, cwd: string): string {
  const full = resolve(cwd, path);
  if (!existsSync(full)) throw new UserError(`There is no file or folder ${displayPath(full)}.`, 'Check the path.');
  return existsSync(`${full}/.`) ? realpathSync(full) : join(realpathSync(dirname(full)), basename(full));
}

/** A run that checks only the changes needs their base. Any other run lists those rules as not checked. */
function baseFor(root: string, { base, changed, staged }: GroundCheckOptions): string | undefined {
  if (base !== undefined) return namedBase(root, base);
  const found = staged ? undefined : pullRequestBase(root);
  if (found instanceof UserError && changed) throw found;
  return found instanceof UserError ? undefined : found;
}

function select(paths: string[], workspace: DiskWorkspace, { changed, staged }: GroundCheckOptions): Selection {
  if (!changed && !staged) return selectAll(paths, workspace);
  const git = workspace.git();
  if (!git)
    throw new UserError(
      `${staged ? '--staged' : '--changed'} needs a git repository.`,
      'Name the files or folders to check instead.',
    );
  return staged ? selectStaged(paths, git) : selectChanged(paths, workspace, git);
}

/** Checks files and folders against the project's grounding rules. Without paths, it checks the whole project. */
export async function runGroundCheck(
  paths: string[],
  given: GroundCheckOptions,
  readPatternIds: PatternIdReader,
): Promise<Checked> {
  const options = { ...given, changed: given.changed ?? (given.base !== undefined && paths.length === 0) };
  const { cwd = '.', categories, fix = false, changed, staged, agent } = options;
  if (fix && staged)
    throw new UserError('--fix changes working copies, and not what is staged.', 'Use --changed --fix.');
  const targets = paths.map((path) => locate(path, cwd));
  const project = projectFor(targets, realpathSync(cwd));
  const { root } = project;
  const policy = onlyCategories(await loadPolicy(project), categories);
  const comparison = { base: baseFor(root, options), staged };
  const workspace = openWorkspace(root, readPatternIds, comparison);

  const named = targets.length > 0 ? targets.map((target) => pathInProject(root, target)) : [''];
  const selected = select(policy.rules.length > 0 ? named : [], workspace, options);
  const { ignored, skipped, ...files } = withoutIgnorePaths(selected, named, policy.config);
  const run: Run = {
    timestamp: new Date().toISOString().replace(/\.\d+Z$/, 'Z'),
    agent,
    paths: changed || staged ? unique([...files.working, ...files.staged]).sort() : named.map((path) => path || '.'),
    outcomes: new Map(),
    ignored,
    skipped,
    fixed: [],
  };
  const job: Job = {
    root,
    policy,
    run,
    context: toContext(policy, workspace),
    freshContext: () => toContext(policy, openWorkspace(root, readPatternIds, comparison)),
  };
  for (const file of files.working) await checkWorkingCopy(file, job, fix);
  const git = files.staged.length > 0 ? workspace.git() : undefined;
  if (git) for (const file of files.staged) await checkStagedCopy(file, job, git);

  const folderInRepository = pathInProject(findCheckout(root)?.root ?? root, root);
  return { result: toResult(run, policy, job.context), policy, folderInRepository };
}
