import { lineAt, type Span } from '../../common/diagnostics/source.ts';
import { mergeSpans } from '../../common/text/spans.ts';
import { startsAsCode } from './code-lines.ts';
import type { CheckedFile } from './file.ts';
import { findSensitive } from './secrets/find.ts';
import { sensitiveIn } from './secrets/in-file.ts';
import { redactLine } from './secrets/redact.ts';
import { MASK, maskSpans } from './secrets/secret.ts';
import { looksRandom } from './secrets/values.ts';

const EXCERPT_LENGTH = 160;
const CONTEXT_BEFORE = 60;
const MIN_RANDOM_LENGTH = 16;

/** The only way by which a file's text gets into a report. */
export interface Masker {
  /** Prose, such as a waiver's reason. */
  part(span: Span): string;
  /** The line that holds a span, or a part of it if it is long. The words of `publicText` are safe to show. */
  excerpt(span: Span, publicText: string): string;
  /** For a message, which may quote the file. */
  message(text: string): string;
}

/** `known` are secrets that rules found, beyond those that the scanners know. */
export function maskerFor(file: CheckedFile, known: Span[]): Masker {
  let secrets: Span[] | undefined;
  const masked = (span: Span): string =>
    maskSpans(file.text, (secrets ??= mergeSpans([...known, ...sensitiveIn(file)])), span);
  const messages = new Map<string, string>();
  return {
    part: (span) => masked(span).replace(/\S+/g, (word) => (looksRandom(word, MIN_RANDOM_LENGTH) ? MASK : word)),
    excerpt(span, publicText) {
      const line = lineAt(file, span.start);
      const [first, last] = [line.start + Math.max(0, line.text.search(/\S/)), line.start + line.text.length];
      const start = last - first > EXCERPT_LENGTH ? Math.max(first, span.start - CONTEXT_BEFORE) : first;
      const end = Math.min(last, start + EXCERPT_LENGTH);
      const text = `${start > first ? '… ' : ''}${masked({ start, end })}`;
      // Where the start of the line is cut off, nothing says what is inside quotes.
      const isCode = start === first && startsAsCode(file, first);
      return redactLine(text, { isCode, publicText }) + (end < last ? ' …' : '');
    },
    message(text) {
      if (!messages.has(text))
        messages.set(text, maskSpans(text, findSensitive(text, 'message', file.libraries.secretScanners)));
      return messages.get(text) ?? '';
    },
  };
}
