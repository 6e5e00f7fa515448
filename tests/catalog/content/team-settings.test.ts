import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { loadCatalog } from '../../../src/api/load.ts';
import { openMatcher } from '../../../src/api/match.ts';
import { showJson, showMarkdown } from '../../../src/api/show.ts';
import { fieldFilters, patternsWithKey } from '../../../src/catalog/content/lookups.ts';
import { findContentFolder } from '../../../src/catalog/content/node/find-folder.ts';
import { load } from '../../support/catalog.ts';
import { entryYaml } from '../../support/entries.ts';
import { tempDir, writeFiles } from '../../support/files.ts';

describe('declared fields', () => {
  const settings = `markdown: {}
fields:
  owner: { required: true, filter: true, values: [Payments, Risk] }
  last_reviewed: { type: date }`;

  test('are shown, published and can be filters, in YAML and in Markdown', async () => {
    const { catalog, found } = await load({
      'atlas.yaml': settings,
      'patterns/a.yaml': entryYaml('a', { owner: 'payments', last_reviewed: '2026-01-31' }),
      'patterns/b.md': '# B\n\n**Owner:** Risk\n**Last reviewed:** 2026-02-01',
    });
    expect(found).toEqual([]);
    expect(showMarkdown(catalog, 'a')).toContain('- **Owner:** Payments\n- **Last reviewed:** 2026-01-31');
    expect(showJson(catalog, 'b').fields).toEqual({ owner: ['Risk'], last_reviewed: ['2026-02-01'] });
    expect(fieldFilters(catalog)).toMatchObject([{ title: 'Owner', terms: [{ id: 'payments' }, { id: 'risk' }] }]);
    expect(patternsWithKey(catalog, 'owner', 'risk')).toMatchObject([{ id: 'b' }]);
  });

  test.each([
    [{}, 'missing-key'],
    [{ owner: 'Paymnets' }, 'unknown-term'],
    [{ owner: ['Risk'] }, 'wrong-type'],
    [{ owner: 'Risk', last_reviewed: '2026-02-30' }, 'wrong-type'],
    [{ owner: 'Risk', team: 'x' }, 'unknown-key'],
  ])('%j gives %s', async (fields, code) => {
    const { found } = await load({ 'atlas.yaml': settings, 'patterns/a.yaml': entryYaml('a', fields) });
    expect(found).toEqual([`a.yaml ${code}`]);
  });

  test('are not asked of inherited entries, and cannot take a built-in name', async () => {
    const team = 'extends: ../base\nfields: { owner: { required: true }, summary: {} }';
    const { found } = await load({ 'base/patterns/a.yaml': entryYaml('a'), 'team/atlas.yaml': team }, 'team');
    expect(found).toEqual(['atlas.yaml reserved-field']);
  });
});

describe('exclude', () => {
  test('leaves out inherited entries and families, with their links and instances', async () => {
    const { catalog, found } = await load(
      {
        'base/atlas.yaml': 'markdown: {}',
        'base/patterns/x/a.md': '# A\n\n[B](b.md) and [C](../y/c.md)',
        'base/patterns/x/b.md': '# B',
        'base/patterns/y/c.md': '# C',
        'base/instances/i.md': '# I\n\n## Linked patterns\n\n`b`',
        'team/atlas.yaml': 'extends: ../base\nmarkdown: {}\nexclude: { entries: [b, gone], families: [y] }',
        'team/patterns/y/d.md': '# D',
      },
      'team',
    );
    expect(catalog.patterns.map(({ id, links }) => [id, links])).toEqual([
      ['a', []],
      ['d', []],
    ]);
    expect([catalog.instances, found]).toEqual([[], ['atlas.yaml unknown-exclusion']]);
  });

  test('leaves out a pack and a broad family of the packaged catalog, and nothing else breaks', async () => {
    const dir = tempDir({
      'atlas.yaml': 'extends: pattern-atlas\nexclude: { packs: [customer-engagement], families: [tools-and-memory] }',
    });
    const { catalog, diagnostics } = await loadCatalog(dir, { diagrams: false });
    expect(diagnostics).toEqual([]);
    expect(patternsWithKey(catalog, 'family', 'tools-and-memory')).toEqual([]);
    const linked = JSON.stringify(catalog.packs).match(/(?<="\/patterns\/)[\w-]+/g);
    expect(linked.filter((name) => !catalog.patterns.some(({ id, slug }) => [id, slug].includes(name)))).toEqual([]);
    const domains = (await openMatcher({ content: dir })).packs.map(({ domain }) => domain);
    expect(domains).toEqual(catalog.packs.map(({ domain }) => domain));
    expect([domains.length > 0, domains.includes('customer-engagement')]).toEqual([true, false]);
  }, 60_000);

  test("the matcher's advice links to no excluded entry, also after an entry moves to another family", async () => {
    const pack = JSON.parse(readFileSync('templates/pack.json', 'utf8').replace(/TODO|\{\{domain}}/g, 'paper'));
    pack.patterns[0].recommendations[0].documentationLinks = ['/patterns/a/', '/patterns/b/#cost', '/patterns/c/'];
    const dir = tempDir({
      'base/atlas.yaml': 'markdown: {}',
      'base/patterns/a.yaml': entryYaml('a'),
      'base/patterns/b.yaml': entryYaml('b'),
      'base/patterns/c.md': '# C',
      'base/reasoning-patterns/pack.json': JSON.stringify(pack),
      'team/atlas.yaml': 'extends: ../base\nexclude: { entries: [b], families: [old] }',
    });
    async function links() {
      const { packs } = await openMatcher({ content: join(dir, 'team') });
      return packs[0].patterns[0].recommendations[0].documentationLinks;
    }
    expect(await links()).toEqual(['/patterns/a/', '/patterns/c/']);
    writeFiles(dir, { 'base/patterns/c.md': '---\npattern_family: old\n---\n# C' });
    expect(await links()).toEqual(['/patterns/a/']);
  });
});

test.each([
  [{ 'content/patterns/x/a.yaml': '' }, 'content/patterns/x', 'content'],
  [{ 'content/atlas.yaml': '', 'src/app/main.ts': '' }, 'src/app', 'content'],
  [{ 'atlas.yaml': '', 'content/guides/post.md': '' }, 'content/guides', ''],
  [{ 'atlas.yaml': '', 'vendor/.git/HEAD': '' }, 'vendor', undefined],
  [{ '.git/HEAD': '', 'content/post.md': '', 'src/a.ts': '' }, 'src', undefined],
])('among %j, from %j the content folder is %j', (files, from, found) => {
  const dir = tempDir(files);
  expect(findContentFolder(join(dir, from))).toBe(found === undefined ? undefined : join(dir, found));
});
