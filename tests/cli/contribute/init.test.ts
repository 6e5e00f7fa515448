import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { load } from 'js-yaml';
import { expect, test } from 'vitest';
import { atlas, ROOT } from '../../support/cli.ts';
import { entryYaml } from '../../support/entries.ts';
import { tempDir } from '../../support/files.ts';

const read = (...path) => readFileSync(join(...path), 'utf8');

test('it makes a valid catalog that is named after its folder, and warns of a local dependency', async () => {
  const cwd = join(tempDir(), "Zoé's #1 $& team");
  const { code, stderr } = await atlas(['init', cwd]);
  expect([code, stderr]).toEqual([0, expect.stringContaining('a local path that CI cannot reach')]);
  expect(JSON.parse(read(cwd, 'package.json'))).toMatchObject({
    name: 'zoe-s-1-team',
    dependencies: { 'pattern-atlas': `file:${resolve(ROOT)}` },
  });
  expect(load(read(cwd, 'content/atlas.yaml')).title).toBe("Zoé's #1 $& team");
  expect(await atlas(['validate', '--strict'], { cwd })).toMatchObject({
    code: 0,
    stdout: 'No mistakes in 1 pattern.\n',
  });
});

test('it overwrites nothing', async () => {
  const cwd = tempDir({ 'package.json': '{}', 'README.md': 'Ours' });
  const made = (await atlas(['init', '.', '--format', 'json'], { cwd })).json();
  expect(made.kept).toEqual(['README.md', 'package.json']);
  expect(made.warnings.at(-1)).toContain('The workflows need it to depend on "pattern-atlas"');
  expect([read(cwd, 'package.json'), read(cwd, 'README.md')]).toEqual(['{}', 'Ours']);
  expect(await atlas(['init', '.'], { cwd })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('content already exists'),
  });
});

test('YAML entries that a repository has already become its catalog', async () => {
  const cwd = tempDir({ 'patterns/a.yaml': entryYaml('a'), 'notes/b.md': '# B', 'notes/c.md': '# C' });
  expect((await atlas(['init', '--format', 'json'], { cwd })).json().written).toContain('atlas.yaml');
  expect((await atlas(['show', 'a', '--format', 'json'], { cwd })).json().name).toBe('Pattern a');
});
