import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { counted, jsonl, meta, result, said, write } from '../../agents/tokens/logs.ts';
import { atlas, CLI, ROOT } from '../../support/cli.ts';
import { tempDir } from '../../support/files.ts';

const STORE = '.aiwg/telemetry/token-efficiency/records.jsonl';
const prompt = { type: 'user', message: { content: 'A private prompt' } };
const transcript = jsonl([prompt, said('m1', [4, 96, 200, 9000], [write('t1', 'a.ts', 3)]), result('t1')]);
const TOTALS = { tokens_input: 204, tokens_output: 96, tokens_cache_read: 9000, lines_generated: 3 };

function project(files = {}, config = '') {
  const cwd = tempDir({ '.aiwg/agent-efficiency.yaml': config, ...files });
  const run = (...args) => atlas(args, { cwd });
  const totals = async (...args) => (await run('token-report', '--format', 'json', ...args)).json().totals;
  return { cwd, run, totals, store: join(cwd, STORE) };
}

test('a folder of logs is known by content, stored without prompts or code, and imported once', async () => {
  const { run, totals, store } = project({
    'logs/rollout-a.jsonl': transcript,
    'logs/deep/b.jsonl': jsonl([meta('c1'), counted(5, [1000, 100])]),
    'logs/history.jsonl': '{"display":"x"}\n',
  });
  expect((await run('token-import', 'logs')).stdout).toContain('Read 2 logs and skipped 1 other file. Added 2 records');
  const stored = readFileSync(store, 'utf8');
  expect(stored).not.toMatch(/private/i);
  expect((await run('token-import', 'logs')).stdout).toContain('Nothing was new');
  expect(readFileSync(store, 'utf8')).toBe(stored);
  expect(await totals('--agent', 'claude-code')).toMatchObject({ ...TOTALS, tokens_per_line: 100 });
  expect(await totals('--since', '2026-01-06')).toMatchObject({ records: 0, tokens_per_line: null });
  expect((await run('token-report', '--benchmark')).stdout).toMatch(/a\.ts .* 0\.81× +excellent[^]*not a grade/);
});

test("a subagent's transcript alone leaves its parent's responses out", async () => {
  const side = { isSidechain: true };
  const { run, totals } = project({
    's1.jsonl': transcript,
    's1/subagents/agent-x.jsonl': jsonl([said('m1', [4, 96], [], side), said('m2', [7, 1], [], side)]),
    's1/subagents/agent-x.meta.json': '{"agentType":"tester"}',
  });
  await run('token-import', 's1');
  expect(await totals('--agent', 'tester')).toMatchObject({ tokens_input: 7, tokens_output: 1 });
});

test('a log as Windows saves it gives the same totals, and a torn line a warning', async () => {
  const { run, totals } = project({ 'a.txt': `\uFEFF${transcript.replaceAll('\n', '\r\n\r\n')}{"type":"assi` });
  expect(await run('token-import', 'a.txt')).toMatchObject({ code: 0, stderr: expect.stringContaining('a.txt:7:1') });
  expect(await totals()).toMatchObject(TOTALS);
});

test.each([
  [Buffer.from(`\uFEFF${transcript}`, 'utf16le'), 'not UTF-8'],
  ['name,tokens\na,1\n', 'neither a Claude Code transcript nor a Codex rollout'],
])('a file that is no log is named, and the rest are imported: %#', async (content, message) => {
  const { run, totals } = project({ bad: content, good: transcript });
  expect(await run('token-import', 'bad', 'good')).toMatchObject({ code: 1, stderr: expect.stringContaining(message) });
  expect(await totals()).toMatchObject(TOTALS);
});

test.each([
  [['token-import', 'gone.jsonl'], 'no such file'],
  [['token-record', '--input', '1,200', '--output', '1'], 'whole number'],
  [['token-report', '--since', '01/02/2026'], 'neither a date nor an age'],
])('%j is wrong use', async (args, message) => {
  expect(await project().run(...args)).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
});

test('writers at the same time lose nothing, and count nothing twice', async () => {
  const { run, totals } = project({ 'a.jsonl': transcript });
  const record = () => run('token-record', '--input', '1000', '--output', '0');
  await Promise.all([1, 2, 3].flatMap(() => [record(), run('token-import', 'a.jsonl')]));
  expect(await totals()).toMatchObject({ records: 4, tokens_input: 3204 });
});

