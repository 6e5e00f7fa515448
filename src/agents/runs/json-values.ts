import { LIMITS } from '../../common/limits.ts';
import { forEachLine } from '../stores/lines.ts';
import { tryJson } from './readers/fields.ts';

export type Chunks = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

export interface ScanSummary {
  /** Lines that are not blank. */
  lines: number;
  damagedLines: number;
  firstDamagedLine?: number;
  /** Where the last whole line ends. */
  wholeBytes: number;
  /** Why the file could not be read, if that is known. */
  fault?: 'not-utf8' | 'invalid-json' | 'too-large';
  /** The value that gave the fault `invalid-json`, and the line that it starts on. */
  invalid?: { text: string; line: number };
}

const utf8 = new TextDecoder();

const opensDocument = (line: string): boolean => '[{'.includes(line.charAt(0)) && '[{,'.includes(line.slice(-1));

/**
 * Visits the JSON values of a file: one on each line, or documents of many lines. Only a document is held in memory.
 * `visit` returns false for a value that is damaged.
 */
export async function forEachJsonValue(
  chunks: Chunks,
  visit: (value: unknown, line: number) => boolean,
): Promise<ScanSummary> {
  const summary: ScanSummary = { lines: 0, damagedLines: 0, wholeBytes: 0 };
  let hasDocuments = false;
  let document: { lines: string[]; line: number; offset: number } | undefined;

  function take(text: string, line: number): void {
    // A failed parse is slow, and a large file of another kind would fail on every line.
    const looksLikeJson = /^(?:\{\s*["}]|\[\s*[[{\]])/.test(text);
    const value = looksLikeJson && '}]'.includes(text.slice(-1)) ? tryJson(text) : undefined;
    if (value !== undefined && visit(value, line)) return;
    summary.damagedLines++;
    summary.firstDamagedLine ??= line;
    if (text.includes('\0')) summary.fault ??= 'not-utf8';
    else if (looksLikeJson && !summary.fault) {
      summary.fault = 'invalid-json';
      summary.invalid = { text, line };
    }
  }

  function endDocument(): void {
    if (document) take(document.lines.join('\n').trim(), document.line);
    document = undefined;
  }

  await forEachLine(chunks, ({ bytes, number, offset, ended }) => {
    if (ended) summary.wholeBytes = offset + bytes.length + 1;
    if (offset + bytes.length - (document?.offset ?? offset) > LIMITS.traceDocumentBytes) summary.fault = 'too-large';
    if (summary.fault === 'too-large') return;
    const line = utf8.decode(bytes);
    const text = line.trim();
    // A blank line is kept only so that an error's line number is right.
    if (!text) return void document?.lines.push(`${document.lines.pop()}\n`);
    if (summary.lines++ === 0) hasDocuments = opensDocument(text);
    if (!hasDocuments) return take(text, number);
    document ??= { lines: [], line: number, offset };
    document.lines.push(line);
    // As `jq` prints a log: one indented document after another.
    if (/^[\]}]\s*$/.test(line) && /^\s/.test(document.lines[1] ?? '')) endDocument();
  });
  if (summary.fault !== 'too-large') endDocument();
  return summary;
}
