import type { TokenRecordData } from '../generated/token-record.ts';
import type { TokenRow } from '../generated/token-report.ts';
import type { TokensConfigData } from '../generated/tokens-config.ts';

export type Benchmark = TokensConfigData['benchmark'];
export type Status = NonNullable<TokenRow['status']>;
export type Counts = Omit<TokenRecordData['metrics'], 'tokens_per_line' | 'efficiency_ratio'>;

export const NO_COUNTS: Counts = {
  tokens_input: 0,
  tokens_output: 0,
  tokens_cache_read: 0,
  tokens_useful: 0,
  lines_generated: 0,
  tokens_warm_up: 0,
};

export const BASELINE_NOTE =
  "MetaGPT's 124 tokens per line is a baseline from seven small tasks, not a grade. Work in a large codebase reads far more than it writes.";

export function addCounts(a: Counts, b: Counts): Counts {
  return {
    tokens_input: a.tokens_input + b.tokens_input,
    tokens_output: a.tokens_output + b.tokens_output,
    tokens_cache_read: a.tokens_cache_read + b.tokens_cache_read,
    tokens_useful: a.tokens_useful + b.tokens_useful,
    lines_generated: a.lines_generated + b.lines_generated,
    tokens_warm_up: a.tokens_warm_up + b.tokens_warm_up,
  };
}

export const ratio = (amount: number, whole: number): number | null => (whole > 0 ? amount / whole : null);

/** Cache reads are left out: they repeat the whole conversation at each response, and would drown the rest. */
export const tokensSpent = (counts: Pick<Counts, 'tokens_input' | 'tokens_output'>): number =>
  counts.tokens_input + counts.tokens_output;

export const tokensPerLine = (counts: Counts): number | null => ratio(tokensSpent(counts), counts.lines_generated);

/** The figure that decides the status. Every session has to fill the prompt cache once, however little it goes on to write. */
export function ratedTokensPerLine(counts: Counts): number | null {
  return ratio(tokensSpent(counts) - counts.tokens_warm_up, counts.lines_generated);
}

/** Output can prove useful one record after it was counted, so a part of a session is capped at its own output. */
export function efficiencyRatio(counts: Counts): number | null {
  return ratio(Math.min(counts.tokens_useful, counts.tokens_output), tokensSpent(counts));
}

/** The most tokens per line that each status allows. Beyond the last is "poor". */
export function statusBounds({
  metagpt_baseline,
  target_efficiency,
  warning_threshold,
}: Benchmark): [Status, number][] {
  return [
    ['excellent', metagpt_baseline],
    ['good', target_efficiency],
    ['acceptable', warning_threshold],
    ['warning', 2 * warning_threshold],
  ];
}

export function statusOf(counts: Counts, benchmark: Benchmark): Status | null {
  const perLine = ratedTokensPerLine(counts);
  if (perLine === null) return null;
  return statusBounds(benchmark).find(([, most]) => perLine <= most)?.[0] ?? 'poor';
}
