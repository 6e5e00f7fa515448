import { readSync } from 'node:fs';
import type * as Answer from '../hooks/answer.ts';
import { delayOptimizer } from './optimizer.ts';
import { runScript } from './script.ts';

async function readInput(): Promise<string> {
  const chunks: Buffer[] = [];
  try {
    for (let size = 1; size > 0;) {
      const chunk = Buffer.allocUnsafe(1 << 16);
      size = readSync(0, chunk);
      chunks.push(chunk.subarray(0, size));
    }
  } catch {
    // A pipe that does not block has to be waited on, as a stream.
    for await (const chunk of process.stdin) chunks.push(chunk as Buffer);
  }
  return Buffer.concat(chunks).toString();
}

/** Events that run much the same code share a cache. */
function workloadOf(input: string): string {
  const event = /"hook_event_name"\s*:\s*"(\w{1,30})"/.exec(input)?.[1];
  return [event, /"command"\s*:/.test(input) && 'command', /\.[cm]?[jt]sx?\b/.test(input) && 'script']
    .filter(Boolean)
    .join('-');
}

export async function launchHook(script: URL, args: string[]): Promise<void> {
  const input = await readInput();
  const workload = workloadOf(input);
  if (workload.endsWith('script')) delayOptimizer();
  await runScript<typeof Answer>(script, workload, ({ answerHook }) => answerHook(args, input));
}
