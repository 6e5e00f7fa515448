import { groupBy, isRecord } from '../../common/collections.ts';
import { COMPARED_FIELDS } from '../content/checks/near-duplicates.ts';
import { byFacet, type FacetId } from '../content/facets.ts';
import type { Catalog, DeclaredField, Origin, Pattern, Vocabulary } from '../content/model.ts';
import type { Relationships } from '../content/relationships.ts';
import type { Vocabularies } from '../content/vocabularies.ts';
import { entryFields, type FieldOf, type Schema } from './fields.ts';

export const FORM_MODEL = '/contribute/form.json';
export const NEIGHBOURS = '/contribute/neighbours.json';
export const sourcePath = (id: string): string => `/contribute/entries/${id}.yaml`;

export interface ListedEntry {
  id: string;
  slug: string;
  name: string;
  family?: string;
  /** Its file's path in its content folder. */
  path: string;
  /** The title of the catalog that it is inherited from. */
  from?: string;
}

/** A pattern of a reasoning pack, which a failure mode can name. */
interface Problem {
  id: string;
  name: string;
}

/** What the form needs before it can be drawn. */
export interface FormModel {
  root: FieldOf<'group'>;
  facets: Record<FacetId, Vocabulary>;
  relationships: Relationships;
  origin: Origin;
  /** The fields that the catalog declares. The form keeps them as they are written. */
  fields: DeclaredField[];
  entries: ListedEntry[];
  problems: Problem[];
  /** The ids of entries that were left out of the site for a mistake. A link to one is still valid. */
  leftOut: string[];
}

/** As much of an entry as the checks and the preview of another need. */
export type Neighbour = Pick<Pattern, 'id' | 'slug' | 'name' | 'summary' | 'workflow_goal' | 'related_patterns'>;

/**
 * `defined` holds the vocabularies as their files give them, without terms gathered from inherited entries.
 * `ids` are those of every entry's file, published or not.
 */
export function toFormModel(
  catalog: Catalog & { packs: { patterns: Problem[] }[] },
  defined: Vocabularies,
  schema: Schema,
  ids: string[],
): FormModel {
  const { patterns, relationships, origins, repository, title } = catalog;
  const facets = byFacet(({ id }) => {
    const vocabulary = catalog.facets[id];
    const allowed = new Set(defined.facets[id].terms.map((term) => term.id));
    return vocabulary.open
      ? vocabulary
      : { ...vocabulary, terms: vocabulary.terms.filter((term) => allowed.has(term.id)) };
  });
  const entries = patterns.map(({ id, slug, name, pattern_family, path, origin }) => {
    return { id, slug, name, family: pattern_family?.id, path, from: origin.inherited ? origin.title : undefined };
  });
  const origin = { id: origins.at(-1)?.id ?? '', title, inherited: false, repository };
  const leftOut = ids.filter((id) => !catalog.patternsById.has(id));
  const problems = catalog.packs.flatMap((pack) => pack.patterns.map(({ id, name }) => ({ id, name })));
  return {
    root: entryFields(schema),
    facets,
    relationships,
    origin,
    fields: catalog.fields,
    entries,
    problems,
    leftOut,
  };
}

/** Makes a function that keeps only the given routes of a value. */
function keeping(routes: string[][]): (value: unknown) => unknown {
  if (routes.some((route) => route.length === 0)) return (value) => value;
  const children = [...groupBy(routes, ([key = '']) => key)].map(
    ([key, below]) => [key, keeping(below.map((route) => route.slice(1)))] as const,
  );
  const keep = (value: unknown): unknown =>
    Array.isArray(value)
      ? value.map(keep)
      : isRecord(value) && Object.fromEntries(children.map(([key, keepChild]) => [key, keepChild(value[key])]));
  return keep;
}

export function toNeighbours({ patterns }: Catalog): Neighbour[] {
  const fields = ['id', 'slug', 'related_patterns', ...COMPARED_FIELDS];
  return patterns.map(keeping(fields.map((field) => field.replaceAll('[]', '').split('.')))) as Neighbour[];
}
