import type { Token } from '../../common/html/code.ts';
import { html, type Content, type Html } from '../../common/html/html.ts';
import { severityLabel } from '../../common/html/meter.ts';
import { bullets, foldedBullets, paragraph, prose, rows } from '../../common/html/text.ts';
import { diagramView, type Diagram } from '../../common/markdown/diagram.ts';
import { isSitePath, isWebAddress, type Href } from '../../common/urls.ts';
import type { Block, Failure, Inline } from '../outline/blocks.ts';
import type { Sample } from '../samples/sample.ts';
import { runView, samplesView } from './sample.ts';

const SHOWN_ITEMS = 6;

/** Diagrams and code are rendered before the views. Without them, as in the form's preview, the source is shown. */
export interface BlockOptions {
  href: Href;
  diagram?: Diagram;
  highlighted?: Map<Sample, Token[]>;
}

function inline(content: Inline, href: Href): Content {
  if (!content) return false;
  if (typeof content === 'string') return prose(content);
  if (Array.isArray(content)) return content.map((part) => inline(part, href));
  if ('strong' in content) return html`<strong>${inline(content.strong, href)}</strong>`;
  const { title, address = '' } = content;
  if (isSitePath(address)) return html`<a href="${href(address)}">${title}</a>`;
  return isWebAddress(address) ? html`<a href="${address}" rel="noreferrer">${title}</a>` : title;
}

function failureRow({ mode, impact, severity, detectability, mitigations, problem }: Failure, href: Href): Html {
  return html`<tr>
    <td>
      <strong>${prose(mode)}</strong>${paragraph(impact)}
      <p class="note" data-pagefind-ignore>
        ${severityLabel(severity)} ${detectability && html`<span>Detectability: ${detectability}</span>`}
        ${problem && html`<span>Diagnose: ${inline(problem, href)}</span>`}
      </p>
    </td>
    <td>${bullets(mitigations) || html`<p class="note">None given.</p>`}</td>
  </tr>`;
}

function failureTable(failures: Failure[], href: Href): Html {
  return html`<table class="failures">
    <thead data-pagefind-ignore>
      <tr>
        <th scope="col">What goes wrong, worst first</th>
        <th scope="col">Mitigations</th>
      </tr>
    </thead>
    <tbody>
      ${failures.map((failure) => failureRow(failure, href))}
    </tbody>
  </table>`;
}

export function blocksView(blocks: Block[], options: BlockOptions): Content {
  const { href, diagram, highlighted } = options;
  const text = (content: Inline): Html => html`${inline(content, href)}`;
  return blocks.map((block): Content => {
    switch (block.kind) {
      case 'paragraph':
        return block.isNote ? html`<p class="note">${text(block.text)}</p>` : html`<p>${text(block.text)}</p>`;
      case 'list':
        return foldedBullets(block.items.map(text), SHOWN_ITEMS);
      case 'steps':
        return html`<ol class="steps">
          ${block.items.map((item) => html`<li>${text(item)}</li>`)}
        </ol>`;
      case 'rows':
        return rows(block.rows.map((row) => [text(row.label), blocksView(row.blocks, options)]));
      case 'failures':
        return failureTable(block.failures, href);
      case 'diagram':
        return diagramView(block.source, diagram, { id: 'diagram', label: 'Diagram of how it works' });
      case 'samples':
        return samplesView(block.id, block.samples, highlighted);
      case 'run':
        return runView(block.steps);
    }
  });
}
