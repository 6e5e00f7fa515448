import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { load } from 'js-yaml';
import { expect, test } from 'vitest';
import schema from '../../../schemas/pattern.schema.json';
import { vocabularyYaml } from '../../support/catalog.ts';
import { atlas } from '../../support/cli.ts';
import { entryYaml } from '../../support/entries.ts';
import { tempDir } from '../../support/files.ts';

const codesIn = async (cwd) => {
  const { diagnostics } = (await atlas(['validate', '--format', 'json'], { cwd })).json();
  return [...new Set(diagnostics.map(({ code }) => code))];
};
const leadsToFile = (address, from) => existsSync(new URL(address, pathToFileURL(from)));

test("an entry's skeleton names the terms and its schema, and only its placeholders are refused", async () => {
  const cwd = tempDir({
    'content/vocabularies/risk.yaml': vocabularyYaml('risk-levels', [{ id: 'mild' }, { id: 'grave' }]),
  });
  expect(await atlas(['new', 'pattern', '2024'], { cwd })).toMatchObject({
    code: 0,
    stdout: 'Wrote content/patterns/2024.yaml.\n',
  });
  const file = join(cwd, 'content/patterns/2024.yaml');
  const text = readFileSync(file, 'utf8');
  expect(text).toContain('Use mild or grave.');
  expect(leadsToFile(/\$schema=(\S+)/.exec(text)[1], file)).toBe(true);
  expect(await codesIn(cwd)).toEqual(['placeholder']);

  const withOptional = text.replace(/^( *)# (?= *(?:- )?(?:\w+:(?: TODO| false| {2}#|$)|TODO$))/gm, '$1');
  expect(Object.keys(load(withOptional))).toEqual(Object.keys(schema.properties));
  writeFileSync(file, withOptional);
  expect(await codesIn(cwd)).toEqual(['placeholder']);
});

test("a pack's skeleton is refused until its placeholders are replaced", async () => {
  const cwd = tempDir();
  const file = join(cwd, (await atlas(['new', 'pack', 'billing', '--format', 'json'], { cwd })).json().file);
  const text = readFileSync(file, 'utf8');
  expect(leadsToFile(JSON.parse(text).$schema, file)).toBe(true);
  expect(await codesIn(cwd)).toEqual(['placeholder']);
  writeFileSync(file, text.replace(/"TODO[^"]*"/g, '"A customer was charged twice"'));
  expect(await codesIn(cwd)).toEqual([]);
});

test.each([
  [['pattern', 'sorter'], 1, 'the id of content/patterns/deep/other.yml'],
  [['pattern', 'sorting'], 1, 'the slug of content/patterns/deep/other.yml'],
  [['pattern', 'audit-log'], 1, 'the id of content/patterns/Audit log.md'],
  [['pattern', 'taken'], 1, 'content/patterns/taken.yaml already exists'],
  [['pack', 'billing'], 1, 'content/reasoning-patterns/business/money.json'],
  [['pattern', '../Alert Triage'], 2, 'as in "alert-triage"'],
  [['pack', 'a/b'], 2, 'A domain cannot be "a/b"'],
  [['pattern', 'a'.repeat(101)], 2, 'at most 100 characters'],
])('new %j writes nothing', async (args, code, message) => {
  const cwd = tempDir({
    'content/patterns/deep/other.yml': entryYaml('sorter', { slug: 'sorting' }),
    'content/atlas.yaml': 'markdown: {}',
    'content/patterns/Audit log.md': '# Audit log',
    'content/patterns/taken.yaml': entryYaml('ranker'),
    'content/reasoning-patterns/business/money.json': '{"domain": "billing"}',
  });
  const before = readdirSync(cwd, { recursive: true });
  expect(await atlas(['new', ...args], { cwd })).toMatchObject({ code, stderr: expect.stringContaining(message) });
  expect(readdirSync(cwd, { recursive: true })).toEqual(before);
  expect(readFileSync(join(cwd, 'content/patterns/taken.yaml'), 'utf8')).toBe(entryYaml('ranker'));
});

test("an inherited entry's id may be taken, and the command says what that replaces", async () => {
  const cwd = tempDir({ 'base/patterns/sorter.yaml': entryYaml('sorter'), 'content/atlas.yaml': 'extends: ../base' });
  const { code, stderr } = await atlas(['new', 'pattern', 'sorter'], { cwd });
  expect([code, stderr.split('\n')[0]]).toEqual([0, 'It replaces the inherited base/patterns/sorter.yaml.']);
});

test('where no vocabulary defines the terms, a skeleton names those in use', async () => {
  const cwd = tempDir({ 'content/patterns/sorter.yaml': entryYaml('sorter', { tags: ['mail', 'queues'] }) });
  await atlas(['new', 'pattern', 'router'], { cwd });
  const text = readFileSync(join(cwd, 'content/patterns/router.yaml'), 'utf8');
  expect(text.replaceAll('\n# ', ' ')).toContain('In use: mail, queues.');
});
