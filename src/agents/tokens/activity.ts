import { groupBy } from '../../common/collections.ts';
import type { Run } from '../runs/events.ts';
import type { Usage } from '../runs/usage.ts';

/** A change to one file that a tool call asked for. */
export interface Write {
  call: string;
  operation: 'write' | 'edit' | 'delete';
  path: string;
  lines: number;
}

/** One reply of a model, which may span several lines and logs. */
export interface ModelResponse {
  id: string;
  /** Tokens are charged only to a write of the same run. */
  run: Run;
  /** Milliseconds since 1970. */
  time: number | undefined;
  model: string | undefined;
  usage: Usage;
  /** The first of its run, which has to fill the prompt cache. */
  isFirst: boolean;
  runningTotal: string | undefined;
  writes: Write[] | undefined;
}

export interface NotedRun {
  /** The log that it was first read from. */
  file: string;
  /** The latest time that its logs reach. */
  until: number;
  hasReplied: boolean;
}

/** What some logs say, without any of their prompts or code. */
export interface Activity {
  responses: Map<string, ModelResponse>;
  /** The tool calls that are known to have succeeded. */
  succeeded: Set<string>;
  /** By key. */
  runs: Map<string, NotedRun>;
}

export const emptyActivity = (): Activity => ({ responses: new Map(), succeeded: new Set(), runs: new Map() });

export function responsesByRun({ responses }: Activity): Map<string, ModelResponse[]> {
  return groupBy(responses.values(), ({ run }) => run.key);
}

export function succeededWrites({ succeeded }: Activity, { writes = [] }: ModelResponse): Write[] {
  return writes.filter(({ call }) => succeeded.has(call));
}

/** Takes out what a subagent only repeats, when its parent's transcript was read apart. */
export function dropReplays({ responses }: Activity, parent: Activity): void {
  for (const { id, run } of parent.responses.values())
    if (!run.sidechain && responses.get(id)?.run.sidechain) responses.delete(id);
}

/** Takes out a Codex fork's first responses where they match its parent's, though their times did not show it. */
export function dropForkReplays(activity: Activity): void {
  const runs = responsesByRun(activity);
  for (const responses of runs.values()) {
    const parent = runs.get(responses[0]?.run.forkedFrom ?? '') ?? [];
    const totals = new Set(parent === responses ? [] : parent.map(({ runningTotal }) => runningTotal));
    for (const { id, runningTotal } of responses) {
      if (!runningTotal || !totals.has(runningTotal)) break;
      activity.responses.delete(id);
    }
  }
}
