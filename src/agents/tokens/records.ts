import { sumBy } from '../../common/collections.ts';
import type { TokenRecordData } from '../generated/token-record.ts';
import type { TokensConfigData } from '../generated/tokens-config.ts';
import type { Share, Spending } from './attribute.ts';
import { storedPath } from './file-paths.ts';
import { addTokens, NO_TOKENS } from './ledger.ts';
import { efficiencyRatio, statusOf, tokensPerLine, type Counts } from './metrics.ts';

/** What is known about some work, before the configuration is applied. */
export type Work = Omit<TokenRecordData, 'version' | 'stored_at' | 'metrics' | 'benchmark_comparison'> & {
  counts: Counts;
};

export interface RecordOptions {
  config: TokensConfigData;
  now: Date;
  /** Paths inside this folder are stored from it. */
  root?: string;
}

export function makeRecord(work: Work, { config, now }: RecordOptions): TokenRecordData {
  const { tracking, metrics, benchmark } = config;
  const { counts, write_id, responses, ...about } = work;
  const perLine = (metrics.tokens_per_line ? tokensPerLine(counts) : null) ?? undefined;
  return {
    version: 2,
    ...about,
    agent: tracking.per_agent ? work.agent : undefined,
    operation: tracking.per_operation ? work.operation : undefined,
    file_path: tracking.per_file ? work.file_path : undefined,
    metrics: {
      ...counts,
      tokens_per_line: perLine,
      efficiency_ratio: (metrics.efficiency_ratio ? efficiencyRatio(counts) : null) ?? undefined,
    },
    benchmark_comparison:
      perLine === undefined
        ? undefined
        : { vs_metagpt: perLine / benchmark.metagpt_baseline, status: statusOf(counts, benchmark) ?? undefined },
    stored_at: now.toISOString(),
    write_id,
    responses,
  };
}

/** The part of a share that filled the prompt cache. Codex reports no cache writes, and caches all of its input. */
function warmUpOf({ response: { isFirst, run, usage }, tokens: [input = 0] }: Share): number {
  if (!isFirst) return 0;
  return run.format === 'codex'
    ? input
    : Math.round((input * usage.cacheWrite) / (usage.fresh + usage.cacheWrite || 1));
}

export function recordOf({ response, write, shares }: Spending, options: RecordOptions): TokenRecordData {
  const { run, time, model } = response;
  const [tokens_input = 0, tokens_output = 0, tokens_cache_read = 0, tokens_useful = 0] = shares.reduce(
    (sum, { tokens }) => addTokens(sum, tokens),
    NO_TOKENS,
  );
  const [lines_generated, tokens_warm_up] = [write?.lines ?? 0, sumBy(shares, warmUpOf)];
  const work: Work = {
    timestamp: new Date(time ?? options.now).toISOString(),
    source: run.format,
    session_id: run.sessionId,
    agent: run.agent,
    sidechain: run.sidechain || undefined,
    model,
    operation: write?.operation ?? 'other',
    file_path: write && storedPath(write.path, options.root, run.cwd),
    counts: { tokens_input, tokens_output, tokens_cache_read, tokens_useful, lines_generated, tokens_warm_up },
    write_id: write?.id,
    responses: shares.map(({ response: { id, usage }, tokens }) => ({
      id,
      tokens,
      request: [usage.fresh, usage.cacheWrite, usage.cacheWrite1h, usage.context],
    })),
  };
  return makeRecord(work, options);
}
