import { memoize } from '../../common/collections.ts';
import { humanise, slugify } from '../../common/text/slug.ts';
import type { VocabularyTerm } from '../generated/vocabulary.ts';
import { KINDS, type LinkDirection } from './relationship-kinds.ts';

export const RELATED = 'related';

export interface Relationship extends LinkDirection {
  /** The id of the opposite direction: its own, for a kind with no direction. */
  inverse: string;
  /** False for the direction that goes against the arrow, such as "follows". */
  forward: boolean;
}

/** Both directions of every kind of link, in the order that pages list them. */
export type Relationships = Relationship[];

function directionsOf([kind, inverse]: [LinkDirection, LinkDirection?]): Relationship[] {
  const forward = { ...kind, inverse: (inverse ?? kind).id, forward: true };
  return inverse ? [forward, { ...inverse, inverse: kind.id, forward: false }] : [forward];
}

const byName = memoize(
  (table: Relationships) =>
    new Map(table.flatMap((direction) => [...direction.spellings, direction.id].map((name) => [name, direction]))),
);

/** The relationship that a written name stands for. Words such as "can" are ignored, so "can follow" is "follows". */
export function findRelationship(table: Relationships, written: string): Relationship | undefined {
  const name = slugify(written.replace(/([a-z])([A-Z])/g, '$1-$2'));
  const unhedged = name.replace(/^(?:(?:can|may|often|usually|is|be)-)+/, '');
  const names = byName(table);
  return (
    names.get(name) ?? names.get(unhedged) ?? (unhedged.endsWith('-variant-of') ? names.get('variant-of') : undefined)
  );
}

/** A term that names a known kind adds spellings to it. Any other term is a new kind. */
export function extendRelationships(terms: VocabularyTerm[]): Relationships {
  let table = KINDS.flatMap(directionsOf);
  for (const { id, label = humanise(id), aliases, inverse } of terms) {
    const spellings = [id, label, ...aliases].map(slugify);
    const known = table.find((direction) => spellings.includes(direction.id)) ?? findRelationship(table, id);
    table = table.map((direction) => ({
      ...direction,
      spellings:
        direction === known
          ? [...direction.spellings, ...spellings]
          : direction.spellings.filter((name) => !spellings.includes(name)),
    }));
    if (known) continue;
    const backwards =
      inverse && slugify(inverse) !== id
        ? { id: slugify(inverse), label: humanise(inverse), spellings: [] }
        : undefined;
    table.push(...directionsOf([{ id, label, spellings }, backwards]));
  }
  return table;
}
