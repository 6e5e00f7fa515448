import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { cachesIn, CLI, median, medianMs, type Suite } from '../measure.ts';

/** An agent's model takes about this long to answer a tool's result. */
const PAUSE_MS = 3000;
const TASK = 'fix the flaky login test';
const CALLS: Record<string, Record<string, unknown>> = {
  find_patterns: { job: 'match invoices to payments and explain the differences' },
  get_pattern: { id: 'react' },
  match_problem: { problem: 'the agent calls the same tool again and again and never finishes' },
  review_design: { ids: ['react', 'human-approval-gate'], job: 'refund orders' },
  check_grounding: { paths: ['orders.ts'] },
  inspect_run: { paths: ['run.json'] },
  record_lesson: { task: TASK, outcome: 'success', lessons: ['Wait for the cookie'] },
  recall_lessons: { task: TASK },
};

const failingCall = (id: string): object[] => [
  { role: 'assistant', tool_calls: [{ id, type: 'function', function: { name: 'deploy', arguments: '{}' } }] },
  { role: 'tool', tool_call_id: id, content: 'Error: no such service' },
];

async function call(client: Client, name: string): Promise<void> {
  const result = await client.callTool({ name, arguments: CALLS[name] });
  if (result.isError) throw new Error(`${name} failed: ${JSON.stringify(result.content)}`);
}

const suite: Suite = async function* ({ scratch, content }) {
  writeFileSync(join(scratch, 'package.json'), '{}');
  writeFileSync(join(scratch, 'orders.ts'), 'export const total = (a: number, b: number): number => a + b;\n');
  writeFileSync(join(scratch, 'run.json'), JSON.stringify(['a', 'b', 'c', 'd'].flatMap(failingCall)));

  async function connect(cache = join(scratch, 'cache')): Promise<Client> {
    const client = new Client({ name: 'bench', version: '1' });
    const args = [CLI, 'mcp', ...(content ? ['--content', content] : [])];
    const env = cachesIn(cache);
    await client.connect(new StdioClientTransport({ command: process.execPath, args, cwd: scratch, env }));
    return client;
  }

  /** Starts a server, and times its first answer and then its later ones. */
  async function session(name: string, cache?: string): Promise<{ first: number; later: number }> {
    const start = performance.now();
    const client = await connect(cache);
    await call(client, name);
    const first = performance.now() - start;
    const later = await medianMs(9, () => call(client, name));
    await client.close();
    return { first, later };
  }

  for (const name of ['find_patterns', 'get_pattern', 'match_problem']) {
    const { first } = await session(name, join(scratch, `cache-${name}`));
    yield { name: `mcp ${name}, start to first answer, with an empty cache`, value: first, unit: 'ms', atMost: 1000 };
  }
  for (const name of Object.keys(CALLS)) {
    const runs = [];
    for (let run = 0; run < 3; run++) runs.push(await session(name));
    const [first, later] = [median(runs.map((one) => one.first)), median(runs.map((one) => one.later))];
    yield { name: `mcp ${name}, start to first answer`, value: first, unit: 'ms', atMost: 1000 };
    yield { name: `mcp ${name}, a later call`, value: later, unit: 'ms', atMost: 50 };
  }

  const client = await connect();
  await call(client, 'find_patterns');
  await sleep(PAUSE_MS);
  for (const name of Object.keys(CALLS)) {
    const value = await medianMs(1, () => call(client, name));
    yield { name: `mcp ${name}, after another call and a pause`, value, unit: 'ms', atMost: 50 };
  }
  await client.close();
};

export default suite;
