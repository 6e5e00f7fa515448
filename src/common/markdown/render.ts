import GithubSlugger from 'github-slugger';
import type { Element, ElementContent } from 'hast';
import { toHtml } from 'hast-util-to-html';
import type { Heading, InlineCode, Link, ListItem, Nodes, Root, Table } from 'mdast';
import { defaultHandlers, toHast, type Handlers, type Raw } from 'mdast-util-to-hast';
import { inlineCode } from '../html/code.ts';
import type { Html } from '../html/html.ts';
import { isWebAddress } from '../urls.ts';
import { embedsOf, type EmbedOptions } from './embeds.ts';
import { nodesOf, textOf } from './tree.ts';

export interface RenderOptions extends EmbedOptions {
  /** Gives the address of a link into the site, or undefined if no such page exists. */
  resolveLink(address: string): string | undefined;
  /** The ids that the page around the text has. */
  reservedIds: readonly string[];
}

export interface RenderedMarkdown {
  markup: string;
  /** For a table of contents. */
  headings: { id: string; title: string }[];
}

const raw = (markup: Html | undefined): Raw => ({ type: 'raw', value: String(markup ?? '') });

/** Each heading's anchor on GitHub, and its id here, which differs only where the page has taken that one. */
function anchorsOf(tree: Root, reserved: readonly string[]): Map<Heading, { anchor: string; id: string }> {
  const slugger = new GithubSlugger();
  return new Map(
    nodesOf(tree, 'heading').map((heading) => {
      const anchor = slugger.slug(textOf(heading));
      const isFree = anchor && anchor !== 'footnote-label' && !reserved.includes(anchor);
      return [heading, { anchor, id: isFree ? anchor : `section.${anchor}` }];
    }),
  );
}

function labelTaskBox(item: Element, isDone: boolean): void {
  const [first] = item.children.filter((child) => child.type === 'element');
  if (first?.tagName === 'input') first.properties.ariaLabel = isDone ? 'Done' : 'Not done';
  else if (first) labelTaskBox(first, isDone);
}

/** Renders a tree as GitHub would. A link that would lead nowhere becomes plain text. */
export async function renderMarkdown(tree: Root, options: RenderOptions): Promise<RenderedMarkdown> {
  const embeds = await embedsOf(tree, options);
  const anchors = anchorsOf(tree, options.reservedIds);
  const fragments = new Map(
    [...anchors.values()].flatMap(({ anchor, id }) =>
      [anchor, encodeURI(anchor)].map((name) => [`#${name}`, `#${id}`]),
    ),
  );
  const resolve = (url: string): string | undefined =>
    isWebAddress(url) || url.startsWith('mailto:') ? url : (fragments.get(url) ?? options.resolveLink(url));

  const handlers: Handlers = {
    image: (_, node: Nodes) => raw(embeds.get(node)),
    calloutTitle: (_, node: Nodes) => raw(embeds.get(node)),
    code: (_, node: Nodes) => raw(embeds.get(node)),
    inlineCode: (_, node: InlineCode) => raw(inlineCode(node.value)),
    heading: (state, node: Heading) => ({
      // The page's title is its only top-level heading.
      ...defaultHandlers.heading(state, node.depth === 1 ? { ...node, depth: 2 } : node),
      properties: { id: anchors.get(node)?.id },
    }),
    link(state, node: Link): ElementContent | ElementContent[] {
      const url = resolve(node.url);
      return url ? defaultHandlers.link(state, { ...node, url }) : state.all(node);
    },
    listItem(state, node: ListItem, parent) {
      const item = defaultHandlers.listItem(state, node, parent);
      if (typeof node.checked === 'boolean') labelTaskBox(item, node.checked);
      return item;
    },
    table: (state, node: Table) => ({ ...defaultHandlers.table(state, node), properties: { tabIndex: 0 } }),
  };
  return {
    // Only the handlers above make raw nodes: the tree's own would be dropped.
    markup: toHtml(toHast(tree, { handlers }), { allowDangerousHtml: true }),
    headings: [...anchors].flatMap(([node, { id }]) => (node.depth <= 2 ? { id, title: textOf(node) } : [])),
  };
}
