import { isCodePath } from '../../../agents/grounding/file.ts';
import { compareResults, type ComparedViolation } from '../../../agents/grounding/report/compare.ts';
import { filterViolations, type Filter } from '../../../agents/grounding/report/filter.ts';
import { sortViolations } from '../../../agents/grounding/report/violations.ts';
import type { GroundingResult } from '../../../agents/grounding/result.ts';
import { redactLine } from '../../../agents/grounding/secrets/redact.ts';
import { UserError } from '../../../common/diagnostics/errors.ts';
import { html } from '../../../common/html/html.ts';
import { count } from '../../../common/text/phrases.ts';
import { show } from '../shared/dom.ts';
import { allNotesView, filesView, filtersView, verdictView } from './views.ts';

const PAGE_SIZE = 100;
const MAX_EXCERPT_LENGTH = 500;

/** A report that does not list its rules is from an earlier version or another tool, and its excerpts may hold secrets. */
function redacted(report: GroundingResult): GroundingResult {
  if (report.rules_checked) return report;
  const violations = report.violations.map((one) => {
    const context = { isCode: isCodePath(one.file), publicText: one.message };
    return { ...one, excerpt: redactLine(one.excerpt.slice(0, MAX_EXCERPT_LENGTH), context) };
  });
  return { ...report, violations };
}

function connectList(root: HTMLElement, violations: ComparedViolation[]): void {
  const [form, status, list, more] = ['form', '[role=status]', '.files', '.more'].map((part) =>
    root.querySelector<HTMLElement>(part),
  );
  if (!(form instanceof HTMLFormElement) || !status || !list || !more) return;

  let shown = PAGE_SIZE;
  const draw = (): void => {
    const matching = filterViolations(violations, Object.fromEntries(new FormData(form)) as Filter);
    const cut = matching.length > shown ? `; the first ${shown} are shown` : '';
    status.textContent = `${matching.length} of ${count(violations.length, 'violation')}${cut}`;
    show(
      list,
      matching.length > 0
        ? filesView(matching.slice(0, shown))
        : html`<p class="empty">No violation passes these filters.</p>`,
    );
    more.hidden = matching.length <= shown;
  };
  form.addEventListener('submit', (event) => event.preventDefault());
  form.addEventListener('input', () => {
    shown = PAGE_SIZE;
    draw();
  });
  more.addEventListener('click', () => {
    shown *= 2;
    draw();
  });
  draw();
}

/** Shows a report, or what has changed in it since an earlier one. */
export function showReport(root: HTMLElement, result: GroundingResult, earlier?: GroundingResult): void {
  const later = redacted(result);
  const violations = sortViolations(earlier ? compareResults(redacted(earlier), later) : later.violations);
  const list = html`${filtersView(violations)}
    <p class="note" role="status"></p>
    <div class="files"></div>
    <button type="button" class="more">Show more</button>`;
  show(root, [
    verdictView(result, violations, earlier !== undefined),
    violations.length > 0 && list,
    allNotesView(result),
  ]);
  connectList(root, violations);
}

/** Runs `work`, and shows in `alert` whatever stops it. */
export async function reportingTo(alert: HTMLElement, work: () => void | Promise<void>): Promise<void> {
  show(alert, '');
  try {
    await work();
  } catch (error) {
    const hint = error instanceof UserError ? error.hint : 'Check the connection, and load the page again.';
    show(alert, html`<p class="callout error"><strong>${(error as Error).message}</strong> ${hint}</p>`);
  }
}
