import { checkQueryLength } from '../../common/text/query-limit.ts';
import { contentStems, isStopWord, tokenize } from '../../common/text/words.ts';
import { compareWords, strongestWords, type LeftOut } from '../../search/ranking/compare-words.ts';
import { stemFeature, type Word } from '../../search/ranking/features.ts';
import { probabilitiesOf } from '../../search/ranking/probability.ts';
import { signalsOf, type Signals } from '../../search/ranking/signals.ts';
import { kindLogOdds } from '../../search/ranking/text-kind.ts';
import { WEIGHTS } from '../../search/ranking/weights.ts';
import { rowOf } from '../../search/ranking/word-index.ts';
import type { Meanings } from '../../search/semantic/meaning.ts';
import { facetOf, type TermKey } from '../content/filter.ts';
import { hasJobs, type FinderData, type FinderEntry } from './data.ts';
import { describesFailure } from './failure-or-job.ts';
import { nameKeys, trainFinder, type FinderModel } from './model.ts';
import { bestPassage, type Passage } from './passage.ts';
import { createMentionFinder, type Mention, type Preference } from './preferences.ts';
import { rescale } from './rescaling.ts';
import { createSpeller, type Correction } from './typos.ts';

export interface Result {
  entry: FinderEntry;
  /** From 0 to 1, in hundredths: about the probability that it is the best entry for the text. */
  score: number;
  isWeak: boolean;
  /** The text's preferences that this pattern meets. */
  preferred: Preference[];
  /** How close the text is in meaning, from -1 to 1, where that was asked for. */
  similarity?: number;
  /** The passage that matched best. It is worked out when asked for, since few results are shown. */
  passage?(): Passage;
}

export interface Answer {
  /** Best first, and empty when nothing fits. */
  results: Result[];
  preferences: Preference[];
  corrections: Correction[];
  /** The text reads like a report of a failure, which is the matcher's work. */
  describesFailure: boolean;
}

export interface FindOptions {
  /** Turns a preference back into plain words. */
  isIgnored?: (key: TermKey) => boolean;
  meanings?: Meanings;
}

export type Finder = (text: string, options?: FindOptions) => Answer;

/** Nothing fits where "none of them" is more likely than this. Without example jobs, a real job shares fewer words. */
const MAX_NONE = { withJobs: 0.4, withoutJobs: 0.5 };
const WEAK_BELOW = 0.25;
/** A result needs this share of the best one's probability, unless it is among the first few. */
const MIN_SHARE_OF_BEST = 0.03;
const ALWAYS_SHOWN = 3;
const MAX_MARKED_WORDS = 8;
/** In log odds. A name outranks an alias, and either outranks whatever other entries have of its words. */
const BOOSTS = { preference: 0.5, onlyPreferences: 30, alias: 60, name: 90 };
/** "High risk" says what kind of pattern is wanted, where "finance" also says what the job is about. */
const NOT_TOPICS = ['risk', 'maturity'];

function without(text: string, mentions: readonly Mention[]): string {
  const ends = [0, ...mentions.map(({ end }) => end)];
  return ends.map((from, at) => text.slice(from, mentions[at]?.start)).join(' ');
}

export function entrySignals(
  { entries, otherOrJob }: Pick<FinderData, 'entries' | 'otherOrJob'>,
  { index }: FinderModel,
  words: readonly Word[],
  { meanings, leftOut }: { meanings?: Meanings; leftOut?: LeftOut },
): Signals {
  const compared = compareWords(index, words, leftOut);
  return signalsOf(
    { ...compared, similarity: compared.similarity.map((similarity, at) => rescale(similarity, entries[at])) },
    entries.map(({ card, passages }, at) => ({
      at,
      exampleCount: passages.jobs.length,
      meaning: meanings?.get(card.id),
    })),
    otherOrJob && { logOdds: kindLogOdds(otherOrJob, words) },
  );
}

export function createFinder(data: FinderData, model: FinderModel = trainFinder(data.entries)): Finder {
  const { entries, preferable, notTypos, failureOrJob } = data;
  const maxNone = MAX_NONE[entries.some(hasJobs) ? 'withJobs' : 'withoutJobs'];
  const mentionsIn = createMentionFinder(preferable);
  const correct = createSpeller(model.vocabulary, notTypos, (word) => rowOf(model.index, stemFeature(word)) >= 0);

  return (text, { isIgnored = () => false, meanings } = {}) => {
    checkQueryLength(text);
    const mentions = mentionsIn(text).filter(({ key }) => !isIgnored(key));
    const preferences = [...new Map(mentions.map(({ key, label }) => [key, { key, label }])).values()];
    const onlyPreferences = mentions.length > 0 && contentStems(without(text, mentions)).length === 0;
    const levels = mentions.filter(({ key }) => NOT_TOPICS.includes(facetOf(key)));
    const { words, corrections } = correct(tokenize(without(text, levels)));

    const keys = nameKeys(text);
    const isNamed = (names: string[] = []): boolean => keys.some((key) => names.includes(key));
    const preferredBy = ({ terms }: FinderEntry): Preference[] => preferences.filter(({ key }) => terms.includes(key));
    const boosts = entries.map((entry, at) => {
      const { own, aliases } = model.names[at] ?? {};
      const forName = isNamed(own) ? BOOSTS.name : isNamed(aliases) ? BOOSTS.alias : 0;
      return forName + preferredBy(entry).length * BOOSTS[onlyPreferences ? 'onlyPreferences' : 'preference'];
    });
    const signals = entrySignals(data, model, words, { meanings });
    const { candidates, none } = probabilitiesOf(signals, WEIGHTS.finder[meanings ? 'meaning' : 'words'], boosts);

    // Bare keywords, as in a search box, need only all be in an entry.
    const isKeywords = words.filter(({ word }) => isStopWord(word)).length <= 1;
    const ranked = entries
      .map((entry, at) => ({ entry, at, score: candidates[at] ?? 0, coverage: signals.candidates[at]?.coverage ?? 0 }))
      .filter(({ at, coverage }) => coverage > 0 || boosts[at] || meanings)
      .filter(({ coverage }) => none <= maxNone || (isKeywords && coverage > 0.999))
      .sort((a, b) => b.score - a.score);
    const least = MIN_SHARE_OF_BEST * (ranked[0]?.score ?? 0);
    const shown = ranked.filter(({ score }, place) => score >= least || (place < ALWAYS_SHOWN && !onlyPreferences));

    return {
      results: shown.map(({ entry, at, score: exact }) => {
        // Rounded first, so that a score shown as 0.25 is never called weak.
        const score = Number(exact.toFixed(2));
        const meaning = meanings?.get(entry.card.id);
        const stems = (): string[] =>
          strongestWords(model.index, words, at)
            .slice(0, MAX_MARKED_WORDS)
            .map(({ stem }) => stem);
        return {
          entry,
          score,
          isWeak: score < WEAK_BELOW && !onlyPreferences,
          preferred: preferredBy(entry),
          ...(meaning && { similarity: meaning.similarity }),
          passage: () => bestPassage(entry, stems(), meaning?.passage),
        };
      }),
      preferences,
      corrections: shown.length > 0 ? corrections : [],
      describesFailure: describesFailure(failureOrJob, words),
    };
  };
}
