import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { toPosix } from '../../../common/node/files.ts';
import { packagePath } from '../../../common/node/package.ts';
import type { Project } from '../../config/node/project.ts';
import type { HookAdvice, HookEvent } from '../../hosts/events.ts';
import { readStore } from '../../stores/node/read.ts';
import { requestForReflection } from '../prompts.ts';
import { dateOf } from '../reflection.ts';
import { filesOf } from './files.ts';
import { firstChange } from './first-change.ts';
import type { Session } from './session.ts';
import { captureOf } from './settings.ts';

/** How the agent's shell can run this program, whether or not it is on the PATH. */
function programFor(root: string): string {
  if (existsSync(join(root, 'node_modules/.bin/pattern-atlas'))) return 'npx pattern-atlas';
  return `node '${toPosix(packagePath('dist/cli/main.js')).replaceAll("'", "'\\''")}'`;
}

export async function askForReflection(
  event: HookEvent,
  project: Project,
  session: Session,
): Promise<HookAdvice | undefined> {
  session.sweep();
  if (session.timeOf('asked')) return undefined;
  const changed = await firstChange(project.root, event, session);
  if (!changed) return undefined;
  const { records } = await readStore(filesOf(project).store);
  if (records.some((reflection) => dateOf(reflection) >= changed)) return undefined;
  const block = requestForReflection(programFor(project.root), captureOf(project));
  // Marked before asking, so that a failure to mark cannot make the hook ask at every stop.
  return session.mark('asked') ? { block } : undefined;
}
