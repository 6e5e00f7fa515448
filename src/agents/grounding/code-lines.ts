import { memoize } from '../../common/collections.ts';
import type { Span } from '../../common/diagnostics/source.ts';
import { codeOf, spanOf } from './code/parse.ts';
import { isCodePath, type CheckedFile } from './file.ts';

/** Strings, comments and here-documents, as most languages write them. */
const STRING_OR_COMMENT =
  /("""|'''|`)[^]*?(?:\1|$)|\/\*[^]*?(?:\*\/|$)|<<[<~-]?['"]?([A-Z_]+)\b[^]*?(?:\n\s*\2\b|$)|"(?:\\[^]|[^"\\])*"|'(?:\\.|[^'\\\n])*'|(?:\/\/|#).*/g;
const TEXT_NODE = /^(?:StringLiteral|TemplateElement|JSXText)$/;

const contains = ({ start, end }: Span, offset: number): boolean => start <= offset && offset < end;

/** The strings and comments that go on past the end of a line. */
const multilineText = memoize((file: CheckedFile): Span[] => {
  const code = codeOf(file);
  const spans = code
    ? [...code.comments, ...code.nodes.filter(({ type }) => TEXT_NODE.test(type)).map(spanOf)]
    : Array.from(file.text.matchAll(STRING_OR_COMMENT), ({ index, 0: text }) => ({
        start: index,
        end: index + text.length,
      }));
  return spans.filter(({ start, end }) => file.text.slice(start, end).includes('\n'));
});

/** Whether the line whose first word is at `offset` starts as code, and not inside a string, a comment or markup. */
export function startsAsCode(file: CheckedFile, offset: number): boolean {
  if (!isCodePath(file.file)) return false;
  if (file.language === 'component' && !codeOf(file)?.program.body.some((node) => contains(spanOf(node), offset)))
    return false;
  return !multilineText(file).some((span) => contains(span, offset));
}
