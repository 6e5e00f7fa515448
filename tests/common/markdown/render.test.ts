import { expect, test } from 'vitest';
import { highlight } from '../../../src/catalog/samples/node/highlight.ts';
import { renderMermaid } from '../../../src/common/markdown/node/mermaid.ts';
import { parseMarkdown } from '../../../src/common/markdown/parse.ts';
import { renderMarkdown } from '../../../src/common/markdown/render.ts';

async function render(text) {
  const { markup } = await renderMarkdown(parseMarkdown(text).tree, {
    drawDiagram: renderMermaid,
    highlight,
    imageAddress: (written) => (written === 'a.png' ? '/page/a.png' : undefined),
    resolveLink: (address) => (address === 'b.md' ? '/b/' : undefined),
    reservedIds: ['search'],
  });
  return markup.replaceAll('\n', '');
}

const TIP = '<blockquote><p class="callout-title" data-kind="tip">Tip</p>';

test.each([
  ['> [!TIP]\n> Be *brief*.', `${TIP}<p>Be <em>brief</em>.</p></blockquote>`],
  ['> [!tip]  \r\n> **Be** brief.', `${TIP}<p><strong>Be</strong> brief.</p></blockquote>`],
  ['> [!TIP]\n>\n> - One', `${TIP}<ul><li>One</li></ul></blockquote>`],
  ['> [!TIP] on the same line', '<p>[!TIP] on the same line</p>'],
  ['> \\[!TIP]\n> Escaped', '<p>[!TIP]Escaped</p>'],
  ['- [x] Sent', '<input type="checkbox" checked disabled aria-label="Done"> Sent'],
  ['- [ ] One\n\n- [ ] Two', '<p><input type="checkbox" disabled aria-label="Not done"> Two'],
  [
    'A claim.[^why]\n\n[^why]: Its source.',
    '<li id="user-content-fn-why"><p>Its source. <a href="#user-content-fnref-why"',
  ],
  [
    'Use `a-b --no-color -x <y>`',
    '<code>a-b <span class="nowrap">--no-color</span> <span class="nowrap">-x</span> &lt;y',
  ],
  [`\`--${'a'.repeat(30)}\``, `<span class="nowrap">--${'a'.repeat(24)}</span>aaaaaa</code>`],
  ['~~~Py\nreturn "<b>"\n~~~', '<span class="k">return </span><span class="s">&quot;&lt;b&gt;&quot;</span>'],
  ['~~~yaml\nrisk: low\n~~~', '<code><span class="f">risk</span>: low</code>'],
  ['~~~constructor\nreturn "<b>"\n~~~', '<code>return &quot;&lt;b&gt;&quot;</code>'],
  ['~~old~~ www.example.org', '<del>old</del> <a href="http://www.example.org">'],
  ['[next][n] ![plan][p]\n\n[n]: b.md\n[p]: a.png', '<a href="/b/">next</a> <img src="/page/a.png" alt="plan"'],
  ['[gone](c.md) [run](javascript:run()) ![lost](c.png)', '<p>gone run Image: lost</p>'],
  ['[![CI](https://example.org/ci.svg)](https://example.org/)', '<a href="https://example.org/">Image: CI</a>'],
  ['<div onclick="run()">\n*still* Markdown\n</div>', '<p>&#x3C;div onclick="run()"><em>still</em>'],
  ['# Café\n\n[up](#caf%C3%A9)', '<h2 id="café">Café</h2><p><a href="#caf%C3%A9">up</a>'],
  ['## Search\n\n[up](#search)', '<h2 id="section.search">Search</h2><p><a href="#section.search">up</a>'],
  ['1. Step\n\n   ~~~Mermaid title="x"\n   graph TD; A-->B\n   ~~~', '<svg aria-label="Diagram 1"'],
  [
    '```mermaid\nflowchart LR\n  A[<b>\n```',
    'here is its source.</p> <pre tabindex="0"><code>flowchart LR  A[&lt;b&gt;',
  ],
])('%j gives %s', async (text, markup) => {
  expect(await render(text)).toContain(markup);
});

test.each([100, 3000])('quotes nested %i deep are refused', (depth) => {
  expect(parseMarkdown(`${'>'.repeat(depth)} deep`)).toMatchObject({ problem: { code: 'limit-exceeded' } });
});
