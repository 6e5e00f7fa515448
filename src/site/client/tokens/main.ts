import { describeFilters } from '../../../agents/tokens/tables.ts';
import { count } from '../../../common/text/phrases.ts';
import { byId } from '../shared/dom.ts';
import { connectFileOpener } from '../shared/file-opener.ts';
import { download } from '../shared/files.ts';
import type { PickedFile } from '../shared/read-picked.ts';
import { workerClient } from '../shared/worker-client.ts';
import { exampleLog } from './example.ts';
import { showReport } from './sections.ts';
import type { Api, Opened } from './worker.ts';

const opener = connectFileOpener('token');
const [output, actions, guide] = [byId('token-report'), byId('token-actions'), byId('token-guide')];
const worker = workerClient<Api>('tokens');

let isExample = false;
/** Picks are read one after another, since each adds to the last. */
let queue = Promise.resolve();

function present({ report, name }: Opened): void {
  const hasRecords = report !== undefined && report.totals.records > 0;
  [output.hidden, actions.hidden, guide.hidden] = [!hasRecords, !hasRecords, hasRecords];
  opener.status.textContent = report
    ? `${name}: ${count(report.totals.records, 'record')}${describeFilters(report)}.`
    : '';
  if (!hasRecords) return;
  showReport(output, report);
  byId('token-save').onclick = () =>
    download('token-report.json', `${JSON.stringify(report, null, 2)}\n`, 'application/json');
}

function startAgain(): void {
  worker.stop();
  present({ name: '', diagnostics: [] });
  opener.showProblems([]);
}

async function open(files: PickedFile[], asExample: boolean): Promise<void> {
  // Made-up figures are never added to real ones.
  if (isExample || asExample) startAgain();
  isExample = asExample;
  const opened = await opener.load('the figures', (onProgress) => worker.call((api) => api.open(files, onProgress)));
  if (opened) present(opened);
}

function enqueue(work: () => void | Promise<void>): void {
  queue = queue.then(work);
}

opener.onFiles((files) => enqueue(() => open(files, false)));
opener.onExample(() => enqueue(() => open([exampleLog()], true)));
byId('token-clear').addEventListener('click', () => enqueue(startAgain));
