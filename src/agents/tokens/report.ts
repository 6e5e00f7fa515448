import { groupBy, memoize, sumBy, unique } from '../../common/collections.ts';
import { dayOf } from '../../common/dates.ts';
import type { TokenRecordData } from '../generated/token-record.ts';
import type { TokenReportData, TokenRow } from '../generated/token-report.ts';
import type { TokensConfigData } from '../generated/tokens-config.ts';
import { LIST_PRICE_NOTE, sumCosts, type PriceList } from '../runs/money.ts';
import { recordCost } from './cost.ts';
import {
  addCounts,
  efficiencyRatio,
  NO_COUNTS,
  ratio,
  statusOf,
  tokensPerLine,
  tokensSpent,
  BASELINE_NOTE,
} from './metrics.ts';
import { isOutdated } from './outdated.ts';

export interface ReportOptions {
  config: TokensConfigData;
  now: Date;
  prices: PriceList;
  agent?: string;
  since?: Date;
  /** Add `vs_metagpt` to every row. */
  benchmark?: boolean;
}

type CostOf = (record: TokenRecordData) => number | undefined;

const allTokens = ({ metrics }: TokenRecordData): number => tokensSpent(metrics) + metrics.tokens_cache_read;

function rowOf(records: TokenRecordData[], costOf: CostOf, { config, benchmark }: ReportOptions): TokenRow {
  const counts = records.reduce((sum, { metrics }) => addCounts(sum, metrics), NO_COUNTS);
  const { tokens_warm_up, ...leading } = counts;
  const row: TokenRow = { records: records.length, ...leading };
  if (config.metrics.tokens_per_line) {
    const perLine = tokensPerLine(counts);
    row.tokens_per_line = perLine;
    row.status = statusOf(counts, config.benchmark);
    if (benchmark) row.vs_metagpt = perLine === null ? null : perLine / config.benchmark.metagpt_baseline;
  }
  if (config.metrics.tokens_per_artifact)
    row.tokens_per_artifact = ratio(tokensSpent(counts), new Set(records.flatMap((one) => one.file_path ?? [])).size);
  if (config.metrics.efficiency_ratio) row.efficiency_ratio = efficiencyRatio(counts);
  const tokens_unpriced = sumBy(records, (record) => (costOf(record) === undefined ? allTokens(record) : 0));
  // These come last, so that the other columns of the CSV keep their places.
  return { ...row, cost_usd: sumCosts(records.map(costOf)), tokens_unpriced, tokens_warm_up };
}

/** Every table adds up to the totals, and every ratio is a ratio of sums. */
export function buildReport(all: TokenRecordData[], options: ReportOptions): TokenReportData {
  const { config, now, agent, since } = options;
  const records = all.filter(
    (record) => (agent === undefined || record.agent === agent) && (!since || new Date(record.timestamp) >= since),
  );
  const costOf = memoize((record: TokenRecordData) => recordCost(record, options.prices));
  const unpriced = records.filter((record) => costOf(record) === undefined);
  const byName = (nameOf: (record: TokenRecordData) => string | undefined): TokenRow[] =>
    Array.from(groupBy(records, nameOf), ([name, group]) => ({ name, ...rowOf(group, costOf, options) })).sort(
      (a, b) => ((a.name ?? '') < (b.name ?? '') ? -1 : 1),
    );
  const byTokens = (
    wanted: boolean,
    key: 'agent' | 'operation' | 'file_path' | 'session_id' | 'model',
  ): TokenRow[] | undefined =>
    wanted ? byName((record) => record[key]).sort((a, b) => tokensSpent(b) - tokensSpent(a)) : undefined;

  return {
    version: 1,
    generated_at: now.toISOString(),
    filters: { agent, since: since?.toISOString() },
    benchmark: { ...config.benchmark, note: BASELINE_NOTE },
    pricing: {
      note: LIST_PRICE_NOTE,
      unpriced_models: unique(unpriced.flatMap(({ model }) => model ?? [])).sort(),
      outdated_records: records.filter(isOutdated).length,
    },
    totals: rowOf(records, costOf, options),
    by_agent: byTokens(config.tracking.per_agent, 'agent'),
    by_operation: byTokens(config.tracking.per_operation, 'operation'),
    by_file: byTokens(config.tracking.per_file, 'file_path'),
    by_day: byName(({ timestamp }) => dayOf(new Date(timestamp))),
    by_session: byTokens(config.metrics.total_session_tokens, 'session_id'),
    by_model: byTokens(true, 'model'),
  };
}
