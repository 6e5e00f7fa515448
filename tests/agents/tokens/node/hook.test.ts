import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { openProject } from '../../../../src/agents/config/node/project.ts';
import { claudeCode } from '../../../../src/agents/hosts/claude-code.ts';
import { readStore } from '../../../../src/agents/stores/node/read.ts';
import { recordStore } from '../../../../src/agents/tokens/node/files.ts';
import { onHook } from '../../../../src/agents/tokens/node/hook.ts';
import { importLogs } from '../../../../src/agents/tokens/node/import.ts';
import { sumBy } from '../../../../src/common/collections.ts';
import { tempDir, writeFiles } from '../../../support/files.ts';
import { jsonl, result, said, write } from '../logs.ts';

function session(config = '') {
  const project = openProject(tempDir({ '.aiwg/agent-efficiency.yaml': config, 'logs/s1.jsonl': '' }));
  const transcript_path = join(project.root, 'logs/s1.jsonl');
  const hook = (hook_event_name, more = {}) =>
    onHook(claudeCode.parse({ hook_event_name, session_id: 's1', transcript_path, ...more }), project);
  return {
    project,
    path: transcript_path,
    hook,
    log: (...entries) => appendFileSync(transcript_path, jsonl(entries)),
    wrote: (tool_use_id, more = {}) => hook('PostToolUse', { tool_name: 'Write', tool_use_id, ...more }),
    rows: async () =>
      (await readStore(recordStore(project))).records.map(({ agent, file_path, metrics }) => [
        agent,
        file_path,
        metrics.tokens_input + metrics.tokens_output,
      ]),
  };
}

test('a write is recorded before its result is logged, the rest at Stop, and an import then adds nothing', async () => {
  const { project, path, log, wrote, hook, rows } = session();
  log(said('m1', [100, 10]), said('m2', [200, 9], [write('t1', 'a.ts', 5)]));
  await wrote('t1');
  expect(await rows()).toEqual([['claude-code', 'a.ts', 319]]);

  log(said('m2', [200, 159]), result('t1'), said('m3', [40, 4]));
  await hook('Stop');
  expect((await rows()).slice(1)).toEqual([['claude-code', undefined, 194]]);
  expect((await importLogs(project, [path])).added.records).toBe(0);
});

test('a transcript that lags, even mid-line, is caught up with later', async () => {
  const { path, log, wrote, hook, rows } = session();
  const line = jsonl([said('m2', [200, 20], [write('t1', 'a.ts', 5)])]);
  log(said('m1', [100, 10]));
  appendFileSync(path, line.slice(0, 50));
  await wrote('t1');
  expect(await rows()).toEqual([]);
  appendFileSync(path, line.slice(50));
  log(result('t1'));
  await hook('Stop');
  expect(await rows()).toEqual([['claude-code', 'a.ts', 330]]);
});

test('only what is new is read, unless the transcript has shrunk', async () => {
  const { path, log, hook, rows } = session();
  log(said('m1', [100, 10]));
  await hook('Stop');
  writeFileSync(path, readFileSync(path, 'utf8').replaceAll('m1', 'x1'));
  log(said('m2', [20, 2]));
  await hook('Stop');
  writeFileSync(path, jsonl([said('m3', [3, 0])]));
  await hook('Stop');
  expect((await rows()).map((row) => row[2])).toEqual([110, 22, 3]);
});

test("a subagent's work goes under its type, and its replay stays with the parent", async () => {
  const { project, log, wrote, hook, rows } = session();
  const side = { isSidechain: true, agentId: 'x' };
  const file = 'logs/s1/subagents/agent-x.jsonl';
  const own = [said('m2', [20, 2], [write('t1', 'b.ts', 1)], side), said('m3', [3, 0], [], side)];
  log(said('m1', [100, 10]));
  writeFiles(project.root, { [file]: jsonl([said('m1', [100, 10], [], side), ...own]) });
  await wrote('t1', { agent_id: 'x', agent_type: 'tester' });
  await hook('SubagentStop', { agent_type: 'tester', agent_transcript_path: join(project.root, file) });
  await hook('Stop');
  expect(await rows()).toEqual([
    ['tester', 'b.ts', 22],
    ['tester', undefined, 3],
    ['claude-code', undefined, 110],
  ]);
});

test('hooks at the same time count a write once, and warn once', async () => {
  const { log, wrote, hook, rows } = session();
  log(said('m1', [150, 10], [write('t1', 'a.ts', 1)]));
  expect(await wrote('t1')).toBeUndefined();
  log(said('m2', [900, 10], [write('t2', 'b.ts', 1)]));
  const advice = [...(await Promise.all([wrote('t2'), wrote('t2'), wrote('t2')])), await hook('Stop')];
  expect(advice.filter(Boolean)).toEqual([{ notice: expect.stringContaining('535.0 tokens per line') }]);
  expect(await rows()).toHaveLength(2);
});

test('nothing is recorded for other tools, without a transcript, or when tracking is off', async () => {
  const [on, off] = [session(), session('token_tracking: {enabled: false}')];
  for (const { log } of [on, off]) log(said('m1', [100, 10], [write('t1', 'a.ts', 1)]), result('t1'));
  await on.hook('PostToolUse', { tool_name: 'Bash' });
  await on.hook('Stop', { transcript_path: `${on.path}.gone` });
  await off.hook('Stop');
  expect([await on.rows(), await off.rows()]).toEqual([[], []]);
});

test('totals do not depend on where the hook finds a transcript cut', async () => {
  const log = jsonl(
    [1, 2, 3].map((turn) => [
      said(`m${turn}`, [100, 9], [write(`t${turn}`, `${turn}.ts`, turn)]),
      result(`t${turn}`, turn === 2),
      said(`m${turn}`, [100, 50]),
    ]),
  );
  const property = fc.asyncProperty(
    fc.array(fc.tuple(fc.nat(log.length), fc.boolean()), { maxLength: 4 }),
    async (cuts) => {
      const { path, hook, wrote, rows } = session();
      for (const [cut, stops] of [...cuts.toSorted(([a], [b]) => a - b), [log.length, true]]) {
        writeFileSync(path, log.slice(0, cut));
        await (stops ? hook('Stop') : wrote());
      }
      expect(sumBy(await rows(), ([, , tokens]) => tokens)).toBe(450);
    },
  );
  await fc.assert(property, { numRuns: 25 });
});
