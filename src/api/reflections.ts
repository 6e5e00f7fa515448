import { openProject } from '../agents/config/node/project.ts';
import type { Draft } from '../agents/reflections/draft.ts';
import { restoreReflection } from '../agents/reflections/node/archive.ts';
import { filesOf } from '../agents/reflections/node/files.ts';
import { forgetReflection, type Forgotten } from '../agents/reflections/node/forget.ts';
import { withoutLocalPaths } from '../agents/reflections/node/local-paths.ts';
import { archiveAndEmbed, type Maintenance, type MaintenanceOptions } from '../agents/reflections/node/maintenance.ts';
import { searchReflections, type Search, type SearchOptions } from '../agents/reflections/node/search.ts';
import { addReflection, readReflections } from '../agents/reflections/node/store.ts';
import { isSelected, newestFirst, type Reflection, type Selection } from '../agents/reflections/reflection.ts';
import type { Diagnostic } from '../common/diagnostics/diagnostic.ts';
import { UserError } from '../common/diagnostics/errors.ts';
import { checkQueryLength } from '../common/text/query-limit.ts';

/** Each function works on the project around `cwd`. */
interface InProject {
  cwd?: string;
}

export interface Recorded extends Maintenance {
  reflection: Reflection;
  paths: { store: string; archive: string };
}

export interface Listed {
  reflections: Reflection[];
  /** How many there are, selected or not. */
  total: number;
  diagnostics: Diagnostic[];
}

/** The reflections that are relevant to a task. */
export function recallLessons(task: string, options: SearchOptions & InProject = {}): Promise<Search> {
  if (!task.trim()) throw new UserError('The query is empty.', 'Say in a line what the new task is.');
  checkQueryLength(task, 'The query');
  return searchReflections(openProject(options.cwd), task, options);
}

/** Stores a reflection, with its secrets masked. */
export async function recordLesson(draft: Draft, options: MaintenanceOptions & InProject = {}): Promise<Recorded> {
  const project = openProject(options.cwd);
  const reflection = await addReflection(project, withoutLocalPaths(draft, project.root, options.cwd ?? '.'));
  const { store, archive } = filesOf(project);
  const paths = { store: store.path, archive: archive.path };
  return { reflection, paths, ...(await archiveAndEmbed(project, options)) };
}

/** The selected reflections, newest first. */
export async function listLessons(
  options: Selection & InProject & { archived?: boolean; limit?: number } = {},
): Promise<Listed> {
  const { active, archived, diagnostics } = await readReflections(openProject(options.cwd));
  const all = options.archived ? archived : active;
  const selected = all.filter((reflection) => isSelected(reflection, options));
  return { reflections: newestFirst(selected).slice(0, options.limit), total: all.length, diagnostics };
}

export function forgetLesson(id: string, { cwd }: InProject = {}): Promise<Forgotten> {
  return forgetReflection(openProject(cwd), id);
}

export function restoreLesson(id: string, { cwd }: InProject = {}): Promise<Reflection> {
  return restoreReflection(openProject(cwd), id);
}
