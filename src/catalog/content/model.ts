import type { ExtraField } from '../generated/atlas.ts';
import type * as Written from '../generated/pattern.ts';
import type { HazardRule } from '../generated/vocabulary.ts';
import type { RunStep, Sample } from '../samples/sample.ts';
import type { FacetId } from './facets.ts';
import type { Relationships } from './relationships.ts';

type With<Base, Changes> = Omit<Base, keyof Changes> & Changes;

export interface Term {
  id: string;
  label: string;
  /** The name of its vocabulary. */
  vocabulary: string;
  /** Its place in the vocabulary, from 0. */
  rank: number;
  /** How many steps the scale has, for a term on one. */
  steps?: number;
  summary?: string;
  definition?: string;
  selection_guidance?: string;
  aliases: string[];
  related_ids: string[];
  /** The id of the term above it, as its vocabulary writes it. */
  broader?: string;
  /** The ids of all the terms above it, nearest first. A filter on one of them finds this term's entries too. */
  ancestors?: string[];
  /** Set if the term is something about a job that calls for safeguards. */
  hazard?: HazardRule;
  /** What an entry says of its own use of the term. */
  notes?: string;
}

export interface Vocabulary {
  name: string;
  title: string;
  summary?: string;
  usage_notes: string[];
  /** The facets whose terms it holds. */
  facets: FacetId[];
  /** True where no file defines it, and its terms were gathered from use. */
  open: boolean;
  /** The indexes of the content folders that have a file for it. */
  layers?: number[];
  terms: Term[];
}

/** A pattern as another page points at it. It has no slug if it was left out of the site. */
export interface PatternRef {
  id: string;
  name: string;
  slug?: string;
}

/** A link as seen from one of its two ends. */
export interface Link {
  other: PatternRef;
  /** The id of its kind, read from this end. */
  kind: string;
  /** The kind in words. A name that we do not know is kept as it was written. */
  label: string;
  /** What either end says of it. */
  notes: string[];
  /** What this end's own file says of it. */
  ownNote?: string;
  /** What the other end's file says of it. */
  otherNote?: string;
  /** Whether this end's file holds it. */
  writtenHere: boolean;
}

/** A field that `atlas.yaml` declares. */
export interface DeclaredField extends ExtraField {
  key: string;
  label: string;
  /** The index of the content folder that declares it. The entries that this folder inherits need not have it. */
  layer: number;
}

/** A field of the catalog's own: one that `atlas.yaml` declares, or front matter that is shown as it is. */
export interface FieldValue {
  key: string;
  label: string;
  values: string[];
  isFilter: boolean;
}

/** The text of a Markdown entry, below its title. */
export interface Body {
  markdown: string;
  /** Plain paragraphs for the finder: those that say what the pattern is for, and the others. */
  purpose: string[];
  details: string[];
}

/**
 * An entry with every shorthand expanded. Its fields keep the names that they have in the file.
 * Where a Markdown entry lacks a field, a term is undefined, and a text or a list is empty.
 */
export type Pattern = With<
  Written.PatternData,
  {
    aliases: string[];
    example_jobs: string[];
    when_not_to_use: string[];
    /** Ids of the current editions, as `findRisk` gives them. */
    risks: string[];
    frameworks: Written.FrameworkFeature[];
    /** The files that `sample` names, one for each language. */
    samples: Sample[];
    /** The recorded run of its sample. */
    run: RunStep[];
    pattern_family?: Term;
    problem_structure?: Term;
    domain: Term[];
    capability_requirements: With<Written.CapabilityNeed, { capability: Term }>[];
    execution_architecture: With<Written.ArchitectureChoice, { architecture: Term }>[];
    autonomy_profile: With<Written.PatternData['autonomy_profile'], { level?: Term }>;
    risk_governance: With<Written.PatternData['risk_governance'], { level?: Term }>;
    implementation_notes: NonNullable<Written.PatternData['implementation_notes']>;
    related_patterns: Exclude<Written.Link, string>[];
    example_domains: With<Written.Example, { domain: Term }>[];
    maturity?: Term;
    tags: Term[];
    fields: FieldValue[];
    /** Set if the entry is a Markdown file. */
    body?: Body;
    /** Links in both directions, whichever side wrote them. */
    links: Link[];
    origin: Origin;
    /** The file's path inside its content folder. */
    path: string;
  }
>;

export interface Repository {
  url: string;
  branch: string;
  /** The content folder's path in the repository. */
  path: string;
}

/** A catalog in the chain of `extends`. */
export interface Origin {
  id: string;
  title: string;
  inherited: boolean;
  repository?: Repository;
}

export interface Instance {
  /** Its path without the extension, made fit for a URL. */
  id: string;
  title: string;
  summary: string;
  /** The folder that it is in, if any. */
  domain?: string;
  patterns: PatternRef[];
  file: string;
}

export interface Guide {
  id: string;
  title: string;
  description: string;
  order: number;
  file: string;
}

/** Everything that pages, exports and commands read. */
export interface Catalog {
  title: string;
  description: string;
  repository?: Repository;
  /** The catalog that is extended comes first. */
  origins: Origin[];
  /** In the order of their families, then by name. */
  patterns: Pattern[];
  patternsById: Map<string, Pattern>;
  vocabularies: Vocabulary[];
  facets: Record<FacetId, Vocabulary>;
  fields: DeclaredField[];
  relationships: Relationships;
  instances: Instance[];
  guides: Guide[];
  /** From a path on the site to the path that it leads to. */
  redirects: Map<string, string>;
}
