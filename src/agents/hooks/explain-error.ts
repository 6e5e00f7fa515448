import { DiagnosticsError, UserError } from '../../common/diagnostics/errors.ts';

const MAX_DIAGNOSTICS = 3;

/** An error in a few lines of plain text, for where there is no terminal. */
export function explainError(error: unknown): string {
  if (!(error instanceof UserError)) return error instanceof Error ? error.message : String(error);
  const diagnostics = error instanceof DiagnosticsError ? error.diagnostics.slice(0, MAX_DIAGNOSTICS) : [];
  const lines = diagnostics.map(({ file, line, message, hint }) => `${file}:${line}: ${message} ${hint}`);
  return [error.message, ...lines, error.hint].filter(Boolean).join('\n');
}
