import { once, unique } from '../../common/collections.ts';
import { capitalise, joinWith } from '../../common/text/phrases.ts';
import { isStopWord } from '../../common/text/words.ts';
import type { ReasoningPattern } from '../packs/pack.ts';
import type { Evidence } from './answer.ts';
import type { ParsedQuery } from './parse-query.ts';
import { findSubject, inRunningText, usualSubject } from './subject.ts';

export const PLACEHOLDERS = ['primarySubject', 'domainTerms', 'actionVerbs'] as const;
export type Fillers = Record<(typeof PLACEHOLDERS)[number], () => string>;

const PLACEHOLDER = new RegExp(
  String.raw`\{\{\s*(${PLACEHOLDERS.join('|')})\s*\}\}( (?:is|has|was|does)(?=\b|n't))?`,
  'g',
);
/** An article, perhaps with one adjective after it: "the", "your slowest". */
const ENDS_IN_ARTICLE =
  /\b(?:an?|the|your|our|their|its|each|every)\s+(?:(?:\w+(?:ed|est)|slow|failing|whole|same|current|main)\s+)?$|\b(?:this|which)\s+$/i;
const PLURAL_VERBS: Record<string, string> = { ' is': ' are', ' has': ' have', ' was': ' were', ' does': ' do' };
const MAX_TERMS = 3;
const LONGEST_TERM = 40;

function listTerms(evidence: readonly Evidence[], category?: Evidence['keyTermCategory']): string {
  const terms = evidence
    .filter(({ keyTermCategory, spans }) => spans.length === 1 && (!category || keyTermCategory === category))
    .map(({ spans }) => inRunningText(spans[0]?.text ?? '').replace(/^[A-Z](?=[a-z]+\b)/, (one) => one.toLowerCase()))
    .filter((term) => term.length <= LONGEST_TERM);
  const distinct = unique(terms).filter((term) => !terms.some((other) => other !== term && other.includes(term)));
  return joinWith('and', distinct.slice(0, MAX_TERMS));
}

function findAction({ words, denials }: ParsedQuery): string | undefined {
  const isAction = (word: string): boolean =>
    /^(?!morning|evening|string)[a-z]{3,20}ing$/.test(word) && !isStopWord(word);
  return words.find(({ word }, at) => isAction(word) && !denials.has(at))?.word;
}

/** What fills each placeholder of a pattern. Without a text, these are words that suit the pattern in general. */
export function fillersFor(
  pattern: ReasoningPattern,
  query?: ParsedQuery,
  evidence: readonly Evidence[] = [],
): Fillers {
  return {
    primarySubject: once(() => (query && findSubject(query, evidence)) || usualSubject(pattern)),
    domainTerms: once(() => listTerms(evidence, 'domainTerms') || listTerms(evidence) || 'the symptoms'),
    actionVerbs: once(() => listTerms(evidence, 'actionVerbs') || (query && findAction(query)) || 'running'),
  };
}

/** Fills a template so that it reads as a sentence: with one article, a capital at the start and a verb that agrees. */
export function fill(template: string, fillers: Fillers): string {
  if (!template.includes('{{')) return template;
  return template.replace(PLACEHOLDER, (_, name: keyof Fillers, verb: string | undefined = '', offset: number) => {
    const before = template.slice(Math.max(0, offset - 40), offset);
    const value = fillers[name]();
    const hasArticle = ENDS_IN_ARTICLE.test(before) || /["'`]$/.test(before);
    const phrase = hasArticle ? value.replace(/^the /i, '') : name === 'primarySubject' ? `the ${value}` : value;
    const isPlural = /[^sui]s$|APIs$| and /.test(value);
    return (/^$|[.!?]\s+$/.test(before) ? capitalise(phrase) : phrase) + ((isPlural && PLURAL_VERBS[verb]) || verb);
  });
}
