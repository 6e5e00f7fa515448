import type { Heading, Paragraph, Root, RootContent } from 'mdast';
import { sectionsOf, textOf } from '../../../common/markdown/tree.ts';
import { truncate } from '../../../common/text/phrases.ts';
import { linesOf, pairsOf } from './labelled-lines.ts';

const LONGEST_SUMMARY = 300;

/** Headings of the sections that say what a pattern is for. */
export const PURPOSE =
  /^(?:the )?(?:problem|context|intent|purpose|motivation|overview|summary|description|introduction|solution|when to use|use cases?)(?: it| statement)?:?$/i;

/** The first heading, unless it is that of a section, and the blocks around it. */
export function openingOf(tree: Root): { title?: Heading; blocks: RootContent[] } {
  const [before, first] = sectionsOf(tree);
  const isTitle = first?.heading && (first.heading.depth === 1 || !PURPOSE.test(first.title));
  const blocks = before?.blocks ?? [];
  return isTitle ? { title: first.heading, blocks: [...blocks, ...first.blocks] } : { blocks };
}

/** A paragraph's text without its labelled lines. Badges and a row of links have no words of their own. */
function proseOf(paragraph: Paragraph): string {
  const all = linesOf(paragraph);
  const isLabelled = all.map((line) => pairsOf(line).length > 0);
  const afterFacts = all.slice(isLabelled.lastIndexOf(true) + 1);
  const startsAnew = !/^[\p{Ll}\d(]/u.test(textOf(afterFacts[0] ?? []));
  const lines = isLabelled[0] ? (startsAnew ? afterFacts : []) : all;
  const ownWords = textOf(lines.flat().filter(({ type }) => type !== 'link'));
  const text = lines.map(textOf).join(' ').trim();
  return /\p{L}{2}/u.test(ownWords) && !/^(?:<|\{[{%]|:::|!!!|\[+_?toc)/i.test(text) ? text : '';
}

/** A last sentence that only leads into a list is dropped. If it is the only sentence, the list completes it. */
function withoutLeadIn(text: string, next: RootContent | undefined): string {
  if (!text.endsWith(':')) return text;
  const items = next?.type === 'list' ? next.children.map(({ children }) => textOf(children.slice(0, 1))) : [];
  return (
    /^.{30,}[.!?](?= )/.exec(text)?.[0] ??
    `${text} ${items.map((item) => item.replace(/[.,;:]$/, '')).join('; ')}`.trim()
  );
}

/** Cuts after a sentence where it can. */
function shorten(text: string): string {
  if (text.length <= LONGEST_SUMMARY) return text;
  return /^.{80,}(?:[.!?](?= )|。)/.exec(text.slice(0, LONGEST_SUMMARY))?.[0] ?? truncate(text, LONGEST_SUMMARY);
}

/** The first paragraph of prose. A quote counts, since it often holds a tagline, but a call-out does not. */
export function summaryOf({ children }: Root): string {
  for (const [at, block] of children.entries()) {
    const first = block.type === 'blockquote' ? block.children[0] : block;
    const prose = first?.type === 'paragraph' && proseOf(first);
    if (prose) return shorten(withoutLeadIn(prose, children[at + 1]));
  }
  return '';
}
