import { existsSync, realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import { sortDiagnostics, type Diagnostic } from '../../../common/diagnostics/diagnostic.ts';
import { diagnose } from '../../../common/diagnostics/document.ts';
import { UserError } from '../../../common/diagnostics/errors.ts';
import { displayPath } from '../../../common/node/files.ts';
import { packagePath } from '../../../common/node/package.ts';
import { CONTENT_KINDS, excludedFrom, type ContentKind } from '../sources.ts';
import { findContentFolder } from './find-folder.ts';
import { findMisplaced, listFiles } from './list-files.ts';
import { isFolder, readLayer, readSettings, type ReadLayer } from './read-layer.ts';

const LAYOUT_HINT =
  'A content folder holds patterns/, vocabularies/, instances/, reasoning-patterns/ or guides/. Name it with --content, or run "pattern-atlas init" to start one, or to publish the entries in this folder.';

export interface Content {
  /** The catalog that is extended comes first, and the folder that was named last. */
  layers: ReadLayer[];
  diagnostics: Diagnostic[];
}

/** The folder that was named; else the one at or above the working folder; else the catalog in the package. */
export function contentOrPackaged(named: string | undefined): string {
  return named ?? findContentFolder() ?? (existsSync('content') ? 'content' : packagePath('content'));
}

/** The folder that a layer extends, or the diagnostic that says why it cannot. */
function extendedFolder(layer: ReadLayer, layers: Content['layers']): string | Diagnostic | undefined {
  const { dir, settings, settingsDocument } = layer;
  if (!settings.extends || !settingsDocument) return undefined;
  const folder =
    settings.extends === 'pattern-atlas'
      ? packagePath('content')
      : resolve(dir, settings.extends.replaceAll('\\', '/'));
  if (!isFolder(folder) || isEmpty(folder)) {
    const message = `There is no content folder at ${displayPath(folder)}.`;
    const hint = 'Give its path from this folder, or "pattern-atlas" for the catalog in the package.';
    return diagnose(settingsDocument, ['extends'], { code: 'extends-not-found', message, hint });
  }
  if (layers.some((known) => realpathSync(known.dir) === realpathSync(folder))) {
    const circle = [...layers.map((known) => known.dir).reverse(), folder].map(displayPath).join(' → ');
    const message = `These catalogs extend each other in a cycle: ${circle}.`;
    return diagnose(settingsDocument, ['extends'], { code: 'extends-cycle', message, hint: 'Remove one "extends".' });
  }
  return folder;
}

function isEmpty(dir: string): boolean {
  const { settings } = readSettings(dir, []);
  return !settings.extends && CONTENT_KINDS.every((kind) => listFiles(dir, kind, settings).length === 0);
}

/** Reads a content folder, and those that it extends, as text. */
export function readContent(dir: string, kinds: ContentKind[] = CONTENT_KINDS): Content {
  if (!isFolder(dir)) throw new UserError(`There is no content folder at ${displayPath(dir)}.`, LAYOUT_HINT);
  const content: Content = { layers: [], diagnostics: [] };
  let next: string | Diagnostic | undefined = resolve(dir);
  while (typeof next === 'string') {
    // Guides can run code, so none is inherited but our own.
    const isTrusted = content.layers.length === 0 || next === packagePath('content');
    const layer = readLayer(
      next,
      kinds.filter((kind) => kind !== 'guides' || isTrusted),
      content.diagnostics,
    );
    content.layers.unshift(layer);
    next = extendedFolder(layer, content.layers);
  }
  if (next) content.diagnostics.push(next);
  for (const [at, layer] of content.layers.entries()) layer.excludedPacks = excludedFrom(content.layers, at, 'packs');

  const foundAny =
    content.diagnostics.length > 0 || content.layers.some((layer) => kinds.some((kind) => layer[kind].length > 0));
  if (!foundAny && isEmpty(dir)) {
    const [misplaced] = findMisplaced(dir, content.layers.at(-1)?.settings ?? {});
    const hint = misplaced ? `${misplaced.file}: ${misplaced.message}` : LAYOUT_HINT;
    throw new UserError(`${displayPath(dir)} holds no content.`, hint);
  }
  return { ...content, diagnostics: sortDiagnostics(content.diagnostics) };
}
