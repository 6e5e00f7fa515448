import { accessSync, chmodSync, constants, readFileSync } from 'node:fs';
import { applyFixes } from '../../../common/diagnostics/diagnostic.ts';
import { UserError } from '../../../common/diagnostics/errors.ts';
import { writeAtomically } from '../../../common/node/atomic-write.ts';
import type { FoundViolation } from '../check-file.ts';
import { decodeLeniently, isPlainUtf8 } from './read-text.ts';

const BYTE_ORDER_MARK = '\uFEFF';

/** Applies the fixes that a file's breaches come with. All else in the file stays byte for byte. */
export async function fixFile(path: string, breaches: FoundViolation[]): Promise<void> {
  const findings = breaches.map(({ finding }) => finding);
  const edits = findings.flatMap(({ fix, span }) =>
    fix && span && 'text' in fix ? [{ ...span, text: fix.text }] : [],
  );
  if (edits.length > 0) {
    // An atomic write replaces the file, and so would get past its being read-only.
    accessSync(path, constants.W_OK);
    const bytes = readFileSync(path);
    if (!isPlainUtf8(bytes)) throw new UserError('the file is not UTF-8');
    const mark = bytes.toString().startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : '';
    writeAtomically(path, mark + applyFixes(decodeLeniently(bytes), edits).text);
  }
  for (const { fix } of findings) if (fix && 'mode' in fix) chmodSync(path, fix.mode);
}
