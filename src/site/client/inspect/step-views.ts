import type { Finding } from '../../../agents/runs/report.ts';
import { html, type Content, type Html } from '../../../common/html/html.ts';
import { showNumber } from '../../../common/text/phrases.ts';
import { severityMark } from '../../../common/html/severity-mark.ts';
import { fact } from './run-views.ts';
import type { StepDetail, StepRow } from './worker.ts';

const KINDS = { prompt: 'User', reply: 'Model', call: 'Call', compaction: 'Compaction', interruption: 'Interruption' };
const OUTCOMES = { succeeded: '', failed: 'failed', declined: 'declined', unanswered: 'no result' };

const nameOf = ({ kind, tool }: StepRow): string => tool ?? KINDS[kind];

/** `findings` are those that the step shows, the most severe first. */
export function rowView(row: StepRow, [worst]: Finding[]): Html {
  const outcome = row.outcome && OUTCOMES[row.outcome];
  return html`<li>
    <button type="button" class="${row.kind}" data-step="${row.number}" tabindex="-1">
      <span class="number">${row.number}</span>
      <span class="summary"><b>${nameOf(row)}</b> ${row.summary}</span>
      ${outcome && html`<span class="outcome">${outcome}</span>`} ${worst && severityMark(worst.severity)}
    </button>
  </li>`;
}

export function detailView(step: StepDetail, findings: Finding[]): Html {
  const { number, line, model, time, usage, outcome, texts } = step;
  const counts: Content = usage && [
    fact('Prompt tokens', showNumber(usage.context)),
    fact('Read from the cache', showNumber(usage.cacheRead)),
    fact('Output tokens', showNumber(usage.output)),
  ];
  return html`<h3>Step ${number}: ${nameOf(step)}${outcome && OUTCOMES[outcome] && `, ${OUTCOMES[outcome]}`}</h3>
    ${findings.map(({ severity, title }) => html`<p>${severityMark(severity)} ${title}</p>`)}
    <dl class="facts">
      ${fact('Line', line)} ${fact('Time, UTC', time && new Date(time).toISOString().slice(0, 19).replace('T', ' '))}
      ${fact('Model', model)} ${counts}
    </dl>
    ${texts.map(
      ([heading, text]) =>
        html`<h4 class="label">${heading}</h4>
          <pre tabindex="0">${text || '(empty)'}</pre>`,
    )}
    ${texts.length === 0 && html`<p class="inspect-note">The trace holds no text for this step.</p>`}`;
}
