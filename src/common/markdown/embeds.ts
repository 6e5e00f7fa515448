import type { Image, Nodes, Root } from 'mdast';
import { codeBlock, type Token } from '../html/code.ts';
import { html, type Html } from '../html/html.ts';
import { capitalise } from '../text/phrases.ts';
import { isWebAddress } from '../urls.ts';
import { diagramView, type DrawDiagram } from './diagram.ts';
import { diagramsOf, nodesOf } from './tree.ts';

export interface EmbedOptions {
  drawDiagram: DrawDiagram;
  highlight: (block: { code: string; language: string }) => Promise<Token[]>;
  /** Where an image is on the site, or undefined if it was not published. */
  imageAddress(written: string): string | undefined;
}

/** An image on another host becomes a link, since pages load nothing from there. A missing one leaves its text. */
function imageView({ url, alt, title }: Image, address: string | undefined, isInLink: boolean): Html {
  if (address) return html`<img src="${address}" alt="${alt}" ${title && html`title="${title}"`} />`;
  const text = `Image: ${alt || url}`;
  return isWebAddress(url) && !isInLink ? html`<a href="${url}">${text}</a>` : html`${text}`;
}

/** The markup for a tree's diagrams, code blocks, images and call-out titles, which is the same in Markdown and in MDX. */
export async function embedsOf(tree: Root, options: EmbedOptions): Promise<Map<Nodes, Html>> {
  const embeds = new Map<Nodes, Html>();
  for (const [index, node] of diagramsOf(tree).entries()) {
    // No heading's id has a dot in it.
    const place = { id: `diagram.${index + 1}`, label: `Diagram ${index + 1}` };
    embeds.set(node, diagramView(node.value, await options.drawDiagram(node.value), place));
  }
  for (const node of nodesOf(tree, 'code').filter((node) => !embeds.has(node))) {
    const [code, language] = [node.value, node.lang?.toLowerCase()];
    embeds.set(node, codeBlock(code, language ? await options.highlight({ code, language }) : undefined));
  }
  const linked = new Set(nodesOf(nodesOf(tree, 'link'), 'image'));
  for (const node of nodesOf(tree, 'image'))
    embeds.set(node, imageView(node, options.imageAddress(node.url), linked.has(node)));
  for (const node of nodesOf(tree, 'calloutTitle'))
    embeds.set(node, html`<p class="callout-title" data-kind="${node.kind}">${capitalise(node.kind)}</p>`);
  return embeds;
}
