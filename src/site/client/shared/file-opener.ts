import { proxy } from 'comlink';
import type { Diagnostic } from '../../../common/diagnostics/diagnostic.ts';
import { UserError } from '../../../common/diagnostics/errors.ts';
import { html, type Content } from '../../../common/html/html.ts';
import { count } from '../../../common/text/phrases.ts';
import { byId, show } from './dom.ts';
import { withLoading } from './loading.ts';
import { onPickedFiles } from './picked-files.ts';
import type { OnProgress, PickedFile } from './read-picked.ts';

const MAX_PROBLEMS = 5;

export interface FileOpener {
  status: HTMLElement;
  onFiles(receive: (files: PickedFile[]) => void): void;
  onExample(receive: () => void): void;
  showProblems(diagnostics: Diagnostic[]): void;
  /** Shows the progress of `read`, and then its problems. Gives nothing if the files were refused. */
  load<T extends { diagnostics: Diagnostic[] }>(
    what: string,
    read: (onProgress: OnProgress) => Promise<T>,
  ): Promise<T | undefined>;
}

const callout = (severity: string, message: string, hint: string): Content =>
  html`<p class="callout ${severity}"><strong>${message}</strong> ${hint}</p>`;

function problemsView(diagnostics: Diagnostic[]): Content {
  const hidden = diagnostics.length - MAX_PROBLEMS;
  return [
    diagnostics
      .slice(0, MAX_PROBLEMS)
      .map(({ severity, file, line, message, hint }) =>
        callout(severity, `${file}${line > 1 ? `, line ${line}` : ''}: ${message}`, hint),
      ),
    hidden > 0 && html`<p>And ${count(hidden, 'more problem')}.</p>`,
  ];
}

/** The script of FileOpener.astro. */
export function connectFileOpener(name: string): FileOpener {
  const [status, problems] = [byId(`${name}-status`), byId(`${name}-problems`)];
  const showProblems = (diagnostics: Diagnostic[]): void => show(problems, problemsView(diagnostics));
  return {
    status,
    showProblems,
    onFiles: (receive) => onPickedFiles(byId(`${name}-drop`), byId<HTMLInputElement>(`${name}-files`), receive),
    onExample: (receive) => byId(`${name}-example`).addEventListener('click', receive),
    async load(what, read) {
      const before = status.textContent;
      const onProgress = proxy((text: string) => (status.textContent = text));
      try {
        const opened = await withLoading(byId(`${name}-loading`), what, () => read(onProgress));
        showProblems(opened.diagnostics);
        return opened;
      } catch (error) {
        if (!(error instanceof UserError)) throw error;
        show(problems, callout('error', error.message, error.hint));
        return undefined;
      } finally {
        status.textContent = before;
      }
    },
  };
}
