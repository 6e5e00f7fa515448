import { memoize } from '../../common/collections.ts';
import type { Span } from '../../common/diagnostics/source.ts';
import { codeOf } from './code/parse.ts';
import type { CheckedFile } from './file.ts';

const ANY_COMMENT =
  /"""[^]*?"""|'''[^]*?'''|(?<!\\)"(?:\\.|[^"\\\n])*"|(?<!\w)'[^'\n]*'|(?<comment>(?<!\S)(?:(?:#|\/\/|-- |; ).*|\/\*[^]*?(?:\*\/|$))|<!--[^]*?(?:-->|$))/g;
const MARKDOWN_CODE = /^[ \t]*(`{3,}|~{3,})[^]*?(?:^[ \t]*\1|(?![^]))|`[^`\n]+`/gm;

function outsideCode(markdown: string): Span[] {
  const spans: Span[] = [];
  let start = 0;
  for (const match of markdown.matchAll(MARKDOWN_CODE)) {
    spans.push({ start, end: match.index });
    start = match.index + match[0].length;
  }
  return [...spans, { start, end: markdown.length }];
}

/** A file's comments and docstrings, or in Markdown all but its code. */
const commentsOf = memoize((file: CheckedFile): Span[] => {
  if (file.language === 'markdown') return outsideCode(file.text);
  return (
    codeOf(file)?.comments ??
    [...file.text.matchAll(ANY_COMMENT)]
      .filter((match) => match.groups?.comment ?? /^(?:"{3}|'{3})/.test(match[0]))
      .map((match) => ({ start: match.index, end: match.index + match[0].length }))
  );
});

/** Doc comments and docstrings. A Python string is one only where it stands alone after a definition, or opens the file. */
export const documentationIn = memoize((file: CheckedFile): Span[] => {
  if (file.language === 'markdown' || file.language === 'text') return [];
  return commentsOf(file).filter(({ start }) => {
    const [before, opening] = [file.text.slice(Math.max(0, start - 200), start), file.text.slice(start, start + 3)];
    return /^\/[*/]{2}/.test(opening) || (/^["']{3}/.test(opening) && /(?:^\s*|:\s*\n\s*|#.*\n\s*)[ru]?$/.test(before));
  });
});

export interface CommentMatch {
  groups: Record<string, string | undefined>;
  span: Span;
}

/** The matches of a global pattern that start in a comment. */
export function matchInComments(file: CheckedFile, pattern: RegExp): CommentMatch[] {
  const matches: CommentMatch[] = [];
  let next = 0;
  for (const { index, groups = {}, 0: text } of file.text.matchAll(pattern)) {
    const comments = commentsOf(file);
    while ((comments[next]?.end ?? Infinity) <= index) next++;
    if ((comments[next]?.start ?? Infinity) <= index)
      matches.push({ groups, span: { start: index, end: index + text.length } });
  }
  return matches;
}
