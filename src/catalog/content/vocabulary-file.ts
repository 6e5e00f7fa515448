import { isError, type Diagnostic } from '../../common/diagnostics/diagnostic.ts';
import { diagnose, type Document } from '../../common/diagnostics/document.ts';
import { checkSchema } from '../../common/diagnostics/schema.ts';
import { textsAt } from '../../common/diagnostics/texts-at.ts';
import { parseYaml } from '../../common/diagnostics/yaml.ts';
import { didYouMean } from '../../common/text/nearest.ts';
import { joinWith, quote } from '../../common/text/phrases.ts';
import { slugify } from '../../common/text/slug.ts';
import { validate } from '../generated/validators/vocabulary.js';
import type { VocabularyData } from '../generated/vocabulary.ts';
import { stemOf } from './entry.ts';
import { FACETS, type FacetId } from './facets.ts';
import type { ContentSource } from './sources.ts';

export const RELATIONSHIPS = 'relationships';

export interface VocabularyFile {
  name: string;
  facets: FacetId[];
  layer: number;
  /** Set if the file has no error. */
  data?: VocabularyData;
  document?: Document;
  diagnostics: Diagnostic[];
}

const bare = (field: string): string => field.replaceAll('[]', '');

/** A list's name alone stands for the terms in it, as `capability_requirements` does. */
function facetOfField(field: string): FacetId | undefined {
  return FACETS.find(({ fields }) => fields.some((known) => [bare(known), known.split('[]')[0]].includes(bare(field))))
    ?.id;
}

function facetsOf(name: string, fields: string[]): FacetId[] {
  const named = FACETS.filter(({ id, vocabulary }) => [id, vocabulary, `pattern-${vocabulary}`].includes(name));
  const controlled = FACETS.filter(({ id }) => fields.some((field) => facetOfField(field) === id));
  return (controlled.length > 0 ? controlled : named).map(({ id }) => id);
}

function checkFields(document: Document, { vocabulary, source_fields }: VocabularyData): Diagnostic[] {
  if (vocabulary === RELATIONSHIPS) return [];
  const known = FACETS.map(({ fields }) => bare(fields[0]));
  return source_fields.flatMap((field, index) => {
    if (facetOfField(field)) return [];
    const message = `${quote(field)} is not a field that takes terms. ${didYouMean(bare(field), known) ?? ''}`.trim();
    const hint = `Those are ${joinWith('and', known)}.`;
    return diagnose(document, ['source_fields', index], { severity: 'warning', code: 'unknown-field', message, hint });
  });
}

/** Every id, label and alias must lead to one term. */
function checkNames(document: Document, { terms }: VocabularyData): Diagnostic[] {
  const owners = new Map<string, number>();
  const reported = new Set<number>();
  return ['terms[].id', 'terms[].label', 'terms[].aliases[]']
    .flatMap((field) => textsAt(document.value, field))
    .flatMap(({ path, text }) => {
      const index = Number(path[1]);
      const owner = owners.get(slugify(text)) ?? index;
      owners.set(slugify(text), owner);
      if (owner === index || reported.has(index)) return [];
      reported.add(index);
      const message = `${quote(text)} already names the term "${terms[owner]?.id}".`;
      return diagnose(document, path, { code: 'duplicate-term', message, hint: 'Give each name to one term only.' });
    });
}

export function readVocabularyFile(source: ContentSource, layer: number): VocabularyFile {
  const { document, diagnostics: aboutSyntax } = parseYaml(source);
  const checked = document && checkSchema(document, validate);
  const aboutTerms =
    document && checked?.value ? [checkFields(document, checked.value), checkNames(document, checked.value)] : [];
  const diagnostics = [aboutSyntax, checked?.diagnostics ?? [], ...aboutTerms].flat();

  const name = textsAt(document?.value, 'vocabulary')[0]?.text ?? stemOf(source.path);
  const fields = textsAt(document?.value, 'source_fields[]').map(({ text }) => text);
  const data = diagnostics.some(isError) ? undefined : checked?.value;
  return { name, facets: facetsOf(name, fields), layer, data, document, diagnostics };
}
