import type { Diagnostic } from '../../common/diagnostics/diagnostic.ts';
import { UserError } from '../../common/diagnostics/errors.ts';
import { findSyntaxError } from '../../common/diagnostics/json-syntax.ts';
import { diagnoseFile, SAVE_AS_UTF8, type Problem } from '../../common/diagnostics/source.ts';
import { LIMITS, megabytes } from '../../common/limits.ts';
import { count } from '../../common/text/phrases.ts';
import type { CreateReader, Run, RunEvent, TraceFormat } from './events.ts';
import { forEachJsonValue, type Chunks, type ScanSummary } from './json-values.ts';
import { hasBadCount } from './readers/usage.ts';
import { plainBytes } from './zstd.ts';

export interface TraceFile {
  /** The file's path, as messages show it. */
  file: string;
  chunks: Chunks;
  /** The session, for a trace that names none. By default it is the file's name. */
  session?: string;
}

/** The formats that a tool reads, and what it says of any other file. */
export interface Formats {
  readers: CreateReader[];
  unknown: Problem;
}

export interface TraceSummary {
  /** Absent if nothing was in a known format. */
  format?: TraceFormat;
  /** Where the last whole line ends. */
  wholeBytes: number;
  /** What a person should know about how the file was read. */
  diagnostic?: Diagnostic;
}

export type Listener = (run: Run, event: RunEvent, line: number | undefined) => void;

/** A file's name, without its folder and its endings. */
export const stemOf = (file: string): string => file.replace(/^.*[\\/]/s, '').replace(/\.\w+(?:\.zst)?$/, '');

type PlacedProblem = Problem & { line?: number; column?: number };

function problemOf(scan: ScanSummary, isKnown: boolean, unknown: Problem): PlacedProblem | undefined {
  if (scan.fault === 'too-large') {
    const message = `This file has a JSON value of more than ${megabytes(LIMITS.traceDocumentBytes)}, which is the limit.`;
    return { code: 'limit-exceeded', message, hint: 'Save it as JSON lines, with one run or one batch on each line.' };
  }
  if (scan.lines === 0) return { severity: 'warning', code: 'empty-file', message: 'This file is empty.', hint: '' };
  if (isKnown && scan.damagedLines === 0) return undefined;
  if (isKnown) {
    const message = `Skipped ${count(scan.damagedLines, 'damaged line')}, starting here: invalid JSON, or a token count that is not a number.`;
    const hint = 'If the agent is still writing this log, read it again later.';
    return { severity: 'warning', code: 'damaged-line', message, hint, line: scan.firstDamagedLine };
  }
  if (scan.fault === 'not-utf8')
    return { code: 'encoding', message: 'This file is not UTF-8 text.', hint: SAVE_AS_UTF8 };
  if (!scan.invalid) return unknown;
  const error = findSyntaxError(scan.invalid.text);
  if (error) return { ...error, code: 'invalid-json', line: scan.invalid.line + error.line - 1 };
  return {
    code: 'invalid-json',
    message: 'This file is not valid JSON. It may have been cut off.',
    hint: unknown.hint,
  };
}

/** Streams a file to `listen` as events. Its format is known by its content. */
export async function readTrace(trace: TraceFile, formats: Formats, listen: Listener): Promise<TraceSummary> {
  const { file, chunks, session = stemOf(file) } = trace;
  let line: number | undefined;
  let format: TraceFormat | undefined;
  const readers = formats.readers.map((create) => create((run, event) => listen(run, event, line), session));
  function readValue(value: unknown): boolean {
    const reader = readers.find(({ read }) => read(value));
    format ??= reader?.format;
    return reader !== undefined;
  }
  try {
    const scan = await forEachJsonValue(plainBytes(file, chunks), (value, number) => {
      if (hasBadCount(value)) return false;
      line = Array.isArray(value) ? undefined : number;
      // A log's lines may have been gathered into one array.
      if (!readValue(value) && Array.isArray(value)) value.forEach(readValue);
      return true;
    });
    line = undefined;
    for (const reader of readers) reader.end?.();
    const problem: PlacedProblem | undefined =
      problemOf(scan, format !== undefined, formats.unknown) ??
      readers.find((reader) => reader.format === format)?.skipped?.();
    const diagnostic = problem && {
      ...diagnoseFile(file, problem),
      line: problem.line ?? 1,
      column: problem.column ?? 1,
    };
    return { format, wholeBytes: scan.wholeBytes, diagnostic };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    const problem = { code: 'unreadable-file', message: error.message, hint: error.hint };
    return { format, wholeBytes: 0, diagnostic: diagnoseFile(file, problem) };
  }
}

/** A folder holds other files beside its traces, and those are skipped silently. */
export const isOtherFile = ({ diagnostic }: Pick<TraceSummary, 'diagnostic'>): boolean =>
  diagnostic?.code === 'unknown-log' || diagnostic?.code === 'empty-file';
