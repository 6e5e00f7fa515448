import { SEVERITIES } from '../../../agents/runs/finding.ts';
import type { RunReport } from '../../../agents/runs/report.ts';
import { describeSeverities } from '../../../agents/runs/wording.ts';
import type { FindingLinks } from '../../../api/links/finding-links.ts';
import { html } from '../../../common/html/html.ts';
import { count } from '../../../common/text/phrases.ts';
import { byId, show } from '../shared/dom.ts';
import { connectFileOpener } from '../shared/file-opener.ts';
import { latestOnly } from '../shared/latest-only.ts';
import type { PickedFile } from '../shared/read-picked.ts';
import { workerClient } from '../shared/worker-client.ts';
import { exampleTrace } from './example.ts';
import { findingView, rankingView, runOptions, summaryView } from './run-views.ts';
import { connectTimeline } from './timeline.ts';
import type { Api, Opened } from './worker.ts';

const [FIRST_FINDINGS, FINDINGS_PER_CLICK] = [5, 50];
const NO_FINDINGS = html`<li class="callout success">
  The trace shows none of the faults listed below. That does not prove that the work is right.
</li>`;

const opener = connectFileOpener('inspect');
const output = byId('inspect-output');
const picker = byId<HTMLSelectElement>('inspect-runs');
const links = JSON.parse(output.dataset.links ?? '{}') as Record<string, FindingLinks>;
const worker = workerClient<Api>('inspect');
const showTimeline = connectTimeline(worker);

function showFindings({ findings }: RunReport, most: number): void {
  const views = findings.slice(0, most).map((finding) => findingView(finding, links[finding.pattern]));
  show(byId('inspect-findings'), views.length > 0 ? views : NO_FINDINGS);
  const more = byId('inspect-more');
  more.hidden = findings.length <= most;
  more.textContent = `Show more: ${most} of ${count(findings.length, 'finding')} are shown`;
}

async function showRun(runs: RunReport[], index: number): Promise<void> {
  const run = runs[index];
  if (!run) return;
  let most = FIRST_FINDINGS;
  picker.selectedIndex = index;
  show(byId('inspect-summary'), summaryView(run));
  showFindings(run, most);
  byId('inspect-more').onclick = () => showFindings(run, (most += FINDINGS_PER_CLICK));
  await showTimeline(index, run);
}

function worstRun(runs: RunReport[]): number {
  const firsts = SEVERITIES.map((severity) => runs.findIndex(({ findings }) => findings[0]?.severity === severity));
  return firsts.find((index) => index >= 0) ?? 0;
}

async function present({ runs, ranking }: Opened): Promise<void> {
  if (runs.length === 0) return;
  const name = runs.length > 1 ? count(runs.length, 'run') : runs[0]?.file;
  const summary = `${name}: ${describeSeverities(runs.flatMap(({ findings }) => findings))}.`;
  [output.hidden, byId('inspect-guide').hidden, byId('inspect-all').hidden] = [false, true, runs.length === 1];
  show(byId('inspect-ranking'), rankingView(ranking));
  show(picker, runOptions(runs));
  picker.onchange = () => showRun(runs, picker.selectedIndex);
  await showRun(runs, worstRun(runs));
  opener.status.textContent = summary;
}

const open = latestOnly(async (files: PickedFile[]) => {
  const opened = await opener.load('the trace', (onProgress) => worker.call((api) => api.open(files, onProgress)));
  if (opened) await present(opened);
});

opener.onFiles(open);
opener.onExample(() => open([exampleTrace()]));
