import { readContent, type Content } from '../../catalog/content/node/read-content.ts';
import type { Layer } from '../../catalog/content/sources.ts';

export const excludesEntries = (layers: Layer[]): boolean =>
  layers.some(({ settings: { exclude } }) => exclude?.entries?.length || exclude?.families?.length);

/** The packs and, only where some are excluded, the entries: a pack's links to those are dropped. */
export function readPackSources(dir: string): Content {
  const content = readContent(dir, ['packs']);
  if (!excludesEntries(content.layers)) return content;
  // An entry that cannot be read is no error of the packs.
  return { ...content, layers: readContent(dir, ['packs', 'patterns', 'vocabularies']).layers };
}
