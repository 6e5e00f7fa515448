import { isError, type Diagnostic } from '../../common/diagnostics/diagnostic.ts';
import { diagnoseFile } from '../../common/diagnostics/source.ts';
import { checkHazards } from '../review/check-hazards.ts';
import { attachSamples } from '../samples/attach-samples.ts';
import { checkEntries } from './checks/index.ts';
import { checkFieldSettings } from './checks/settings.ts';
import { declaredFields } from './declared-fields.ts';
import type { Entry } from './entry.ts';
import { excludedIds, markExcluded } from './exclusions.ts';
import { readGuide } from './guide.ts';
import { readInstance } from './instance.ts';
import { linkPatterns, refTo } from './link.ts';
import type { Catalog } from './model.ts';
import { originsOf } from './origin.ts';
import { readEntries } from './read-entries.ts';
import { extendRelationships } from './relationships.ts';
import type { ContentSource, Layer, MarkdownFile, MarkdownFiles } from './sources.ts';
import { toPatterns } from './to-patterns.ts';
import { mergeVocabularies, type Vocabularies } from './vocabularies.ts';
import { readVocabularyFile, RELATIONSHIPS } from './vocabulary-file.ts';

const DEFAULTS = { title: 'Pattern Atlas', description: 'A catalog of agentic workflow patterns.' };

export interface Assembled {
  /** Holds only what has no error. */
  catalog: Omit<Catalog, 'redirects'>;
  entries: Entry[];
  vocabularies: Vocabularies;
  diagnostics: Diagnostic[];
}

const hasNoError = ({ diagnostics }: { diagnostics: Diagnostic[] }): boolean => !diagnostics.some(isError);

/** Reads the files of one kind. A later layer replaces a page; within one layer, two files cannot share an address. */
function readPages<T extends { diagnostics: Diagnostic[] }>(
  layers: MarkdownFile[][],
  read: (source: MarkdownFile) => T,
  idOf: (page: T) => string,
): T[] {
  const pages = new Map<string, T>();
  for (const sources of layers) {
    const owners = new Map<string, string>();
    for (const source of sources) {
      const page = read(source);
      const owner = owners.get(idOf(page));
      const message = `This file would have the same address as ${owner}.`;
      if (owner)
        page.diagnostics.push(
          diagnoseFile(source.file, { code: 'duplicate-slug', message, hint: 'Rename one of them.' }),
        );
      else owners.set(idOf(page), source.file);
      pages.set(owner ? source.file : idOf(page), page);
    }
  }
  return [...pages.values()];
}

/** Parses, validates, normalises and links everything but the packs. */
export function assembleCatalog(layers: Layer[], markdown: MarkdownFiles): Assembled {
  const vocabularyFiles = layers.flatMap((layer, index) =>
    layer.vocabularies.map((source) => readVocabularyFile(source, index)),
  );
  const vocabularies = mergeVocabularies(vocabularyFiles);
  const relationships = extendRelationships(
    vocabularyFiles.flatMap(({ name, data }) => (name === RELATIONSHIPS && data ? data.terms : [])),
  );

  const fields = declaredFields(layers);
  const entries = readEntries(layers, markdown, fields);
  markExcluded(entries, layers, vocabularies.facets.family);
  checkEntries(entries, vocabularies, relationships, fields);
  for (const file of vocabularyFiles) file.diagnostics.push(...checkHazards(file, entries));
  attachSamples(entries, layers);
  const parsed = (sources: ContentSource[]): MarkdownFile[] => sources.flatMap(({ file }) => markdown.get(file) ?? []);
  const instances = readPages(
    layers.map((layer) => parsed(layer.instances)),
    (source) => readInstance(source, entries),
    ({ instance }) => instance.id,
  );
  const guides = readPages(
    layers.map((layer) => parsed(layer.guides)),
    (source) => readGuide(source, entries),
    ({ guide }) => guide.id,
  );

  const origins = originsOf(layers);
  const patterns = toPatterns(entries, vocabularies, origins, fields);
  const patternsById = new Map(patterns.map((pattern) => [pattern.id, pattern]));
  linkPatterns(patternsById, relationships);

  const excluded = excludedIds(entries);
  const isInherited = (file: string): boolean => markdown.get(file)?.layer !== layers.length - 1;

  const { title = DEFAULTS.title, description = DEFAULTS.description } = layers.at(-1)?.settings ?? {};
  const catalog = {
    title,
    description,
    repository: origins.at(-1)?.repository,
    origins,
    patterns,
    patternsById,
    vocabularies: vocabularies.all.filter(({ terms }) => terms.length > 0),
    facets: vocabularies.facets,
    fields,
    relationships,
    instances: instances.filter(hasNoError).flatMap(({ instance, patternIds }) => {
      const patterns = patternIds.filter((id) => !excluded.has(id)).map((id) => refTo(id, patternsById));
      // An inherited instance is left out once all of its patterns are excluded.
      const isOrphan = patternIds.length > 0 && patterns.length === 0 && isInherited(instance.file);
      return isOrphan ? [] : { ...instance, patterns };
    }),
    guides: guides
      .filter(hasNoError)
      .map(({ guide }) => guide)
      .sort((a, b) => a.order - b.order || 0),
  };
  const files = [vocabularyFiles, entries.filter(({ isExcluded }) => !isExcluded), instances, guides].flat();
  const diagnostics = [
    ...files.flatMap((file) => file.diagnostics),
    ...layers.flatMap((layer) => checkFieldSettings(layer, fields)),
  ];
  return { catalog, entries, vocabularies, diagnostics };
}
