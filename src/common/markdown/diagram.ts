import { codeBlock } from '../html/code.ts';
import { escapeHtml, html, trusted, type Html } from '../html/html.ts';

export interface Drawing {
  svg: string;
  width: number;
  height: number;
  /** Some of its colours cannot follow the theme, so it is shown on a light background in both. */
  hasFixedColours: boolean;
}

/** Why Mermaid would not draw a diagram. The line and column are in the diagram's source, and start at 1. */
export interface Refusal {
  reason: string;
  line: number;
  column: number;
}

export type Diagram = Drawing | Refusal;
export type DrawDiagram = (source: string) => Promise<Diagram>;

export const isDrawn = (diagram: Diagram): diagram is Drawing => 'svg' in diagram;

/** What the ids inside a drawing start with, until a page gives it an id of its own. */
export const DRAWING_ID = 'mermaid-drawing';

export interface DiagramPlace {
  /** Unique in the page. */
  id: string;
  /** What a screen reader calls the picture. */
  label: string;
}

function picture({ svg }: Drawing, { id, label }: DiagramPlace): Html {
  const withOwnIds = svg.replace(/<[^>]+>/g, (tag) => tag.replaceAll(DRAWING_ID, id));
  return trusted(withOwnIds.replace('<svg', (tag) => `${tag} aria-label="${escapeHtml(label)}"`));
}

/** A diagram with its source folded underneath, or the source alone if there is no drawing. */
export function diagramView(source: string, diagram: Diagram | undefined, place: DiagramPlace): Html {
  const code = codeBlock(source);
  if (!diagram || !isDrawn(diagram))
    return html`<figure class="diagram" data-pagefind-ignore>
      ${diagram && html`<p class="note">This diagram could not be drawn, so here is its source.</p>`} ${code}
    </figure>`;
  // The frame is a popover that the style sheet also shows while it is closed, so enlarging needs no script.
  return html`<figure class="diagram" style="--w:${diagram.width};--h:${diagram.height}" data-pagefind-ignore>
    <div class="diagram-slot">
      <div class="diagram-frame${diagram.hasFixedColours && ' light'}" id="${place.id}" popover>
        <button type="button" popovertarget="${place.id}" popovertargetaction="hide">Close</button>
        <div class="scrolls" tabindex="0">${picture(diagram, place)}</div>
      </div>
    </div>
    <button type="button" class="quiet no-print" popovertarget="${place.id}">
      Enlarge<span class="visually-hidden"> ${place.label}</span>
    </button>
    <details class="no-print">
      <summary>Diagram source</summary>
      ${code}
    </details>
  </figure>`;
}
