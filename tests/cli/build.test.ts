import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { atlas, CLI, ROOT } from '../support/cli.ts';
import { entryFiles } from '../support/entries.ts';
import { tempDir, writeFiles } from '../support/files.ts';

const INSTANCE =
  '# Monday\n\n## Linked pattern(s)\n\n- `a`\n- `b`\n\n## Story\n\n```mermaid\nflowchart TD\n  A[Open] --> B[Closed]\n```\n';
const inContent = (files) => Object.fromEntries(Object.entries(files).map(([path, text]) => [`content/${path}`, text]));
const GOOD = inContent({
  ...entryFiles({ a: { slug: 'alpha', related_patterns: ['b'] }, b: {} }),
  'instances/monday.md': INSTANCE,
});
const BROKEN = inContent(entryFiles({ b: { name: 7 } }));

test('a build, a failed one that leaves it in place, and one that skips what is invalid', async () => {
  const cwd = tempDir(GOOD);
  const env = { XDG_CACHE_HOME: tempDir(), BASE_URL: '/of-another-tool/' };
  const build = (...flags) =>
    atlas(['build', '--site', 'https://example.org/team', '--format', 'json', ...flags], { cwd, env });
  const read = (path) => readFileSync(`${cwd}/site/${path}`, 'utf8');

  expect((await build()).json()).toMatchObject({ base: '/team/', skipped: [], diagrams: { drawn: 1, reused: 0 } });
  expect(readdirSync(cwd)).toEqual(['content', 'site']);
  expect(read('patterns/a/index.html')).toContain('url=/team/patterns/alpha/');
  expect(read('sitemap.xml')).toContain('<loc>https://example.org/team/patterns/alpha/</loc>');
  expect(read('patterns/alpha/index.html')).toContain(
    '<link rel="canonical" href="https://example.org/team/patterns/alpha/">',
  );
  expect(read('instances/monday/index.html')).toMatch(/<svg.*>Closed<\/text>/s);

  expect((await build()).json()).toMatchObject({ unchanged: true, diagrams: { drawn: 0, reused: 1 } });

  writeFiles(cwd, BROKEN);
  expect(await build()).toMatchObject({ code: 1, stderr: expect.stringContaining('nothing was built') });
  expect(read('patterns/b/index.html')).toContain('Pattern b');

  expect((await build('--skip-invalid')).json()).toMatchObject({
    skipped: ['content/patterns/b.yaml'],
    diagrams: { drawn: 0, reused: 1 },
  });
  expect(existsSync(`${cwd}/site/patterns/b`)).toBe(false);
  for (const page of ['patterns/alpha', 'instances/monday'])
    expect(read(`${page}/index.html`)).not.toContain('/patterns/b/');
});

test.each([
  ['a folder of other files', { 'out/notes.txt': 'mine' }],
  ['a damaged list of its own files', { 'out/.pattern-atlas.json': '{"fil', 'out/notes.txt': 'mine' }],
  [
    'a file added to a site',
    { 'out/.pattern-atlas.json': '{"files":["index.html"]}', 'out/index.html': '', 'out/notes.txt': 'mine' },
  ],
])('--out is refused for %s', async (_, files) => {
  const cwd = tempDir({ ...GOOD, ...files });
  expect(await atlas(['build', '--out', 'out'], { cwd })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('notes.txt'),
  });
  expect(readFileSync(`${cwd}/out/notes.txt`, 'utf8')).toBe('mine');
});

test.each([
  ['a tab', 'markdown:\n\texclude: [patterns/b.yaml]'],
  ['a wrong value', 'title: [7]\nmarkdown: { exclude: [patterns/b.yaml] }'],
  ['a missing folder', 'markdown: { folder: gone, exclude: [patterns/b.yaml] }'],
])('settings with %s are one error, and are never skipped', async (_, settings) => {
  const cwd = tempDir({ ...GOOD, 'content/atlas.yaml': settings, 'content/patterns/c.md': '# C' });
  const run = await atlas(['build', '--skip-invalid', '--format', 'json'], { cwd });
  expect(run.json().diagnostics.map(({ file }) => file)).toEqual(['content/atlas.yaml']);
  expect([run.code, readdirSync(cwd)]).toEqual([1, ['content']]);
});

test('a guide that is not valid MDX is named, without a stack trace', async () => {
  const cwd = tempDir({ ...GOOD, 'content/guides/start.mdx': '# Start\n\nWhen a <3 b {\n' });
  const { code, stderr } = await atlas(['build'], { cwd });
  expect(stderr).toMatch(/^content\/guides\/start\.mdx:3:\d+ +error +mdx-syntax/);
  expect(stderr).not.toMatch(/\n\s+at /);
  expect([code, readdirSync(cwd)]).toEqual([1, ['content']]);
});

test('Ctrl-C leaves nothing behind', async () => {
  const [cwd, TMPDIR] = [tempDir(GOOD), tempDir()];
  const child = spawn(process.execPath, [CLI, 'build'], { cwd, env: { ...process.env, TMPDIR } });
  await vi.waitUntil(
    () => readdirSync(TMPDIR, { recursive: false }).some((name) => existsSync(`${TMPDIR}/${name}/node_modules`)),
    120_000,
  );
  child.kill('SIGINT');
  const [stderr, [code]] = await Promise.all([child.stderr.toArray(), once(child, 'close')]);
  expect([code, stderr.join(''), readdirSync(cwd), readdirSync(TMPDIR)]).toEqual([130, '', ['content'], []]);
});

test('a plain astro build validates too, before it empties its output', () => {
  const config = `import atlas from ${JSON.stringify(`${ROOT}dist/site/integration/index.js`)};
    export default { outDir: 'site', integrations: [atlas({ content: 'content' })] };`;
  const cwd = tempDir({ ...GOOD, ...BROKEN, 'astro.config.mjs': config, 'site/index.html': 'last good' });
  const env = { ...process.env, ASTRO_TELEMETRY_DISABLED: '1' };
  const astro = () =>
    execFileSync(process.execPath, [`${ROOT}node_modules/astro/astro.js`, 'build'], { cwd, env, stdio: 'pipe' });
  expect(astro).toThrow(/The catalog has errors/);
  expect(readFileSync(`${cwd}/site/index.html`, 'utf8')).toBe('last good');
});
