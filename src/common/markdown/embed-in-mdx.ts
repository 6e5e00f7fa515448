import type { Root } from 'mdast';
import { applyFixes } from '../diagnostics/diagnostic.ts';
import type { Html } from '../html/html.ts';
import { embedsOf, type EmbedOptions } from './embeds.ts';
import { normaliseSpaces } from './spaces.ts';
import { spanOf } from './tree.ts';

/** One line, so that it fits in a list or a quote, and without the bar that would end a table's cell. */
const toJsx = (markup: Html): string =>
  `<Fragment set:html={${JSON.stringify(String(markup)).replaceAll('|', '\\u007c')}} />`;

/** MDX source with our markup in place of its diagrams, code blocks, images and call-out markers. */
export async function embedInMdx(text: string, tree: Root, options: EmbedOptions): Promise<string> {
  const embeds = await embedsOf(tree, options);
  const replacements = Array.from(embeds, ([node, markup]) => ({ ...spanOf(node), text: toJsx(markup) }));
  return applyFixes(normaliseSpaces(text), replacements).text;
}
