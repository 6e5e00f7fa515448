import { codeBlock, inlineCode, type Token } from '../../common/html/code.ts';
import { html, type Html } from '../../common/html/html.ts';
import { count } from '../../common/text/phrases.ts';
import { languageName, STEP_KINDS, type RunStep, type Sample } from '../samples/sample.ts';

function sampleFile(id: string, sample: Sample, isFirst: boolean, tokens: Token[] | undefined): Html {
  const { path, language, code } = sample;
  const name = path.split('/').at(-1);
  const command = `pattern-atlas show ${id} --code${isFirst ? '' : ` --language ${language}`}`;
  return html`<div class="sample-file" data-language="${language}">
    <p class="sample-name">
      <code>${name}</code>
      <small>${count(code.trimEnd().split('\n').length, 'line')}</small>
      <button type="button" class="needs-script no-print" data-copy>Copy</button>
    </p>
    ${codeBlock(code, tokens)}
    <p class="note no-print">In a terminal: ${inlineCode(command)}</p>
  </div>`;
}

/** Every language is in the page. Its script shows one at a time. */
export function samplesView(id: string, samples: Sample[], highlighted: Map<Sample, Token[]> | undefined): Html {
  const choice = ({ language }: Sample): Html =>
    html`<button type="button" value="${language}">${languageName(language)}</button>`;
  return html`<div class="samples" data-pagefind-ignore>
    ${
      samples.length > 1 &&
      html`<div class="sample-languages needs-script no-print" role="group" aria-label="Language">
        ${samples.map(choice)}
      </div>`
    }
    ${samples.map((sample, at) => sampleFile(id, sample, at === 0, highlighted?.get(sample)))}
  </div>`;
}

function runStep({ kind, title, text }: RunStep): Html {
  return html`<li class="${kind}">
    <p><strong>${title}</strong> <small>${STEP_KINDS[kind]}</small></p>
    ${text && html`<samp>${text}</samp>`}
  </li>`;
}

/** A plain list, which the page's script turns into a step-through. */
export function runView(steps: RunStep[]): Html {
  return html`<div class="run" data-pagefind-ignore>
    <div class="toolbar needs-script no-print">
      <button type="button" data-move="-1">Back</button>
      <button type="button" class="primary" data-move="1">Next step</button>
      <p role="status"></p>
      <label><input type="checkbox" /> Show every step</label>
    </div>
    <ol>
      ${steps.map(runStep)}
    </ol>
  </div>`;
}
