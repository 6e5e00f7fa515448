import { escapeHtml, html, trusted, type Content, type Html } from './html.ts';

/** A piece of highlighted code. Plain text has no class. */
export type Token = [className: string, text: string];

/** Browsers break a line after any hyphen. Only this much of a flag is kept together, so that it fits a phone. */
const FLAG = /(?<![\w-])--?\w[\w-]{0,23}/g;

export const keepFlagsWhole = (escaped: string): Html =>
  trusted(escaped.replace(FLAG, '<span class="nowrap">$&</span>'));

export const inlineCode = (code: string): Html => html`<code>${keepFlagsWhole(escapeHtml(code))}</code>`;

const coloured = ([name, text]: Token): Content => (name ? html`<span class="${name}">${text}</span>` : text);

export const codeBlock = (code: string, tokens?: Token[]): Html =>
  html`<pre tabindex="0"><code>${tokens?.map(coloured) ?? code}</code></pre>`;
