import { sumBy } from '../../common/collections.ts';
import { contentStems } from '../../common/text/words.ts';
import type { Reflection } from './reflection.ts';
import { fullText } from './vectors.ts';

type Stems = ReadonlySet<string>;

export const stemsOf = (text: string): Stems => new Set(contentStems(text));

/** The share of their stems that two texts have in common, from 0 to 1. */
export function overlap(a: Stems, b: Stems): number {
  return (2 * [...a].filter((stem) => b.has(stem)).length) / (a.size + b.size || 1);
}

/** A stem weighs more the fewer texts have it. */
function termWeights(texts: readonly Stems[]): (stems: Iterable<string>) => number {
  const documentCounts = new Map<string, number>();
  for (const stems of texts) for (const stem of stems) documentCounts.set(stem, (documentCounts.get(stem) ?? 0) + 1);
  return (stems) => sumBy([...stems], (stem) => Math.log(1 + texts.length / (documentCounts.get(stem) ?? 1)));
}

/**
 * For each reflection, from 0 to 1: how much of the query is in it, or how much of its task is in the query,
 * whichever is more. The first suits a few keywords, and the second a long prompt.
 */
export function similaritiesByWords(query: string, reflections: readonly Reflection[]): number[] {
  const asked = stemsOf(query);
  const texts = reflections.map((reflection) => ({
    task: stemsOf(reflection.task),
    all: stemsOf(fullText(reflection)),
  }));
  const weigh = termWeights(texts.map(({ all }) => all));
  const weighAsked = (stems: Stems): number => weigh([...stems].filter((stem) => asked.has(stem)));
  const queryWeight = weigh(asked) || 1;
  return texts.map(({ task, all }) => Math.max(weighAsked(all) / queryWeight, weighAsked(task) / (weigh(task) || 1)));
}
