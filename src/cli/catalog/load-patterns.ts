import type { Atlas } from '../../api/content/atlas.ts';
import { loadCatalog } from '../../api/load.ts';
import { contentOrPackaged } from '../../catalog/content/node/read-content.ts';
import { filesWithErrors } from '../../common/diagnostics/diagnostic.ts';
import { UserError } from '../../common/diagnostics/errors.ts';
import { reportSkippedFiles } from './skipped.ts';

/** The patterns that have no mistake. Files that have one are named on standard error. */
export async function loadPatterns(content: string | undefined, { packs = false } = {}): Promise<Atlas> {
  const { catalog, diagnostics } = await loadCatalog(contentOrPackaged(content), { packs, diagrams: false });
  const faulty = filesWithErrors(diagnostics);
  reportSkippedFiles(faulty);
  if (catalog.patterns.length === 0)
    throw new UserError(
      'The catalog has no valid patterns.',
      faulty.length > 0 ? 'Fix the skipped files first.' : 'Name another folder with --content.',
      faulty.length > 0 ? 1 : 2,
    );
  return catalog;
}
