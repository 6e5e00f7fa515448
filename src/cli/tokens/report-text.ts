import type { TokenReportData, TokenRow } from '../../agents/generated/token-report.ts';
import {
  describeFilters,
  describePricing,
  describeScale,
  rowName,
  tablesOf,
  totalColumns,
  type Column,
  type Grouping,
} from '../../agents/tokens/tables.ts';
import { alignColumns } from '../../common/text/columns.ts';
import { capitalise, count, oneLine } from '../../common/text/phrases.ts';
import { paint } from '../output.ts';

const MAX_ROWS = 15;

function table(grouping: Grouping, rows: TokenRow[], columns: Column[]): string {
  const shown = grouping === 'day' ? rows.slice(-MAX_ROWS) : rows.slice(0, MAX_ROWS);
  const [heading = '', ...lines] = alignColumns([
    [capitalise(grouping), ...columns.map((column) => column.heading)],
    ...shown.map((row) => [oneLine(rowName(row, grouping)), ...columns.map(({ show }) => show(row))]),
  ]);
  if (rows.length > MAX_ROWS) lines.push(paint('dim', `and ${rows.length - MAX_ROWS} more in --format csv or json`));
  return [paint('bold', heading), ...lines].join('\n');
}

export function formatReport(report: TokenReportData): string {
  const { totals, benchmark } = report;
  const scope = oneLine(describeFilters(report));
  if (totals.records === 0 && scope) return `No token records${scope}.`;
  if (totals.records === 0)
    return `No token records yet. Add some with "pattern-atlas token-import" or "pattern-atlas hooks install".`;

  // Fewer than the totals have, so that a table fits a screen.
  const columns = totalColumns(report).filter(({ key }) => key !== 'tokens_per_artifact' && key !== 'efficiency_ratio');
  const isCompared = 'vs_metagpt' in totals;
  const notes = [
    ...describePricing(report).map(oneLine),
    ...(isCompared ? [describeScale(benchmark)] : []),
    ...('status' in totals ? [benchmark.note] : []),
  ];
  return [
    paint('bold', `Token use${scope}, from ${count(totals.records, 'record')}`),
    alignColumns(totalColumns(report).map(({ heading, show }) => [heading, show(totals)])).join('\n'),
    ...tablesOf(report).map(({ grouping, rows }) => table(grouping, rows, columns)),
    ...(notes.length > 0 ? [paint('dim', notes.join('\n'))] : []),
  ].join('\n\n');
}
