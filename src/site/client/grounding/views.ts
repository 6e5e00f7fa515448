import type { Note } from '../../../agents/generated/grounding-result.ts';
import type { Change, ComparedViolation } from '../../../agents/grounding/report/compare.ts';
import { FILTER_KEYS } from '../../../agents/grounding/report/filter.ts';
import { statusOf } from '../../../agents/grounding/report/format-text.ts';
import { countSeverities } from '../../../agents/grounding/report/violations.ts';
import type { GroundingResult } from '../../../agents/grounding/result.ts';
import { rulePagePath } from '../../../agents/grounding/rule.ts';
import { groupBy, unique } from '../../../common/collections.ts';
import { html, type Content } from '../../../common/html/html.ts';
import { severityMark } from '../../../common/html/severity-mark.ts';
import { capitalise, count, truncate } from '../../../common/text/phrases.ts';
import { byId } from '../shared/dom.ts';
import { href } from '../shared/site.ts';

const CHANGES: Record<Change, string> = {
  new: 'New',
  fixed: 'Fixed',
  waived: 'Waived',
  unchanged: 'Still there',
  unchecked: 'Not checked again',
  uncheckedBefore: 'Not checked before',
};
const MAX_NOTES = 200;
const MAX_CHOICES = 100;
const MAX_CHARACTERS = 2000;

const rulesWithPages = byId('grounding').dataset.rules?.split(' ') ?? [];
const clip = (text: string): string => truncate(text, MAX_CHARACTERS);

/** Only our own pages are linked. A report's `rule_ref` is shown as text, whatever it holds. */
function ruleLink(rule: string, ref = ''): Content {
  if (rulesWithPages.includes(rule)) return html`<a href="${href(rulePagePath(rule))}" target="_blank">${rule}</a>`;
  return clip([rule, ref].filter(Boolean).join(' · '));
}

function tally(label: string, amount: number, tone = ''): Content {
  return html`<div class="${amount > 0 && tone}">
    <dt>${label}</dt>
    <dd>${amount}</dd>
  </div>`;
}

export function verdictView(result: GroundingResult, violations: ComparedViolation[], isComparison: boolean): Content {
  const { verdict, detail } = statusOf(result);
  const { critical, error, warning } = countSeverities(result.violations);
  const changed = (change: Change): number => violations.filter((one) => one.change === change).length;
  const facts = [
    result.files_checked !== undefined && count(result.files_checked, 'file'),
    result.categories_checked.join(', '),
    result.agent && `agent ${result.agent}`,
    result.timestamp,
  ];
  return html`<div class="verdict callout ${result.passed ? 'success' : 'error'}">
    <div>
      <h2 tabindex="-1">${verdict}</h2>
      <p>${detail}.</p>
      <p class="note">${clip(facts.filter(Boolean).join(' · '))}</p>
    </div>
    <dl class="tallies">
      ${tally('Critical', critical, 'bad')} ${tally('Errors', error, 'bad')} ${tally('Warnings', warning, 'warn')}
      ${isComparison && [tally('New', changed('new'), 'bad'), tally('Fixed', changed('fixed'), 'good')]}
      ${changed('waived') > 0 && tally('Waived', changed('waived'), 'warn')}
    </dl>
  </div>`;
}

export function filtersView(violations: ComparedViolation[]): Content {
  const select = (key: (typeof FILTER_KEYS)[number]): Content => {
    const values = unique(violations.flatMap((one) => one[key] || [])).slice(0, MAX_CHOICES);
    const label = (value: string): string => (key === 'change' ? CHANGES[value as Change] : truncate(value, 40));
    const options = values.map((value) => html`<option value="${value}">${label(value)}</option>`);
    return (
      values.length > 1 &&
      html`<label
        ><span class="label">${capitalise(key)}</span
        ><select name="${key}">
          <option value="">All</option>
          ${options}
        </select></label
      >`
    );
  };
  return html`<form class="filters" aria-label="Filter the violations">
    ${FILTER_KEYS.map(select)}
    <label><span class="label">File or text</span><input type="search" name="text" /></label>
  </form>`;
}

function violationView({
  severity,
  change,
  line,
  message,
  excerpt,
  suggestion,
  rule,
  rule_ref,
}: ComparedViolation): Content {
  return html`<li data-change="${change}">
    <div class="where">${severityMark(severity)} ${line ? html`<small>Line ${line}</small>` : ''}</div>
    <div>
      <p>${change && html`<span class="chip ${change}">${CHANGES[change]}</span>`} <strong>${clip(message)}</strong></p>
      ${excerpt && html`<pre><code>${clip(excerpt)}</code></pre>`}
      ${suggestion && change !== 'fixed' && html`<p class="fix">${clip(suggestion)}</p>`}
      <p class="note">${ruleLink(rule, rule_ref)}</p>
    </div>
  </li>`;
}

export function filesView(violations: ComparedViolation[]): Content {
  return [...groupBy(violations, ({ file }) => file)].map(
    ([file, inFile]) =>
      html`<h3 class="file">${clip(file) || 'No file is named'}</h3>
        <ul class="violations">
          ${inFile.map(violationView)}
        </ul>`,
  );
}

/** Notes with the same reason are listed together. */
function notesView(title: string, lead: string, notes: Note[]): Content {
  const subject = ({ rule, file, line }: Note): Content =>
    html`<li>
      ${rule && ruleLink(rule)}${rule && file && ' in '}${file && html`<code>${clip(file)}${line ? `:${line}` : ''}</code>`}
    </li>`;
  const groups = [...groupBy(notes.slice(0, MAX_NOTES), ({ reason }) => reason)].map(
    ([reason, same]) =>
      html`<div>
        <dt>
          <ul>
            ${same.map(subject)}
          </ul>
        </dt>
        <dd>${clip(reason)}</dd>
      </div>`,
  );
  const more =
    notes.length > MAX_NOTES && html`<p class="note">And ${notes.length - MAX_NOTES} more, in the report itself.</p>`;
  return (
    notes.length > 0 &&
    html`<section class="notes wide-labels">
      <h2>${title}</h2>
      <p class="note">${lead}</p>
      <dl class="rows">${groups}</dl>
      ${more}
    </section>`
  );
}

export function allNotesView({ fixed, waivers, not_checked }: GroundingResult): Content {
  return [
    notesView('Fixed', 'By --fix, before the report was made.', fixed),
    notesView('Waived', 'By a comment, with this reason.', waivers),
    notesView('Not checked', 'These neither passed nor failed.', not_checked),
  ];
}
