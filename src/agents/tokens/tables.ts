// How a report is laid out, for the terminal and the page alike.
import { count, joinWith, showNumber } from '../../common/text/phrases.ts';
import type { TokenReportData, TokenRow } from '../generated/token-report.ts';
import { showCost } from '../runs/money.ts';
import { statusBounds, type Benchmark } from './metrics.ts';

const GROUPINGS = ['agent', 'operation', 'file', 'day', 'session', 'model'] as const;
export type Grouping = (typeof GROUPINGS)[number];

export interface Column {
  key: keyof TokenRow;
  heading: string;
  show: (row: TokenRow) => string;
}

function column(key: keyof TokenRow, heading: string, format: (value: number) => string = showNumber): Column {
  const show = ({ [key]: value }: TokenRow): string => (typeof value === 'number' ? format(value) : (value ?? '–'));
  return { key, heading, show };
}

/** A plus marks a cost that leaves out an unpriced model. */
function showRowCost({ cost_usd = null, tokens_unpriced }: TokenRow): string {
  return `${showCost(cost_usd)}${cost_usd !== null && tokens_unpriced ? '+' : ''}`;
}

const COLUMNS: Column[] = [
  { key: 'cost_usd', heading: 'Cost', show: showRowCost },
  column('tokens_input', 'Input'),
  column('tokens_output', 'Output'),
  column('tokens_cache_read', 'Cache reads'),
  column('lines_generated', 'Lines'),
  column('tokens_per_line', 'Tokens per line', (value) => showNumber(value, 1)),
  column('tokens_per_artifact', 'Tokens per file'),
  column('efficiency_ratio', 'Useful output', (value) => `${showNumber(value * 100, 1)}%`),
  column('vs_metagpt', 'Against MetaGPT', (value) => `${showNumber(value, 2)}×`),
  column('status', 'Status'),
];

/** The figures that this report has. */
export const totalColumns = ({ totals }: TokenReportData): Column[] => COLUMNS.filter(({ key }) => key in totals);

export function tablesOf(report: TokenReportData): { grouping: Grouping; rows: TokenRow[] }[] {
  return GROUPINGS.flatMap((grouping) => {
    const rows = report[`by_${grouping}`];
    return rows ? [{ grouping, rows }] : [];
  });
}

export const rowName = (row: TokenRow, grouping: Grouping): string => row.name ?? `(no ${grouping})`;

export function describeScale(benchmark: Benchmark): string {
  const bands = statusBounds(benchmark).map(([status, most]) => `${status} up to ${most}`);
  return `Status, in tokens per line: ${bands.join(', ')}, then poor. It leaves out what each session spent to fill the prompt cache.`;
}

/** What a reader should know about the costs. A report from before there were costs has nothing to say. */
export function describePricing({ pricing, totals: { tokens_unpriced = 0 } }: TokenReportData): string[] {
  if (!pricing) return [];
  const { note, unpriced_models: models, outdated_records: outdated } = pricing;
  const why = models.length > 0 ? `the price list lacks ${joinWith('and', models)}` : 'their records name no model';
  return [
    note,
    tokens_unpriced > 0 && `Left out of the costs: ${count(tokens_unpriced, 'token')}, because ${why}.`,
    outdated > 0 &&
      `An earlier version stored ${count(outdated, 'record')} without the details for an exact cost. Import their logs again to correct them.`,
  ].filter((text) => text !== false);
}

/** What a report was narrowed to, as words to follow a noun. */
export function describeFilters({ filters: { agent, since } = {} }: TokenReportData): string {
  return `${agent === undefined ? '' : ` of ${agent}`}${since ? ` since ${since.slice(0, 16).replace('T', ' ')} UTC` : ''}`;
}
