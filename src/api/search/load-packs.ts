import { resolve } from 'node:path';
import type { Entry } from '../../catalog/content/entry.ts';
import type { Content } from '../../catalog/content/node/read-content.ts';
import { isError, sortDiagnostics, type Diagnostic } from '../../common/diagnostics/diagnostic.ts';
import { DiagnosticsError, UserError } from '../../common/diagnostics/errors.ts';
import { trainMatcher, type MatcherModel } from '../../reasoning/matcher/model.ts';
import { checkPacks } from '../../reasoning/packs/check-packs.ts';
import type { Pack } from '../../reasoning/packs/pack.ts';
import { dropExcludedLinks } from '../links/excluded-links.ts';
import { borrowedExamples } from './borrowed-examples.ts';
import { excludesEntries, readPackSources } from './pack-sources.ts';

export interface LoadedMatcher {
  packs: Pack[];
  errors: Diagnostic[];
  model: MatcherModel;
}

/** Few catalogs exclude entries, so the code that reads entries is loaded only for them. */
async function entriesOf(layers: Content['layers']): Promise<Entry[]> {
  const { assembleCatalog } = await import('../../catalog/content/assemble.ts');
  const { readMarkdown } = await import('../../catalog/content/node/read-markdown.ts');
  return assembleCatalog(layers, (await readMarkdown(layers)).markdown).entries;
}

/** The valid packs of a content folder, and the errors for which others were left out. There is at least one pack. */
export async function loadPacks(dir: string, content = readPackSources(dir)): Promise<Omit<LoadedMatcher, 'model'>> {
  const { packs, diagnostics } = checkPacks(content.layers);
  const errors = sortDiagnostics([...content.diagnostics, ...diagnostics].filter(isError));
  if (excludesEntries(content.layers)) dropExcludedLinks(packs, await entriesOf(content.layers));
  if (packs.length > 0) return { packs, errors };
  if (errors.length > 0)
    throw new DiagnosticsError('None of the reasoning packs is valid.', errors, 'Fix the errors above.', 1);
  const hint = 'Put them in its reasoning-patterns/ folder, or name another content folder with --content.';
  throw new UserError(`The catalog in ${resolve(dir)} has no reasoning packs.`, hint);
}

export const matcherModel = (packs: readonly Pack[]): MatcherModel => trainMatcher(packs, borrowedExamples(packs));

/** The slow part of `match`, whose result is cached. */
export async function loadMatcher(dir: string, content?: Content): Promise<LoadedMatcher> {
  const { packs, errors } = await loadPacks(dir, content);
  return { packs, errors, model: matcherModel(packs) };
}
