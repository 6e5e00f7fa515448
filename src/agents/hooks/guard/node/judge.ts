import { dirname, join } from 'node:path';
import { UserError } from '../../../../common/diagnostics/errors.ts';
import { isInside } from '../../../../common/node/files.ts';
import { CONFIG_PATHS, defaultConfig, parseConfig } from '../../../config/config.ts';
import { findProjectRoot, openProject, type Project } from '../../../config/node/project.ts';
import { loadPolicy } from '../../../grounding/node/load-policy.ts';
import { pathInProject } from '../../../grounding/node/workspace.ts';
import { isBlockingRule, toPolicy, type Policy } from '../../../grounding/policy.ts';
import { policyWeakenings } from '../policy-changes.ts';
import { UNKNOWN, type Draft } from './draft.ts';

/** A project whose configuration may have mistakes. The guard then holds it to the defaults. */
export type LenientProject = Project & { isBroken?: boolean };

export function openLeniently(start: string): LenientProject {
  try {
    return openProject(start);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    const root = findProjectRoot(start);
    return { root, mainRoot: root, config: defaultConfig(), isBroken: true };
  }
}

async function policyOf(
  project: LenientProject,
  proposed?: Map<string, string | null>,
): Promise<{ policy: Policy; isBroken?: boolean }> {
  try {
    return { policy: await loadPolicy(project, proposed), isBroken: project.isBroken };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return { policy: toPolicy(project.config.grounding), isBroken: true };
  }
}

/** The project in a folder, with the configuration that the draft leaves there. */
function projectAfter(folder: string, before: LenientProject, draft: Draft): LenientProject {
  const configPath = CONFIG_PATHS.map((name) => join(folder, name)).find((path) => draft.read(path) !== null);
  const text = configPath && draft.read(configPath);
  if (!configPath || typeof text !== 'string') return before;
  const { value, document } = parseConfig({ file: configPath, text });
  const config = value ?? before.config;
  return { root: folder, mainRoot: folder, configPath, config, configDocument: document, isBroken: !value };
}

export const folderOfConfig = (path: string): string => dirname(dirname(path));

/** How a draft weakens the rules in force in a folder. `changed` are the configuration and rule files that it changes. */
export async function draftWeakenings(folder: string, changed: string[], draft: Draft): Promise<string[]> {
  const project = openLeniently(folder);
  const proposed = new Map(
    changed.flatMap((path) => {
      const content = draft.read(path);
      const root = isInside(folder, path) ? folder : project.mainRoot;
      return content === UNKNOWN ? [] : [[pathInProject(root, path), content] as const];
    }),
  );
  const [before, after] = [await policyOf(project), await policyOf(projectAfter(folder, project, draft), proposed)];
  if (after.isBroken && !before.isBroken && before.policy.enforcement !== 'disabled')
    return ['leaves a mistake in the configuration or the rules, which turns checks off'];
  return policyWeakenings(before.policy, after.policy);
}

/** In a command, a waiver on its way into a file is not yet a comment, so grounding does not see it. */
export async function blockingRulesWaivedIn(command: string, project: Project): Promise<string[]> {
  const named = [...command.matchAll(/grounding-waive[ \t]+([a-z\d]+(?:(?:-|, ?)[a-z\d]+)*)[ \t:–—-]+\w/g)];
  if (named.length === 0) return [];
  const { policy } = await policyOf(project);
  return named.flatMap(([, rules = '']) => rules.split(/, ?/)).filter((rule) => isBlockingRule(policy, rule));
}
