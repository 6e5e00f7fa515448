import { join } from 'node:path';
import { expect, test } from 'vitest';
import { FINDING_RULES } from '../../src/agents/runs/rules.ts';
import { inspect } from '../../src/api/inspect.ts';
import { findingLinks } from '../../src/api/links/finding-links.ts';
import { loadPacks } from '../../src/api/search/load-packs.ts';
import { formatInspection } from '../../src/api/views/inspection.ts';
import { call, says, shell, times, user } from '../agents/runs/traces.ts';
import { jsonl, said, tool } from '../agents/tokens/logs.ts';
import { atlas, ROOT } from '../support/cli.ts';
import { tempDir } from '../support/files.ts';

const trace = (...messages) => JSON.stringify([user(), ...messages.flat(2)]);
const stuck = trace(times(3, () => call('book', {}, 'Error: full')));
const silent = trace(says(''));

test('each finding leads to a pattern of the packaged packs, and to its cures', async () => {
  const { packs } = await loadPacks(join(ROOT, 'content'));
  const unlinked = FINDING_RULES.filter(({ pattern }) => findingLinks(pattern, packs).cures.length === 0);
  expect(unlinked.map(({ id }) => id)).toEqual([]);
});

test('a folder ranks its findings by how many runs have them, and skips other files', async () => {
  const dir = tempDir({ 'a.json': stuck, 'b.json': silent, 'deep/c.json': silent, 'package.json': '{}' });
  const { runs, ranking, skipped } = await inspect([dir]);
  expect(ranking).toMatchObject([
    { id: 'empty-reply', runs: 2 },
    { id: 'failed-retry', runs: 1 },
  ]);
  expect(skipped).toBe(1);
  expect(runs[0].findings[0].diagnosis.path).toBe('/reasoning/agent-failures/agent-loop/');
});

test("a subagent's replay of its parent is not its own work", async () => {
  const side = { isSidechain: true, agentId: 'x' };
  const spawn = [tool('t1', 'Task', {})];
  const dir = tempDir({
    's1.jsonl': jsonl([said('m1', [100, 10], spawn)]),
    's1/subagents/agent-x.jsonl': jsonl([said('m1', [100, 10], spawn, side), said('m2', [7, 1], 'Found.', side)]),
  });
  expect((await inspect([dir])).runs).toMatchObject([{ tokens: 110 }, { tokens: 8, findings: [] }]);
});

test('a secret is masked wherever an excerpt ends, and control characters stay text', async () => {
  const secret = ['ghp', 'x7Kq2LmN9pRs4TuV8wYz1AbC3dEf5GhJ6kLm'].join('_');
  const runs = times(40, (n) => {
    const text = `${'ab '.repeat(20 + n)}${secret}`;
    return { id: secret, messages: times(3, () => shell(`deploy ${text}`, `Error: \x1b[2J ${text}`)).flat() };
  });
  const inspection = await inspect([tempDir({ 'a.json': JSON.stringify(runs) })]);
  expect(JSON.stringify(inspection)).not.toContain('ghp_');
  expect(formatInspection(inspection)).toContain('********');
  expect(formatInspection(inspection)).not.toContain('\x1b');
});

test.each([
  ['an error', stuck, 1, 'error  failed-retry  steps 2, 3, 4'],
  ['a warning', silent, 0, '1 run: 1 warning.'],
  ['no trace', 'Dear diary', 1, 'Claude Code or Codex log, an array of OpenAI or Anthropic messages, or OTLP JSON'],
  ['an empty file', '', 1, 'empty'],
])('the command, on %s', async (_, text, code, words) => {
  const run = await atlas(['inspect', 'run.json'], { cwd: tempDir({ 'run.json': text }) });
  expect([run.code, run.stdout + run.stderr]).toEqual([code, expect.stringContaining(words)]);
});

test('a flood of one kind is folded, and still counted', async () => {
  const { runs, ranking } = await inspect([tempDir({ 'a.json': trace(times(500, () => says(''))) })]);
  expect([runs[0].findings.length, runs[0].findings.at(-1).steps.length, ranking[0].occurrences]).toEqual([
    51, 450, 500,
  ]);
});
