import { splitCodeSpans } from '../markdown/escape.ts';
import { inlineCode } from './code.ts';
import { html, type Content } from './html.ts';

/** An author's text, with its `code spans` set as code. */
export function prose(text: string): Content {
  return text.includes('`') ? splitCodeSpans(text).map((part, index) => (index % 2 ? inlineCode(part) : part)) : text;
}

export function paragraph(text: string | undefined): Content {
  return text && html`<p>${prose(text)}</p>`;
}

export function bullets(items: readonly Content[]): Content {
  return (
    items.length > 0 &&
    html`<ul>
      ${items.map((item) => html`<li>${typeof item === 'string' ? prose(item) : item}</li>`)}
    </ul>`
  );
}

/** A list that shows its first items, and the rest on request. A single item more is not worth a click. */
export function foldedBullets(items: readonly Content[], shown: number): Content {
  if (items.length <= shown + 1) return bullets(items);
  const rest = items.slice(shown);
  return html`${bullets(items.slice(0, shown))}
    <details class="more">
      <summary>${rest.length} more</summary>
      ${bullets(rest)}
    </details>`;
}

export function separated(items: readonly Content[], separator = ', '): Content {
  return items.map((item, index) => [index > 0 && separator, item]);
}

/** Labelled rows. A row with nothing in it is left out. */
export function rows(pairs: readonly (readonly [label: Content, value: Content])[]): Content {
  const filled = pairs.filter(([, value]) => [value].flat().some(Boolean));
  return (
    filled.length > 0 &&
    html`<dl class="rows">
      ${filled.map(
        ([label, value]) =>
          html`<div>
            <dt>${label}</dt>
            <dd>${value}</dd>
          </div>`,
      )}
    </dl>`
  );
}
