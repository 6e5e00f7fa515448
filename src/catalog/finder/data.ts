import { truncate } from '../../common/text/phrases.ts';
import type { KindClassifier } from '../../search/ranking/text-kind.ts';
import type { WordBag } from '../../search/ranking/word-index.ts';
import type { TermKey } from '../content/filter.ts';
import { instancesOf, termKeysOf } from '../content/lookups.ts';
import type { Catalog, Pattern } from '../content/model.ts';
import { toCard, type Card } from '../views/card.ts';
import { BACKGROUND_FIELDS, FIELD_IDS, type FieldId } from './fields.ts';
import type { PreferableTerm } from './preferences.ts';
import { countWords, toWordBags } from './word-bags.ts';

/** A pattern as the finder knows it. */
export interface FinderEntry {
  card: Card;
  terms: TermKey[];
  passages: Record<FieldId, string[]>;
  /** The vocabulary of the background fields, and any borrowed words. */
  background: WordBag[];
  /** Puts its similarity to a text on the same scale as other entries'. */
  rescaling?: { factor: number; offset: number };
}

/** All that the finder needs, as plain data. The command makes it, and the page fetches it. */
export interface FinderData {
  entries: FinderEntry[];
  preferable: PreferableTerm[];
  /** English words that must not be read as typos. */
  notTypos: string[];
  /** Tells a report of a failure from a job. */
  failureOrJob: KindClassifier;
  /** Tells other texts from a job. It is there where an entry lacks example jobs, and so shares few words with any. */
  otherOrJob?: KindClassifier;
}

/** The characters that all entries share. A large catalog loses its weakest passages, and stays quick to index. */
const CATALOG_BUDGET = 3_000_000;
const MIN_FOR_AN_ENTRY = 600;
const INSTANCE_OPENING = 500;
/** An instance is full of the words of one trade, which say less about its pattern. */
const INSTANCE_COUNT = 0.5;

const plain = (text: string): string => text.replaceAll('`', '').replace(/\s+/g, ' ').trim();
const described = ({ name, description }: Pattern['inputs'][number]): string => `${name}: ${description}`;

/** What says which jobs a pattern is for. What says when to use something else is left out. */
function passagesOf(pattern: Pattern, catalog: Catalog): FinderEntry['passages'] {
  const { environment, implementation_notes: notes } = pattern;
  return {
    name: [pattern.name],
    aliases: pattern.aliases ?? [],
    jobs: pattern.example_jobs ?? [],
    summary: [pattern.summary, pattern.workflow_goal, ...(pattern.body?.purpose ?? [])],
    tags: [pattern.pattern_family, pattern.problem_structure, ...pattern.tags].flatMap((term) => term?.label ?? []),
    examples: pattern.example_domains.map(({ example }) => example),
    fit: [environment.summary, ...environment.assumptions, ...pattern.why_agentic],
    flow: [...pattern.inputs, ...pattern.outputs].flatMap((item) => [described(item), ...item.examples]),
    details: [
      ...notes.orchestration_notes,
      ...environment.systems,
      ...environment.actors,
      ...pattern.capability_requirements.map(({ necessity }) => necessity),
      ...pattern.execution_architecture.map(({ fit }) => fit),
      ...pattern.failure_modes.map(({ mode }) => mode),
      ...pattern.evaluation.success_metrics,
      ...pattern.autonomy_profile.human_checkpoints,
      ...notes.integration_notes,
      pattern.domain.map(({ label }) => label).join(', '),
      ...(pattern.body?.details ?? []),
    ],
    instances: instancesOf(catalog, pattern.id).map(({ title, summary }) =>
      truncate(`${title}. ${summary}`, INSTANCE_OPENING),
    ),
  };
}

function withinBudget(passages: FinderEntry['passages'], budget: number): FinderEntry['passages'] {
  let left = budget;
  const kept = (text: string): string[] => {
    const room = left;
    left -= text.length;
    return text && room > 0 ? [truncate(plain(text), Math.max(room, MIN_FOR_AN_ENTRY / 4))] : [];
  };
  return Object.fromEntries(FIELD_IDS.map((id) => [id, passages[id].flatMap(kept)])) as FinderEntry['passages'];
}

function backgroundOf(passages: FinderEntry['passages']): WordBag[] {
  const weighted = BACKGROUND_FIELDS.flatMap((field) =>
    passages[field].map((passage) => [passage, field === 'instances' ? INSTANCE_COUNT : 1] as const),
  );
  return toWordBags(countWords(weighted).values());
}

export const hasJobs = ({ passages }: FinderEntry): boolean => passages.jobs.length > 0;

export function finderEntries(catalog: Catalog): FinderEntry[] {
  const budget = Math.max(MIN_FOR_AN_ENTRY, Math.floor(CATALOG_BUDGET / catalog.patterns.length));
  return catalog.patterns.map((pattern) => {
    const passages = withinBudget(passagesOf(pattern, catalog), budget);
    return { card: toCard(pattern), terms: termKeysOf(pattern), passages, background: backgroundOf(passages) };
  });
}

/** The entry without the text of its background fields, which would double a page's download. It ranks the same. */
export function withoutBackgroundText(entry: FinderEntry): FinderEntry {
  return { ...entry, passages: { ...entry.passages, ...Object.fromEntries(BACKGROUND_FIELDS.map((id) => [id, []])) } };
}
