import { chmodSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { SECRET } from '../../agents/grounding/support.ts';
import { atlas } from '../../support/cli.ts';
import { tempDir } from '../../support/files.ts';

it.runIf(process.platform === 'linux')(
  'keeps its compiled code, and replaces what is damaged or not private',
  async () => {
    const [cwd, cache] = [tempDir(), tempDir()];
    const tool_input = { file_path: 'a.ts', content: `${'// é\n'.repeat(30_000)}const token = '${SECRET}';` };
    const input = JSON.stringify({ hook_event_name: 'PreToolUse', cwd, tool_name: 'Write', tool_input });
    const folder = join(cache, 'pattern-atlas/code');
    const cached = async () => {
      expect((await atlas(['hook'], { cwd, input, env: { XDG_CACHE_HOME: cache } })).stdout).toContain('Line: 30001');
      const path = join(folder, readdirSync(folder)[0]);
      return { path, ...statSync(path) };
    };

    const first = await cached();
    expect((await cached()).ino).toBe(first.ino);
    chmodSync(first.path, 0o666);
    expect((await cached()).mode & 0o777).toBe(0o600);
    writeFileSync(first.path, 'damaged');
    expect((await cached()).size).toBeGreaterThan(1000);
  },
);

it.each([
  [['--agent', 'gemini', '--later-flag'], 0],
  [['--agent=cursor'], 0],
  [['--agent', 'other'], 1],
])('never exits with a code that denies: %j', async (args, code) => {
  const run = await atlas(['hook', ...args], { cwd: tempDir(), input: 'no event' });
  expect(run.code).toBe(code);
  expect(code === 0 ? JSON.stringify(run.json()) : run.stderr).toMatch(/not a hook event|must be one of/);
});
