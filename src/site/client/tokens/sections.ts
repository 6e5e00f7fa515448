import type { TokenReportData, TokenRow } from '../../../agents/generated/token-report.ts';
import {
  describePricing,
  describeScale,
  rowName,
  tablesOf,
  totalColumns,
  type Column,
  type Grouping,
} from '../../../agents/tokens/tables.ts';
import { html, type Content, type Html } from '../../../common/html/html.ts';
import { capitalise, count, showNumber } from '../../../common/text/phrases.ts';
import { show } from '../shared/dom.ts';
import { drawBars, drawDays, tokenParts, type Bar } from './charts.ts';

const CHARTED_ROWS = 10;
const ROWS_PER_CLICK = 200;
const COST_KEYS = [
  'cost_usd',
  'tokens_input',
  'tokens_output',
  'tokens_cache_read',
  'lines_generated',
  'tokens_per_line',
];
const RATIO_KEYS = ['tokens_per_line', 'vs_metagpt', 'efficiency_ratio', 'status'];

interface Section {
  title: string;
  grouping: Grouping;
  rows: TokenRow[];
  columns: Column[];
  legend: Html;
  note?: string;
  draw(parent: Element, label: string): void;
}

const key = (kind: string, text: string): Html => html`<span class="token-key ${kind}">${text}</span>`;

function columnsOf(report: TokenReportData, keys: string[]): Column[] {
  return totalColumns(report).filter((column) => keys.includes(column.key));
}

function tableOf({ grouping, rows, columns }: Section, shown: number): Html {
  const cells = (row: TokenRow): Content => columns.map((column) => html`<td>${column.show(row)}</td>`);
  return html`<table>
    <thead>
      <tr>
        <th scope="col">${capitalise(grouping)}</th>
        ${columns.map(({ heading }) => html`<th scope="col">${heading}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${rows.slice(0, shown).map(
        (row) =>
          html`<tr>
            <th scope="row">${rowName(row, grouping)}</th>
            ${cells(row)}
          </tr>`,
      )}
    </tbody>
  </table>`;
}

function renderSection(section: Section): HTMLElement {
  const { title, rows, legend, note } = section;
  const element = document.createElement('section');
  show(
    element,
    html`<h2>${title}</h2>
      ${note && html`<p class="token-note">${note}</p>`}
      <div class="token-pair">
        <figure><figcaption>${legend}</figcaption></figure>
        <div>
          <div class="scrolls" role="group" tabindex="0" aria-label="${title}: the table"></div>
          <button type="button" class="quiet"></button>
        </div>
      </div>`,
  );
  const [figure, table, more] = ['figure', '.scrolls', 'button'].map((part) =>
    element.querySelector<HTMLElement>(part),
  );
  if (!figure || !table || !more) return element;
  section.draw(figure, `${title}: a chart of the figures in the table that follows`);

  const showRows = (shown: number): void => {
    show(table, tableOf(section, shown));
    more.hidden = shown >= rows.length;
    more.textContent = `Show more: ${showNumber(shown)} of ${count(rows.length, 'row')} are shown`;
    more.onclick = () => {
      showRows(shown + ROWS_PER_CLICK);
      table.focus({ preventScroll: true });
    };
  };
  showRows(CHARTED_ROWS);
  return element;
}

function barsOf(rows: TokenRow[], grouping: Grouping, partsOf: (row: TokenRow) => Bar['parts']): Bar[] {
  return rows.slice(0, CHARTED_ROWS).map((row) => ({ label: rowName(row, grouping), parts: partsOf(row) }));
}

function costSection(report: TokenReportData, grouping: Grouping, rows: TokenRow[]): Section {
  return {
    title: `By ${grouping}`,
    grouping,
    rows: grouping === 'day' ? rows.toReversed() : rows,
    columns: columnsOf(report, COST_KEYS),
    legend: html`${key('input', 'Input')}${key('output', 'Output')}`,
    draw: (parent, label) =>
      grouping === 'day' ? drawDays(parent, label, rows) : drawBars(parent, label, barsOf(rows, grouping, tokenParts)),
  };
}

function baselineSection(report: TokenReportData): Section {
  const { benchmark, totals, by_agent = [] } = report;
  const rows = [{ ...totals, name: 'All agents' }, ...(by_agent.length > 1 ? by_agent : [])];
  const withLines = rows.filter((row) => typeof row.tokens_per_line === 'number');
  const bars = barsOf(withLines, 'agent', (row) => [{ kind: 'ratio', value: row.tokens_per_line ?? 0 }]);
  return {
    title: 'Tokens per line',
    grouping: 'agent',
    rows,
    columns: columnsOf(report, RATIO_KEYS),
    legend: html`${key('ratio', 'Tokens per line')}${key('marker', `Baseline, ${benchmark.metagpt_baseline}`)}`,
    note: `${benchmark.note} ${describeScale(benchmark)}`,
    draw: (parent, label) => drawBars(parent, label, bars, benchmark.metagpt_baseline),
  };
}

export function showReport(target: HTMLElement, report: TokenReportData): void {
  const totals = columnsOf(report, [...COST_KEYS, 'efficiency_ratio']).map(
    (column) =>
      html`<div>
        <dt>${column.heading}</dt>
        <dd>${column.show(report.totals)}</dd>
      </div>`,
  );
  show(
    target,
    html`<h2>Totals</h2>
      <dl class="facts token-totals">${totals}</dl>
      <p class="token-note">${describePricing(report).join(' ')}</p>`,
  );
  const sections = tablesOf(report).map(({ grouping, rows }) => costSection(report, grouping, rows));
  if (typeof report.totals.tokens_per_line === 'number') sections.unshift(baselineSection(report));
  target.append(...sections.map(renderSection));
}
