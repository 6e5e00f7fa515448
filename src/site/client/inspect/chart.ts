// Positions are percentages and text keeps its size, so the chart fits any screen without being drawn again.
import type { Finding } from '../../../agents/runs/report.ts';
import { html, type Html } from '../../../common/html/html.ts';
import { showNumber } from '../../../common/text/phrases.ts';

/** More columns than this could not be told apart. */
const MAX_COLUMNS = 500;

const largest = (values: number[]): number => values.reduce((most, value) => Math.max(most, value), 0);

export const positionOf = (step: number, steps: number): string => `${(((step - 0.5) / steps) * 100).toFixed(2)}%`;

/** The step under a point, given as a fraction of the chart's width. */
export const stepAt = (fraction: number, steps: number): number =>
  Math.min(steps, Math.max(1, Math.ceil(fraction * steps)));

function outline(sizes: number[], peak: number): string {
  const width = Math.ceil(sizes.length / MAX_COLUMNS);
  let path = 'M0 100';
  for (let start = 0; start < sizes.length; start += width) {
    const height = largest(sizes.slice(start, start + width)) / (peak || 1);
    path += `V${(100 - height * 100).toFixed(1)}H${Math.min(sizes.length, start + width)}`;
  }
  return `${path}V100Z`;
}

/** One mark for each column that has a finding, with the worst severity in it. `findings` has the most severe first. */
function marks(findings: Finding[], steps: number): Html[] {
  const columns = new Map<number, Html>();
  for (const { severity, title, steps: shown } of findings.toReversed())
    for (const step of shown)
      columns.set(
        Math.floor((step / steps) * MAX_COLUMNS),
        html`<span
          class="severity"
          data-severity="${severity}"
          style="left: ${positionOf(step, steps)}"
          data-step="${step}"
          title="Step ${step}: ${title}"
        ></span>`,
      );
  return [...columns.values()];
}

export function chartView(sizes: number[], findings: Finding[], isCounted: boolean): Html {
  const peak = largest(sizes);
  const caption = `Tokens in the context after each step, up to about ${showNumber(peak)}.`;
  const source = isCounted ? '' : 'This trace has no counts, so they are estimated from its text.';
  return html`<figcaption class="inspect-note">${caption} ${source}</figcaption>
    <div class="inspect-plot" role="img" aria-label="${caption} The steps with findings are marked above it.">
      <div class="marks">${marks(findings, sizes.length)}</div>
      <svg viewBox="0 0 ${sizes.length} 100" preserveAspectRatio="none"><path d="${outline(sizes, peak)}" /></svg>
      <span class="cursor"></span>
    </div>
    <div class="inspect-axis" aria-hidden="true"><span>Step 1</span><span>${showNumber(sizes.length)}</span></div>`;
}