test('an import that is killed while it writes is made whole by the next', async () => {
  const turns = Array.from({ length: 20_000 }, (_, n) => [
    said(`m${n}`, [2, 1], [write(`t${n}`, 'a.ts', 1)]),
    result(`t${n}`),
  ]);
  const { cwd, run, totals, store } = project({ 'a.jsonl': jsonl(turns) });
  const child = spawn(process.execPath, [CLI, 'token-import', 'a.jsonl'], { cwd });
  const exited = once(child, 'exit');
  await vi.waitUntil(() => statSync(store, { throwIfNoEntry: false })?.size, { interval: 2, timeout: 60_000 });
  child.kill('SIGKILL');
  await exited;
  await run('token-import', 'a.jsonl');
  expect(await totals()).toMatchObject({ records: 20_000, tokens_input: 40_000, lines_generated: 20_000 });
});

test('retention counts from storing, keeps damaged lines, and is not undone by the same log', async () => {
  const config = 'token_tracking: {storage: {path: usage, retention_days: 10}}';
  const { cwd, run, totals } = project({ 'a.jsonl': transcript }, config);
  const store = join(cwd, 'usage/records.jsonl');
  const pipeline = () => {
    execFileSync(process.execPath, [join(ROOT, 'dist/scripts/tokens.js'), 'a.jsonl'], { cwd, stdio: 'pipe' });
    return JSON.parse(readFileSync(join(cwd, 'usage/report.json'), 'utf8')).totals;
  };
  expect(pipeline()).toMatchObject(TOTALS);

  const stored_at = new Date(Date.now() - 11 * 86_400_000);
  writeFileSync(store, jsonl([{ ...JSON.parse(readFileSync(store, 'utf8')), stored_at }]));
  appendFileSync(store, '{"torn');
  expect([pipeline().records, pipeline().records]).toEqual([0, 0]);
  expect(readFileSync(store, 'utf8')).toBe('{"torn\n');
  expect((await run('token-report')).stderr).toContain('records.jsonl:1:1  warning  damaged-line');

  appendFileSync(join(cwd, 'a.jsonl'), jsonl([said('m2', [5, 1], [], { timestamp: '2026-02-01T00:00:00Z' })]));
  await run('token-import', 'a.jsonl');
  expect(await totals()).toMatchObject({ records: 1, tokens_input: 5 });
});

test("users' text stays text in a spreadsheet and a terminal", async () => {
  const { run } = project();
  await run(
    'token-record',
    '--input',
    '9',
    '--output',
    '1',
    '--lines',
    '3',
    '--agent',
    '=1+1',
    '--file',
    'a\x1b[2J,b\n::error::c',
  );
  const csv = (await run('token-report', '--format', 'csv')).stdout;
  expect(csv).toContain("\nagent,'=1+1,1,9,1,0,1,3,3.3333,excellent,10,0.1,,10,0\n");
  expect(csv).toContain('\nfile,"a\uFFFD[2J,b ::error::c",1,');
  expect((await run('token-report')).stdout).toContain('a\uFFFD[2J,b ::error::c');
});

test('nothing is stored when tracking is off', async () => {
  const { run, store } = project({ 'a.jsonl': transcript }, 'token_tracking: {enabled: false}');
  expect((await run('token-import', 'a.jsonl')).stderr).toContain('disabled');
  expect((await run('token-record', '--input', '1', '--output', '1')).stderr).toContain('disabled');
  expect(existsSync(store)).toBe(false);
});

test('the hook command records a write, and passes the warning on', async () => {
  const { cwd, totals } = project({ 'a.jsonl': transcript }, 'token_tracking: {benchmark: {warning_threshold: 33}}');
  const event = { hook_event_name: 'PostToolUse', tool_name: 'Write', cwd, transcript_path: join(cwd, 'a.jsonl') };
  const reply = await atlas(['hook'], { cwd, input: JSON.stringify(event) });
  expect(reply.json().systemMessage).toContain('33.3 tokens per line');
  expect(await totals()).toMatchObject(TOTALS);
});

test('a count that is no number is reported, not taken for zero', async () => {
  const log = jsonl([meta('c1'), counted(5, [900, 100, 600]), counted(9, ['n/a', 200]), counted(20, [1000, 300, 600])]);
  const { run, totals } = project({ 'a.jsonl': log });
  expect((await run('token-import', 'a.jsonl')).stderr).toContain('a.jsonl:3:1  warning  damaged-line');
  expect(await totals()).toMatchObject({ tokens_input: 400, tokens_output: 300, tokens_cache_read: 600 });
});

test('an empty name, as from a variable that is not set, is no name', async () => {
  const args = ['--input', '1', '--output', '1', '--agent', '', '--operation', '', '--format', 'json'];
  const record = (await atlas(['token-record', ...args], { cwd: tempDir({ '.aiwg/empty': '' }) })).json();
  expect([record.agent, record.operation]).toEqual([undefined, 'other']);
});
