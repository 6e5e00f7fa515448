import { LIST_PRICE_NOTE } from '../../../agents/runs/money.ts';
import type { RankedFinding } from '../../../agents/runs/ranking.ts';
import type { Finding, RunReport } from '../../../agents/runs/report.ts';
import {
  describeCost,
  describeSeverities,
  describeWaste,
  FORMAT_NAMES,
  runNamer,
} from '../../../agents/runs/wording.ts';
import type { FindingLinks, NamedPage } from '../../../api/links/finding-links.ts';
import { html, type Content, type Html } from '../../../common/html/html.ts';
import { severityMark } from '../../../common/html/severity-mark.ts';
import { showNumber } from '../../../common/text/phrases.ts';
import { href } from '../shared/site.ts';

const MAX_SHOWN = { steps: 10, cures: 4 };

export const fact = (name: string, value: Content): Content =>
  value !== undefined &&
  html`<div>
    <dt>${name}</dt>
    <dd>${value}</dd>
  </div>`;

const link = ({ name, path }: NamedPage): Html => html`<a href="${href(path)}" target="_blank">${name}</a>`;

export function rankingView(ranking: RankedFinding[]): Content {
  const row = (one: RankedFinding): Html =>
    html`<tr>
      <th scope="row">${one.title}</th>
      <td>${severityMark(one.severity)}</td>
      <td>${showNumber(one.runs)}</td>
      <td>${showNumber(one.occurrences)}</td>
      <td>${describeWaste(one) || '–'}</td>
    </tr>`;
  if (ranking.length === 0) return html`<p>None of these runs has a finding.</p>`;
  return html`<div class="scrolls" role="group" tabindex="0" aria-label="Findings in all runs">
    <table>
      <thead>
        <tr>
          ${['Finding', 'Worst', 'Runs', 'Times', 'Wasted'].map((heading) => html`<th scope="col">${heading}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${ranking.map(row)}
      </tbody>
    </table>
  </div>`;
}

export function runOptions(runs: RunReport[]): Content {
  const nameOf = runNamer(runs);
  return runs.map((run) => html`<option>${nameOf(run)}: ${describeSeverities(run.findings)}</option>`);
}

export function summaryView(run: RunReport): Html {
  const { format, steps, calls, tokens, cost_usd } = run;
  return html`<dl class="facts">
      ${fact('Format', FORMAT_NAMES[format])} ${fact('Steps', showNumber(steps))}
      ${fact('Tool calls', showNumber(calls))}
      ${tokens !== undefined && [fact('Tokens', showNumber(tokens)), fact('Cost', describeCost(run))]}
    </dl>
    ${typeof cost_usd === 'number' && html`<p class="inspect-note">${LIST_PRICE_NOTE}</p>`}`;
}

export function findingView(finding: Finding, { diagnosis, cures }: FindingLinks = { cures: [] }): Html {
  const { severity, title, message, steps } = finding;
  const waste = describeWaste(finding);
  const stepButtons = steps
    .slice(0, MAX_SHOWN.steps)
    .map((step) => html`<button type="button" class="chip" data-step="${step}">Step ${step}</button>`);
  const cureLinks = cures.slice(0, MAX_SHOWN.cures).map((cure, index) => [index > 0 && ', ', link(cure)]);
  return html`<li class="callout" data-severity="${severity}">
    <h3>${severityMark(severity)} ${title}</h3>
    <p>${message}</p>
    ${waste && html`<p><strong>Wasted: ${waste}</strong></p>`}
    <p class="chips">
      ${stepButtons}${steps.length > MAX_SHOWN.steps && `and ${showNumber(steps.length - MAX_SHOWN.steps)} more`}
    </p>
    ${diagnosis && html`<p>Causes and checks: ${link(diagnosis)}. ${cures.length > 0 && html`Cures: ${cureLinks}.`}</p>`}
  </li>`;
}
