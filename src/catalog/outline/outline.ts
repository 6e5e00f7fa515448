import type { Pattern, Term } from '../content/model.ts';
import { list, paragraph, type Block } from './blocks.ts';
import { pageLinkWithNote, type PageLink } from './links.ts';
import * as main from './main-sections.ts';
import * as reference from './reference-sections.ts';

/** What the rest of the catalog adds to an entry. */
export interface EntryContext {
  instances?: PageLink[];
  /** The problems in reasoning packs whose advice leads here. */
  cures?: PageLink[];
  /** Every problem in the reasoning packs, by its id. */
  problems?: Map<string, PageLink>;
}

export interface Section {
  /** Its anchor on the page. */
  id: string;
  title: string;
  /** The page has the opening on its first screen, and folds the reference. */
  part: 'opening' | 'main' | 'reference';
  blocks: Block[];
}

/** The terms that stand under an entry's summary. */
export function factsOf(pattern: Pattern): [title: string, term: Term][] {
  const all = [
    ['Risk', pattern.risk_governance.level],
    ['Autonomy', pattern.autonomy_profile.level],
    ['Maturity', pattern.maturity],
  ] as const;
  return all.flatMap(([title, term]) => (term ? [[title, term]] : []));
}

/** The summary, unless the reader is about to meet it in the entry's own text. */
export function leadOf({ summary, body }: Pattern): string {
  const opening = summary.slice(0, 60).replace(/…$/, '');
  const plain = (text: string): string => text.replace(/[^\p{L}\p{N}]/gu, '');
  const isSource = (text: string): boolean =>
    plain(text).includes(plain(opening)) || (text.endsWith(':') && summary.startsWith(text));
  return body && [...body.purpose, ...body.details].some(isSource) ? '' : summary;
}

/** An entry's sections in reading order, without those that are empty. */
export function outlineOf(pattern: Pattern, { instances = [], cures = [], problems }: EntryContext): Section[] {
  // A Markdown entry has too little for a folded reference, and may have a "Related patterns" of its own.
  const isMarkdown = Boolean(pattern.body);
  const all: [Section['part'], id: string, title: string, Block[]][] = [
    ['opening', 'diagram', 'Diagram', main.diagram(pattern)],
    ['opening', 'when-it-fits', 'When to use it', main.whenToUse(pattern)],
    ['opening', 'when-not', 'When not to use it', main.whenNotToUse(pattern)],
    ['opening', 'cost', 'Cost', paragraph(pattern.cost)],
    ['main', 'code', 'Code', main.code(pattern)],
    ['main', 'run', 'A scripted run', main.scriptedRun(pattern)],
    ['main', 'how-it-works', 'How it works', main.howItWorks(pattern)],
    ['main', 'frameworks', 'In frameworks', main.frameworks(pattern)],
    ['main', 'risks', 'Risks that it addresses', main.risks(pattern)],
    ['main', 'cures', 'Failures that it cures', list(cures.map(pageLinkWithNote))],
    ['main', 'failure-modes', 'Failure modes that it invites', main.failureModes(pattern, problems)],
    ['main', 'instances', 'Instances', list(instances.map(pageLinkWithNote))],
    ['main', 'details', 'Details', main.details(pattern)],
    ['main', 'related', isMarkdown ? 'Linked patterns' : 'Related patterns', main.related(pattern)],
    ['main', 'sources', 'Sources', main.sources(pattern)],
    ['reference', 'inputs-and-outputs', 'Inputs', reference.items(pattern.inputs)],
    ['reference', 'outputs', 'Outputs', reference.items(pattern.outputs)],
    ['reference', 'oversight', 'Human oversight', reference.oversight(pattern)],
    ['reference', 'risk', 'Risk and governance', reference.governance(pattern)],
    ['reference', 'building', 'Building it', reference.building(pattern)],
    ['reference', 'evaluation', 'Evaluation', reference.evaluation(pattern)],
    ['reference', 'examples', 'Examples', reference.examples(pattern)],
    ['reference', 'classification', 'Classification', isMarkdown ? [] : reference.classification(pattern)],
  ];
  return all.flatMap(([part, id, title, blocks]) => (blocks.length > 0 ? { id, title, part, blocks } : []));
}
