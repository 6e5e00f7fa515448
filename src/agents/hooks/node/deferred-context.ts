import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { daysBefore } from '../../../common/dates.ts';
import { findProjectRoot } from '../../config/node/project.ts';
import type { HookAdvice, HookEvent } from '../../hosts/events.ts';
import { openNotes } from '../../stores/node/notes.ts';

const KIND = 'context';

const keyOf = ({ session, changes, command }: HookEvent): string =>
  JSON.stringify([session, changes.map(({ path }) => path), command]);

/** For a host that accepts no context before a tool runs: saves the advice, and returns it after the call. */
export function deferContext({ context, ...rest }: HookAdvice, event: HookEvent): HookAdvice {
  const notes = openNotes(findProjectRoot(event.cwd), 'hooks');
  if (event.kind === 'before-tool') {
    if (!context || rest.deny) return rest;
    // A call that the person refuses leaves its note behind.
    notes.dropBefore(daysBefore(new Date(), 1));
    writeFileSync(notes.pathOf(KIND, keyOf(event)), context);
    return rest;
  }
  const path = event.kind === 'after-tool' && notes.timeOf(KIND, keyOf(event)) && notes.pathOf(KIND, keyOf(event));
  if (!path) return { context, ...rest };
  const deferred = readFileSync(path, 'utf8');
  rmSync(path, { force: true });
  return { ...rest, context: [deferred, context].filter(Boolean).join('\n\n') };
}
