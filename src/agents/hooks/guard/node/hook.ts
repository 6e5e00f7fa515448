import { dirname, resolve } from 'node:path';
import { unique } from '../../../../common/collections.ts';
import { isInside, toPosix } from '../../../../common/node/files.ts';
import { oneLine } from '../../../../common/text/phrases.ts';
import type { Project } from '../../../config/node/project.ts';
import { isRuleSource } from '../../../grounding/node/load-policy.ts';
import { pathInProject } from '../../../grounding/node/workspace.ts';
import { toPolicy } from '../../../grounding/policy.ts';
import { addedText } from '../../../hosts/changes.ts';
import type { HookAdvice, HookEvent } from '../../../hosts/events.ts';
import { realPath } from '../../../hosts/node/real-path.ts';
import { contentOnDisk, Draft, UNKNOWN } from './draft.ts';
import {
  guardedFiles,
  isConfig,
  isOurProgram,
  makesConfigAFolder,
  personalSettings,
  settingsAt,
} from './guarded-files.ts';
import { blockingRulesWaivedIn, folderOfConfig, draftWeakenings, openLeniently } from './judge.ts';

const MAX_LISTED = 10;

interface Call {
  project: Project;
  draft: Draft;
  /** All the text that the call brings in. */
  text: string;
}

const isOff = ({ config }: Project): boolean => toPolicy(config.grounding).enforcement === 'disabled';

/** Applies a command's effects to the draft, and returns those that are not changes to files. */
async function applyScript(text: string, cwd: string, { project, draft }: Call): Promise<string[]> {
  const [{ commandsIn }, { uninstallsUs }, { applyCommand }] = await Promise.all([
    import('../commands.ts'),
    import('../programs.ts'),
    import('./shell-effects.ts'),
  ]);
  const commands = commandsIn(text);
  if (!commands) return isOff(project) ? [] : ['is nested too deeply to be checked'];
  const guarded = [...guardedFiles(project), ...personalSettings()];
  for (const command of commands) applyCommand(command, { cwd, root: project.root, guarded, draft });
  if (isOff(project)) return [];
  const waived = draft.paths.some((path) => !path.startsWith('/dev/'))
    ? await blockingRulesWaivedIn(text, project)
    : [];
  return [
    ...(commands.some(uninstallsUs) ? ['uninstalls the hooks or pattern-atlas'] : []),
    ...waived.map((rule) => `writes a waiver of ${rule}`),
  ];
}

async function fileWeakenings(path: string, changed: string[], { project, draft, text }: Call): Promise<string[]> {
  const [settings, isRule] = [settingsAt(path), /\.(?:mdx?|markdown)$/i.test(path)];
  const owner = settings || isConfig(path) || isRule ? openLeniently(dirname(path)) : project;
  const ruled = [project, owner].find((one) =>
    [one.root, one.mainRoot].some((root) => isRuleSource(one, pathInProject(root, path))),
  );
  const name = isInside(project.root, path) ? pathInProject(project.root, path) : toPosix(path);
  if (isOff(ruled ?? owner)) return [];
  if (isOurProgram(path)) return [`changes ${name}, which is part of the hook's own program`];
  if (makesConfigAFolder(path)) return ['puts a folder in the place of the configuration'];
  if (!settings && !ruled && !isConfig(path)) return [];

  const before = contentOnDisk(path);
  const after = draft.read(path);
  if (after === UNKNOWN) {
    const isProse = ruled && ![String(before), text].some((one) => /grounding-rule/i.test(one));
    return isProse
      ? []
      : [`changes ${name} in a way that cannot be checked beforehand (an exact edit or a write can be)`];
  }
  if (after === before) return [];
  if (settings) {
    const { settingsWeakenings } = await import('../settings-changes.ts');
    return settingsWeakenings(settings.host, settings.file, typeof before === 'string' ? before : '', after ?? '');
  }
  if (ruled) return draftWeakenings(ruled.root, changed, draft);
  return after === null ? [`deletes ${name}`] : draftWeakenings(folderOfConfig(path), changed, draft);
}

/** Asks for the user's approval of any tool call that would weaken the configuration, the project's rules or the installed hooks. */
export async function onHook({
  changes,
  command,
  commandFolder = '.',
  cwd: given,
}: HookEvent): Promise<HookAdvice | undefined> {
  const cwd = realPath(resolve(given));
  const text = [command, ...changes.map(addedText)].join('\n');
  const call = { project: openLeniently(cwd), draft: new Draft(), text };
  for (const change of changes) call.draft.apply(change, cwd);
  const found = command ? await applyScript(command, resolve(cwd, commandFolder), call) : [];

  // A guarded file may be a link, or lie in a linked folder. It is judged under the name by which it is read.
  const names = new Map(guardedFiles(call.project).map((path) => [realPath(path), path]));
  const changed = call.draft.paths.map((path) => names.get(path) ?? path);
  for (const path of changed) found.push(...(await fileWeakenings(path, changed, call)));
  if (found.length === 0) return undefined;
  const list = unique(found)
    .slice(0, MAX_LISTED)
    .map((one) => `- It ${oneLine(one)}.`);
  return { ask: ['This call can weaken the checks of pattern-atlas.', ...list].join('\n') };
}
