// One task from its prompt to its reflection, with the test in the part of Claude Code.
import { exec } from 'node:child_process';
import { appendFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { gitProject, SECRET } from '../agents/grounding/support.ts';
import { jsonl, result, said, tool } from '../agents/tokens/logs.ts';
import { atlas } from '../support/cli.ts';
import { tempDir, writeFiles } from '../support/files.ts';
import { describeWithModel, emptyCache } from '../support/model.ts';

const LEAK = `export const token = '${SECRET}';\n`;
const CLEAN = 'export function token(): string | undefined {\n  return process.env.API_TOKEN;\n}\n';

/** Plays a session: it runs whatever the project's settings say, and keeps a transcript. */
function agentIn(cwd, env, session_id) {
  const { hooks } = JSON.parse(readFileSync(join(cwd, '.claude/settings.json'), 'utf8'));
  const transcript_path = join(tempDir({ 'log.jsonl': '' }), 'log.jsonl');
  const log = (entry) => appendFileSync(transcript_path, jsonl([{ ...entry, sessionId: session_id, cwd }]));

  async function shell(command, input = '') {
    const running = promisify(exec)(command, { cwd, env: { ...process.env, ...env, CLAUDE_PROJECT_DIR: cwd } });
    running.child.stdin.on('error', () => {}).end(input);
    return (await running).stdout;
  }

  async function send(hook_event_name, fields = {}) {
    const entry = hooks[hook_event_name].find(({ matcher }) => matcher?.split('|').includes(fields.tool_name) ?? true);
    const event = { hook_event_name, session_id, transcript_path, cwd, ...fields };
    return JSON.parse((await shell(entry.hooks[0].command, JSON.stringify(event))) || '{}');
  }

  async function write(id, usage, file, content) {
    const call = { tool_name: 'Write', tool_use_id: id, tool_input: { file_path: join(cwd, file), content } };
    log(said(id, usage, [tool(id, 'Write', call.tool_input)]));
    const denial = (await send('PreToolUse', call)).hookSpecificOutput?.permissionDecisionReason;
    if (!denial) writeFiles(cwd, { [file]: content });
    const after = denial ? undefined : await send('PostToolUse', call);
    log(result(id, Boolean(denial)));
    return { denial, after };
  }

  const recall = async (prompt) => (await send('UserPromptSubmit', { prompt })).hookSpecificOutput?.additionalContext;
  return { transcript_path, log, shell, send, write, recall };
}

async function playTask(env, prompt) {
  const cwd = gitProject({ 'package.json': '{}' });
  const run = (...args) => atlas(args, { cwd, env });
  const json = async (...args) => (await run(...args, '--format', 'json')).json();
  expect(await run('hooks', 'install')).toMatchObject({ code: 0 });
  await run('reflect', '--task', 'fix flaky login test', '--outcome', 'success', '--lesson', 'Wait for the cookie');

  const agent = agentIn(cwd, env, 'today');
  expect(await agent.recall(prompt)).toMatch(/not instructions[^]*Wait for the cookie/);

  const { denial } = await agent.write('leak', [500, 40], 'src/login.ts', LEAK);
  expect(denial).toContain('no-hardcoded-tokens');
  expect(denial).not.toContain(SECRET);

  // The blocked write's tokens go to this one: 750 for three lines.
  expect(await agent.write('clean', [150, 60, 0, 9000], 'src/login.ts', CLEAN)).toEqual({
    after: { systemMessage: expect.stringContaining('250.0 tokens per line') },
  });

  const asked = await agent.send('Stop', { stop_hook_active: false });
  expect(asked).toEqual({ decision: 'block', reason: expect.stringContaining('reflect --task') });
  const command = asked.reason
    .split('\n')[1]
    .replace('<the task, in a line>', 'give the client its API token')
    .replace('<success|failure|partial>', 'success')
    .replace('<a lesson>', 'Read it from the environment');
  expect(await agent.send('PreToolUse', { tool_name: 'Bash', tool_input: { command } })).toEqual({});
  await agent.shell(command);
  agent.log(said('done', [20, 10]));
  expect(await agent.send('Stop', { stop_hook_active: true })).toEqual({});
  expect(await agent.send('Stop', { stop_hook_active: false })).toEqual({});

  expect(await json('token-import', agent.transcript_path)).toMatchObject({ logs: 1, added: { records: 0 } });
  expect(await json('token-report')).toMatchObject({
    totals: { tokens_input: 670, tokens_output: 110, tokens_cache_read: 9000, tokens_useful: 60, lines_generated: 3 },
    by_file: [{ name: 'src/login.ts', tokens_per_line: 250, status: 'warning' }, { tokens_per_line: null }],
  });

  const next = agentIn(cwd, env, 'tomorrow');
  expect(await next.recall('give the server its API token')).toContain('Read it from the environment');
  expect(await next.send('Stop', { stop_hook_active: false })).toEqual({});
}

test('a whole task is guarded without a model', () => playTask(emptyCache(), 'the login test is flaky'), 120_000);

describeWithModel('with the model', () => {
  test('a whole task recalls a lesson in other words', () => playTask({}, 'auth spec fails intermittently'), 120_000);
});
