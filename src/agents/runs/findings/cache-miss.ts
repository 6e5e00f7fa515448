import { count } from '../../../common/text/phrases.ts';
import { sumWaste, type FindingRule, type Occurrence } from '../finding.ts';
import type { PricedTimeline, Request, Step } from '../steps.ts';

/** Providers cache no shorter prompt. */
const MIN_CACHED_TOKENS = 1024;
const [MINUTES_5, HOUR] = [300_000, 3_600_000];
const WARNING_FROM = 2;

interface Miss {
  step: Step;
  /** The tokens that were cached and not read, and what that added to the bill. */
  tokens: number;
  cost: number | undefined;
  afterPause: boolean;
  followsMiss: boolean;
}

function findMisses({ steps, priceOf }: PricedTimeline): Miss[] {
  const misses: Miss[] = [];
  let [cached, lifetime, followsMiss] = [0, MINUTES_5, false];
  let last: Request | undefined;
  for (const step of steps) {
    const { request } = step;
    if (step.kind === 'compaction') cached = 0;
    if (!request?.usage || request === last) continue;
    const { fresh, cacheRead, cacheWrite, cacheWrite1h, context } = request.usage;
    // Another model has another cache, and a shorter prompt is another prompt.
    if (request.model !== last?.model || context < cached) cached = 0;
    const isMiss = cached >= MIN_CACHED_TOKENS && cacheRead < cached / 2;
    const afterPause = (request.time ?? 0) - (last?.time ?? Infinity) > lifetime;
    if (isMiss) {
      const rates = priceOf(request)?.rates;
      const paid = cacheWrite > fresh ? (cacheWrite1h > 0 ? 'cacheWrite1h' : 'cacheWrite') : 'fresh';
      const tokens = cached - cacheRead;
      misses.push({ step, tokens, cost: rates && tokens * (rates[paid] - rates.cacheRead), afterPause, followsMiss });
    }
    if (cacheWrite > 0) lifetime = cacheWrite1h > 0 ? HOUR : MINUTES_5;
    [cached, followsMiss, last] = [Math.max(cached, Math.min(context, cacheRead + cacheWrite)), isMiss, request];
  }
  return misses;
}

function occurrenceOf(misses: Miss[], severity: Occurrence['severity'], why: string): Occurrence[] {
  if (misses.length === 0) return [];
  const message = `${count(misses.length, 'request')} did not read the prompt that was cached before${why}.`;
  return [{ severity, message, steps: misses.map(({ step }) => step), waste: sumWaste(misses) }];
}

export const cacheMiss: FindingRule = {
  id: 'cache-miss',
  title: 'The prompt cache stopped being read',
  pattern: 'prompt-cache-miss',
  find(timeline) {
    const misses = findMisses(timeline);
    const [expired, unexplained] = [
      misses.filter((miss) => miss.afterPause),
      misses.filter((miss) => !miss.afterPause),
    ];
    // Any cache misses now and then.
    const persists = unexplained.length >= WARNING_FROM && unexplained.some(({ followsMiss }) => followsMiss);
    return [
      ...occurrenceOf(unexplained, persists ? 'warning' : 'note', '. Something early in the prompt may have changed'),
      ...occurrenceOf(expired, 'note', ', after a pause long enough for it to expire'),
    ];
  },
};
