import { symlinkSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { diffCatalogs } from '../../../src/api/diff.ts';
import { openFinder } from '../../../src/api/find.ts';
import { loadCatalog } from '../../../src/api/load.ts';
import { reviewDesign } from '../../../src/api/review.ts';
import { leadOf } from '../../../src/catalog/outline/outline.ts';
import { showJson, showMarkdown } from '../../../src/api/show.ts';
import { compare } from '../../../src/catalog/compare/compare.ts';
import { toPatternJson } from '../../../src/catalog/exports/json.ts';
import { llmsIndex } from '../../../src/catalog/exports/llms.ts';
import { graphOf } from '../../../src/catalog/graph/from-catalog.ts';
import { riskMap } from '../../../src/catalog/graph/risk-map.ts';
import { sectionsOf } from '../../../src/catalog/review/items.ts';
import { cardView, toCard } from '../../../src/catalog/views/card.ts';
import { patternPage } from '../../../src/catalog/views/pattern-page.ts';
import { formatDiff } from '../../../src/cli/contribute/diff-markdown.ts';
import { markdownPages } from '../../../src/site/integration/markdown-pages.ts';
import { load } from '../../support/catalog.ts';
import { tempDir, writeFiles } from '../../support/files.ts';

const href = (path) => path;

function loadMarkdown(files, settings = 'markdown: { fields: {} }', others = {}) {
  const entries = Object.entries(files).map(([path, text]) => [`patterns/${path}`, text]);
  return load({ 'atlas.yaml': settings, ...Object.fromEntries(entries), ...others });
}

async function one(text, settings?) {
  const loaded = await loadMarkdown({ 'retry-later.md': text }, settings);
  const [pattern] = loaded.catalog.patterns;
  return { ...loaded, pattern, markup: pattern && (await markdownPages(loaded, href).renderEntry(pattern, [])).markup };
}

const idsOf = ({ catalog }) => catalog.patterns.map(({ id }) => id).sort();

test('without the key, a Markdown file gets a warning that says how to turn it on', async () => {
  const { diagnostics } = await loadMarkdown({ 'a.md': '# A' }, 'title: Ours', {
    'guides/g.mdx': '---\ntitle: G\n---',
  });
  expect(diagnostics.find(({ code }) => code === 'misplaced-file').message).toContain('add "markdown: {}"');
});

describe('name and summary', () => {
  test.each([
    ['# Go\n\nWait, then try.', 'Go', 'Wait, then try.'],
    ['Just some text.', 'Retry later', 'Just some text.'],
    ['## Problem\n\nCalls fail.', 'Retry later', 'Calls fail.'],
    ['Retry\n=====\n\n> Wait, then try.', 'Retry', 'Wait, then try.'],
    ['# R\n\n[![CI](https://x.test/a.svg)](https://x.test)\n\n**Status:** new\n**By**: us\n\nWait.', 'R', 'Wait.'],
    ['# R\n\n**Status:** new\nWait, then try.', 'R', 'Wait, then try.'],
    ['# R\n\nStatus: accepted\n\n> [!NOTE]\n> Old.\n\n[Up](#r) | [Top](#r)\n\nWait.', 'R', 'Wait.'],
    ['<!-- draft -->\n<h1 align="center">R &amp; D</h1>\n\nWait.', 'R & D', 'Wait.'],
    ['---\ntitle: 1984\nsummary: Short\n---\n## Problem\n\nLong.', '1984', 'Short'],
    ['---\r\ntitle: R\r\n---\r\n\r\nWait,\r\nthen try.\r\n', 'R', 'Wait, then try.'],
    ['---\n\nA rule came first.\n\n---\n# R', 'R', 'A rule came first.'],
    ['# R\n\nCalls to a busy service often fail. This leads to:\n\n- a', 'R', 'Calls to a busy service often fail.'],
    ['# 再試行\n\n待ってから試す。', '再試行', '待ってから試す。'],
  ])('%j', async (text, name, summary) => {
    expect(await one(text)).toMatchObject({ found: [], pattern: { id: 'retry-later', name, summary } });
  });
});

describe('fields', () => {
  const mapping = 'markdown: { fields: { category: pattern_family, status: maturity, risk: risk_governance } }';

  test('a mapping wins over our own name, and the rest is shown as it is', async () => {
    const { pattern, found } = await one(
      '---\ncategory: Tools & Memory\nstatus: proposed\nmaturity: early\nrisk: high\ntags: a, b\nversion: 1.10\n---',
      mapping,
    );
    expect(found).toEqual([]);
    expect(pattern).toMatchObject({
      pattern_family: { id: 'tools-memory', label: 'Tools & Memory' },
      maturity: { id: 'proposed' },
      risk_governance: { level: { id: 'high' } },
      tags: [{ id: 'a' }, { id: 'b' }],
      fields: [
        { key: 'maturity', values: ['early'] },
        { key: 'version', values: ['1.10'] },
      ],
    });
  });

  test.each([
    '**Category:** Tools\n**Status:** New\n**Owner:** Payments',
    '- **Category**: Tools\n- **Status**: New\n- **Owner**: Payments',
    '> **Category:** Tools | **Status:** New  \n> **Owner:** Payments',
  ])('labelled lines are mapped, and the others stay in the text: %j', async (lines) => {
    const { pattern, markup } = await one(`# R\n\n${lines}\n\nWait.`, mapping);
    expect([pattern.pattern_family.label, pattern.maturity.label]).toEqual(['Tools', 'New']);
    for (const text of [markup, pattern.body.markdown]) {
      expect(text).toContain('Payments');
      expect(text).not.toContain('Tools');
    }
  });

  test.each([
    ['title: Retry: later\ntags: [a, b]', 2],
    ['title: "Retry: later\ntags:\n  - a\n  - b', undefined],
    ['tags: [a, b\ntitle: "Retry: later"', undefined],
  ])('front matter that is not YAML is read key by key: %j', async (yaml, line) => {
    const { pattern, diagnostics } = await one(`---\n${yaml}\n---\nWait.`);
    expect(pattern).toMatchObject({ name: 'Retry: later', tags: [{ id: 'a' }, { id: 'b' }] });
    expect(diagnostics[0]).toMatchObject({ severity: 'warning', ...(line && { line }) });
  });

  test('a value of the wrong type is a warning on its line, and is still shown', async () => {
    const { pattern, diagnostics } = await one('---\ntitle: R\ntags: { a: b }\nrisks: May loop\n---');
    expect(diagnostics.map(({ severity, line }) => `${severity} ${line}`)).toEqual(['warning 3', 'warning 4']);
    expect(pattern.fields.map(({ values }) => values)).toEqual([['a: b'], ['May loop']]);
  });

  test('structured fields are read as in YAML', async () => {
    const { pattern, found } = await one('---\nfailure_modes: [{ mode: It loops, impact: High cost }]\n---');
    expect([found, pattern.failure_modes]).toEqual([[], [{ mode: 'It loops', impact: 'High cost', mitigations: [] }]]);
  });

  test('a placeholder summary gives way to the first paragraph', async () => {
    const { pattern, found } = await one('---\nsummary: "TODO: write"\n---\nWait.');
    expect([pattern.summary, found]).toEqual(['Wait.', ['retry-later.md placeholder']]);
  });

  test('a mapping to no field is an error in atlas.yaml', async () => {
    const { diagnostics } = await one('# R', 'markdown: { fields: { status: maturty } }');
    expect(diagnostics).toMatchObject([{ code: 'unknown-field', message: expect.stringContaining('"maturity"') }]);
  });

  test("the owner's vocabulary checks terms, on their line", async () => {
    const vocabulary = { 'vocabularies/tags.yaml': 'vocabulary: tags\nterms: [{ id: retry }]' };
    const { diagnostics } = await loadMarkdown({ 'a.md': '# A\n\n**Tags:** rety' }, undefined, vocabulary);
    expect(diagnostics).toMatchObject([{ severity: 'error', code: 'unknown-term', line: 3 }]);
  });
});

describe('files', () => {
  test('each gets an id of its own, and its folder is its family', async () => {
    const names = ['a/retry.md', 'b/retry.md', 'Café Crème.MD', '再試行.md', 'b/cache/README.md', 'x_y.md', 'x-y.md'];
    const loaded = await loadMarkdown(Object.fromEntries(names.map((name) => [name, 'Some text.'])));
    expect(idsOf(loaded)).toEqual(['a-retry', 'b-retry', 'cache', 'cafe-creme', 'x-y', 'x-y-2', '再試行']);
    expect(loaded.found).toEqual(['x_y.md duplicate-id']);
    expect(loaded.catalog.patternsById.get('cache').pattern_family.label).toBe('B');
  });

  test('what is not published is named, unless its owner set it aside', async () => {
    const loaded = await loadMarkdown(
      {
        ...{ 'README.md': '# Ours', 'TEMPLATE.md': '# T', '_draft.md': '# D', 'empty.md': '', 'new.mdx': '# N' },
        ...{ 'a/index.md': '# A\n\n- [B](b.md)', 'a/b.md': '# B' },
      },
      'markdown: { exclude: [TEMPLATE.md] }',
    );
    expect(idsOf(loaded)).toEqual(['b', 'empty']);
    expect(loaded.found).toEqual(['index.md index-file', 'empty.md empty-file', 'new.mdx misplaced-file']);
  });

  test("at a repository's root, packages, built sites and what git ignores are no entries", async () => {
    const files = ['a.md', 'CHANGELOG.md', 'node_modules/x/b.md', 'site/patterns/a.md', 'private/c.md', 'guides/d.md'];
    const loaded = await load({
      ...Object.fromEntries(files.map((file) => [file, '# X'])),
      ...{ 'atlas.yaml': 'markdown: { folder: . }', '.gitignore': 'private/', 'site/.pattern-atlas.json': '{}' },
    });
    expect([idsOf(loaded), loaded.found]).toEqual([['a', 'd'], []]);
  });

  test('a symbolic link does not publish a file from outside', async () => {
    const dir = tempDir({ 'secret.txt': 'Secret', 'c/atlas.yaml': 'markdown:', 'c/patterns/a.md': '# A' });
    symlinkSync(`${dir}/secret.txt`, `${dir}/c/patterns/b.md`);
    const loaded = await loadCatalog(`${dir}/c`);
    expect([idsOf(loaded), loaded.diagnostics]).toMatchObject([['a'], [{ code: 'file-outside' }]]);
  });

  test.each(['..', 'nowhere'])('the folder %j is refused', async (folder) => {
    expect((await one('# R', `markdown: { folder: ${folder} }`)).found).toContain('atlas.yaml folder-not-found');
  });
});

test('links between files are links between entries, and a broken one is a warning on its line', async () => {
  const links = '[1](../b/My%20Cache.md#how) [2][c] [3](../d/) [4](/patterns/e) [5](../logo.txt)\n\n[6](gone.md)';
  const loaded = await loadMarkdown({
    'a/a.md': `# A\n\n${links}\n\n[c]: <../b/My Cache.md>`,
    ...{ 'b/My Cache.md': '# Cache', 'd/README.md': '# D', 'e.md': '# E', 'logo.txt': '' },
  });
  const a = loaded.catalog.patternsById.get('a');
  expect(loaded.diagnostics).toMatchObject([{ severity: 'warning', code: 'broken-link', line: 5 }]);
  expect(graphOf(loaded.catalog).edges.map(({ to }) => to)).toEqual(['my-cache', 'd', 'e']);
  const repository = { url: 'https://git.test/o/r', branch: 'main', path: '' };
  const { markup } = await markdownPages(loaded, href).renderEntry(a, [], repository);
  expect([...markup.matchAll(/href="(.*?)"/g)].map(([, address]) => address)).toEqual([
    ...['/patterns/my-cache/#how', '/patterns/my-cache/', '/patterns/d/', '/patterns/e/'],
    'https://git.test/o/r/blob/main/patterns/logo.txt',
  ]);
  expect(a.body.markdown).toContain('[1](my-cache.md#how)');
});

test('raw HTML never runs, and a comment is not published', async () => {
  const { markup, pattern } = await one(
    '# R\n\n<script>alert(1)</script>\n\n<a href="javascript:alert(1)" onclick="x">a</a> List<T><br>b <!-- secret -->\n\n' +
      '<img src=x onerror=alert(1)>\n\n<details><summary>More</summary>\n\nInside\n\n</details>\n\n`<!-- code -->`',
  );
  expect(markup).not.toMatch(/<script|onerror|onclick|javascript:|secret|details/);
  expect(markup).toMatch(/List&#x3C;T><br>[^]*<strong>More<\/strong>[^]*Inside[^]*!-- code --/);
  expect(pattern.body.markdown).not.toContain('secret');
});

test('an entry with only a name gives no empty heading and no invented value', async () => {
  const loaded = await one('# Retry');
  const { catalog, pattern } = loaded;
  const { opening, body, headings } = patternPage(pattern, { href });
  const before = await loadMarkdown({ 'other.md': '# Other' });
  const outputs = [
    ...[opening, body, cardView(toCard(pattern), href), llmsIndex(catalog, href), showMarkdown(catalog, 'retry')],
    ...[JSON.stringify([showJson(catalog, 'retry'), graphOf(catalog)]), formatDiff(diffCatalogs(before, loaded))],
  ];
  expect(outputs.join('\n')).not.toMatch(/undefined|null|NaN|<p[^>]*>\s*<\/p>| risk\b/);
  expect([headings, sectionsOf([toPatternJson(pattern, href)], {})]).toEqual([[], []]);
  expect([compare([toPatternJson(pattern, href)]), riskMap([pattern]).rows]).toEqual([[], []]);
});

test('the finder reads the body, and sees an edit to it', async () => {
  const files = { 'a.md': '# A\n\nOne thing.\n\n## Notes\n\nReconciles invoices nightly.', 'b.md': '# B\n\nAnother.' };
  const { dir } = await loadMarkdown(files);
  const best = async () =>
    (await (await openFinder({ content: dir })).find('reconcile invoices')).results[0]?.entry.card.id;
  expect(await best()).toBe('a');
  writeFiles(dir, { 'patterns/a.md': '# A', 'patterns/b.md': '# B\n\nReconciles invoices.' });
  expect(await best()).toBe('b');
});

test.each([
  ['a]'.repeat(20_000), 'This paragraph'],
  [`|${'a]'.repeat(900)}\n`.repeat(5), 'This paragraph'],
  [`${'>'.repeat(100)} a`, 'levels deep'],
  [`${'*a '.repeat(500)}\n\n`.repeat(100), 'This file'],
])('text with too much markup is refused', async (text, where) => {
  const { diagnostics } = await one(text);
  expect(diagnostics).toMatchObject([{ code: 'limit-exceeded', message: expect.stringContaining(where) }]);
  expect((await one(`\`\`\`\n${text}\n\`\`\``)).found).toEqual([]);
});

test('a summary that only leads into a list takes its items, and the page does not repeat it', async () => {
  const { catalog } = await load({
    'atlas.yaml': 'markdown: {}',
    'patterns/a.md': '# A\n\nAgents lose track of:\n\n- **Open** tasks.\n- Blockers\n  - Old ones',
  });
  expect(catalog.patterns[0].summary).toBe('Agents lose track of: Open tasks; Blockers');
  expect(leadOf(catalog.patterns[0])).toBe('');
});

test('a review of entries without failure modes says that nothing was checked', async () => {
  const { catalog } = await load({ 'atlas.yaml': 'markdown: {}', 'patterns/a.md': '# A' });
  expect(reviewDesign(catalog, { ids: ['a'], job: 'refund orders' }).document()).toContain('Nothing was checked');
});
